"""How hard a word is in its sentence."""

import numpy as np

from plainer import paths
from plainer.advice.marks.blend import Blend
from plainer.lexicon.arrays import FloatArray
from plainer.networks.trees import Trees


class Complexity:
    def __init__(self) -> None:
        self._degree = Trees(paths.model("complexity") / "degree.onnx")
        self._flag = Blend(paths.model("complexity"), "flag")

    def predict(self, features: FloatArray) -> FloatArray:
        """For each row, a complexity from 0 to 1, and the log-odds by which it counts as complex."""
        (log_odds,) = self._flag.log_odds(features)
        return np.column_stack(
            [np.clip(self._degree.predict(features), 0, 1), log_odds - self._flag.threshold]
        )
