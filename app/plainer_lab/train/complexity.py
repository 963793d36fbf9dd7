"""Trains the complexity score on LCP-2021, and the "complex" flag on CWI-2018."""

from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.metrics import f1_score

from plainer import paths
from plainer.workbench import Workbench
from plainer_lab.blending import fit_blend, save_blend, smooth_best, without
from plainer_lab.corpora.complexity import read_cwi, read_lcp
from plainer_lab.trees import save_trees
from plainer_lab.word_rows import sentence_table

CWI_HEADS = ("is_complex", "complexity")


def run(corpora: Path) -> None:
    bench = Workbench()
    _train_degree(bench, corpora)
    _train_flag(bench, corpora)


def _train_degree(bench: Workbench, corpora: Path) -> None:
    """CWI and Maddela & Xu's ratings come in as features: the tagger's heads and the `difficulty` norm."""
    features, labels = sentence_table(bench, read_lcp(corpora, "train"))
    trees = HistGradientBoostingRegressor(
        learning_rate=0.025,
        max_iter=350,
        max_leaf_nodes=20,
        min_samples_leaf=15,
        max_features=0.25,
        random_state=0,
    )
    # LCP rates only nouns, so what sets other words apart is nothing that the trees could learn from it.
    trees.fit(without(features, ("part", "participle", "particle_after")), labels)
    features, labels = sentence_table(bench, read_lcp(corpora, "trial"))
    print(f"LCP trial Pearson {np.corrcoef(trees.predict(features), labels)[0, 1]:.3f}")
    save_trees(trees, paths.model("complexity") / "degree.onnx")


def _train_flag(bench: Workbench, corpora: Path) -> None:
    features, shares = sentence_table(bench, read_cwi(corpora, "Train"))
    trees = HistGradientBoostingClassifier(
        learning_rate=0.06, max_iter=200, max_features=0.3, early_stopping=False, random_state=0
    )
    trees.fit(without(features, CWI_HEADS), shares > 0)
    features, shares = sentence_table(bench, read_cwi(corpora, "Dev"))
    weights, log_odds = fit_blend(trees.decision_function(features), features, CWI_HEADS, shares > 0)
    thresholds = np.linspace(-1, 1, 21)
    scores = [f1_score(shares > 0, log_odds >= threshold, average="macro") for threshold in thresholds]
    print(f"CWI dev macro-F1 on single content words {scores[len(scores) // 2]:.3f}")
    save_trees(trees, paths.model("complexity") / "flag.onnx")
    save_blend([weights], smooth_best(thresholds, scores), paths.model("complexity") / "flag.json")
