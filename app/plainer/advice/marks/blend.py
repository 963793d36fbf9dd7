"""Boosted trees and the tagger's own heads, joined and calibrated by a logistic regression."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from plainer.advice.marks.features import COLUMN
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray
from plainer.networks.odds import logit
from plainer.networks.trees import Trees


class Blend:
    """The trees never see a head that was trained on their own labels, since they would trust it too much."""

    def __init__(self, folder: Path, name: str) -> None:
        self._trees = Trees(folder / f"{name}.onnx")
        with reading_bundled(folder / f"{name}.json") as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            self._outputs: list[Mapping[str, float]] = stored["outputs"]
            self.threshold: float = stored["threshold"]

    def log_odds(self, features: FloatArray) -> list[FloatArray]:
        """For each output, a value for each row."""
        known = {"trees": self._trees.predict(features), "bias": np.ones(len(features))}
        return [
            np.sum(
                [
                    weight * (known[name] if name in known else logit(features[:, COLUMN[name]]))
                    for name, weight in weights.items()
                ],
                axis=0,
            )
            for weights in self._outputs
        ]
