"""Trains the change-or-preserve model, and calibrates it on articles that the tagger has not seen."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import f1_score, roc_auc_score

from plainer import paths
from plainer.article.edits import Span
from plainer.lexicon.arrays import FloatArray
from plainer.networks.odds import sigmoid
from plainer.workbench import Workbench
from plainer_lab.alignment.pairs import labelled_articles
from plainer_lab.blending import fit_blend, save_blend, smooth_best, without
from plainer_lab.change_labels import label_rewrite
from plainer_lab.corpora.onestop import Article, is_held_out, read_articles
from plainer_lab.trees import save_trees
from plainer_lab.word_rows import labelled_rows, word_features

HEADS = ("change_elementary", "change_intermediate")
LEVELS = ("elementary", "intermediate")


def run(corpora: Path) -> None:
    _train(read_articles(corpora, "train"), Workbench())


def run_on_pairs(corpora: Path, pairs: Path) -> None:
    bench = Workbench()
    _train(labelled_articles(pairs, bench.parser, bench.vectors), bench)


def _train(articles: Sequence[Article], bench: Workbench) -> None:
    tables = [_table(article, bench) for article in articles]
    features, labels = (np.concatenate(parts) for parts in zip(*tables, strict=True))
    held_out = np.concatenate(
        [np.full(len(rows), is_held_out(index)) for index, (rows, _) in enumerate(tables)]
    )
    trees = _fit_trees(features[~held_out], labels[~held_out]).decision_function(features)
    outputs, thresholds = [], np.linspace(0.25, 0.5, 26)
    for level, truth in zip(LEVELS, labels.T, strict=True):
        rows = held_out & np.isfinite(truth)
        weights, log_odds = fit_blend(trees[rows], features[rows], HEADS, truth[rows])
        outputs.append(weights)
        alone, blended = (roc_auc_score(truth[rows], scores) for scores in (trees[rows], log_odds))
        print(f"{level}: held-out AUC {blended:.3f}; the trees alone {alone:.3f}")
        if level == "elementary":
            threshold = smooth_best(
                thresholds, [f1_score(truth[rows], sigmoid(log_odds) >= bar) for bar in thresholds]
            )
    save_trees(_fit_trees(features, labels), paths.model("change") / "change.onnx")
    save_blend(outputs, threshold, paths.model("change") / "change.json")


def _table(article: Article, bench: Workbench) -> tuple[FloatArray, FloatArray]:
    """Each word's features, and its label at each of `LEVELS`."""
    words, features = word_features(bench, article.advanced)
    labels = [
        labelled_rows(words, {Span(start, end): changed for start, end, changed in labelled})
        for labelled in (article.labels, label_rewrite(article.advanced, article.intermediate))
    ]
    return features, np.column_stack(labels)


def _fit_trees(features: FloatArray, labels: FloatArray) -> HistGradientBoostingClassifier:
    """Both levels teach the trees which words go; the blend then sets each level's rate."""
    rows, levels = np.nonzero(np.isfinite(labels))
    trees = HistGradientBoostingClassifier(
        learning_rate=0.04,
        max_iter=220,
        max_leaf_nodes=20,
        min_samples_leaf=60,
        l2_regularization=5,
        max_features=0.3,
        early_stopping=False,
        random_state=0,
    )
    return trees.fit(
        without(features[rows], HEADS), labels[rows, levels], sample_weight=np.where(levels, 0.3, 1)
    )
