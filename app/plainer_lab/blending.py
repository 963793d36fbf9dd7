"""Fits and saves what `plainer.advice.marks.blend` loads."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from plainer.advice.marks.features import COLUMN
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer.networks.odds import logit


def without(features: FloatArray, names: Sequence[str]) -> FloatArray:
    """Trees never split on a constant column, so they can be given the full row when they run."""
    blanked = features.copy()
    blanked[:, [COLUMN[name] for name in names]] = 0
    return blanked


def fit_blend(
    trees: FloatArray, features: FloatArray, heads: Sequence[str], labels: FloatArray | BoolArray
) -> tuple[dict[str, float], FloatArray]:
    """Weights and blended log-odds, for words that neither the trees nor the heads learned from."""
    inputs = np.column_stack([trees, *(logit(features[:, COLUMN[name]]) for name in heads)])
    model = LogisticRegression().fit(inputs, labels)
    values = [*model.coef_[0], model.intercept_[0]]
    weights = {
        name: round(float(value), 4) for name, value in zip(("trees", *heads, "bias"), values, strict=True)
    }
    return weights, model.decision_function(inputs)


def smooth_best(thresholds: FloatArray, scores: Sequence[float]) -> float:
    """The top of a parabola through the scores, whose own curve is flat and noisy on a few texts."""
    return round(float(thresholds[np.polyval(np.polyfit(thresholds, scores, 2), thresholds).argmax()]), 3)


def save_blend(outputs: Sequence[dict[str, float]], threshold: float, path: Path) -> None:
    stored = {"version": 1, "outputs": outputs, "threshold": threshold}
    path.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")
