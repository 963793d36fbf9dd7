"""Boosted trees, which run in onnxruntime so that scikit-learn need not load."""

from pathlib import Path

import numpy as np

from plainer.lexicon.arrays import FloatArray
from plainer.networks.runtime import open_session


class Trees:
    def __init__(self, path: Path) -> None:
        self._session = open_session(path)

    def predict(self, features: FloatArray) -> FloatArray:
        """A raw score for each row: the value for a regressor, the log-odds for a classifier."""
        if not len(features):
            return np.zeros(0, dtype=np.float32)
        (scores,) = self._session.run(None, {"features": features.astype(np.float32)})
        return np.asarray(scores)[:, 0]
