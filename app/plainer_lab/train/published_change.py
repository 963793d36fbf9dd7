"""Clausen & Nastase's classifier, on OneStopEnglish's training labels or on any folder of pairs."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from plainer.errors import InputError
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer.published.change import WEIGHTS_FILE, Svm
from plainer.published.features import PaperFeatures
from plainer.workbench import Workbench
from plainer_lab.alignment.pairs import labelled_articles
from plainer_lab.corpora.onestop import Article, is_held_out, read_articles
from plainer_lab.weights import save_json

COSTS = (0.0001, 0.001, 0.01, 1.0)


def run(corpora: Path) -> None:
    _save(train(read_articles(corpora, "train"), Workbench(language_model=False)))


def run_on_pairs(corpora: Path, pairs: Path) -> None:
    bench = Workbench(language_model=False)
    _save(train(labelled_articles(pairs, bench.parser, bench.vectors), bench))


def fit_svm(features: FloatArray, changed: BoolArray, cost: float = 1.0, balanced: bool = True) -> Svm:
    """The paper's set-up (section 4.1), which names no class weights. The default cost is scikit-learn's."""
    imputer, scaler = SimpleImputer(strategy="median", keep_empty_features=True), StandardScaler()
    svm = LinearSVC(C=cost, class_weight="balanced" if balanced else None, dual=False, tol=1e-3)
    make_pipeline(imputer, scaler, svm).fit(features, changed)
    return Svm(imputer.statistics_, scaler.mean_, scaler.scale_, svm.coef_[0], svm.intercept_)


def train(articles: Sequence[Article], bench: Workbench) -> Svm:
    features = PaperFeatures(bench.wordnet, bench.vectors)
    rows, labels, kept_back = [], [], []
    for index, article in enumerate(articles):
        wanted = {label.start: label.changed for label in article.labels}
        for sentence in bench.parser.parse(article.advanced):
            starts = [token.start for token in sentence.tokens if token.is_content]
            if not wanted.keys().isdisjoint(starts):
                for start, row in zip(starts, features.of(sentence, bench.norms), strict=True):
                    if start in wanted:
                        rows.append(row)
                        labels.append(wanted[start])
                        kept_back.append(is_held_out(index))
    table, changed, held = np.array(rows), np.array(labels), np.array(kept_back)
    if len(set(labels)) < 2:
        raise InputError("The pairs must show both changed and preserved words. Add more pairs.")
    can_choose = held.any() and len(set(changed[~held])) == 2
    return fit_svm(table, changed, _best_cost(table, changed, held) if can_choose else 1.0)


def _save(svm: Svm) -> None:
    save_json(
        WEIGHTS_FILE, None, **{name: values.round(7).tolist() for name, values in svm._asdict().items()}
    )


def _best_cost(table: FloatArray, changed: BoolArray, held: BoolArray) -> float:
    scores = {}
    for cost in COSTS:
        svm = fit_svm(table[~held], changed[~held], cost)
        scores[cost] = f1_score(changed[held], svm.margins(table[held]) >= 0)
        print(f"C = {cost}: F1 for changed words {scores[cost]:.3f} on {held.sum():,} held-out words")
    return max(COSTS, key=scores.__getitem__)
