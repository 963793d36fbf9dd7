"""Scores a word's senses: each has a vector, which lies near the words that are used in it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, unpack_words
from plainer.networks.runtime import open_session

GRAPH, VECTORS = "queries.onnx", "vectors.npz"


def priors(counts: Sequence[int]) -> FloatArray:
    """A row for each sense, in order: how often it was met, and how far down the list it is."""
    return np.log1p(np.array([counts, range(len(counts))], dtype=np.float32).T)


class SenseModel:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / GRAPH)
        with reading_bundled(folder / VECTORS) as path, np.load(path) as stored:
            self._rows = {name: row for row, name in enumerate(unpack_words(stored["senses"]))}
            self._vectors, self._scales = stored["vectors"], stored["scales"].astype(np.float32)
            self.prior: FloatArray = stored["prior"]
            self._met = stored["met"]

    def queries(self, states: FloatArray) -> FloatArray:
        """A vector for each word of a sentence."""
        return np.asarray(self._session.run(None, {"states": states})[0])

    def met(self, sense: str) -> int:
        """How often an entry was met in the labelled text."""
        return int(self._met[self._rows[sense]]) if sense in self._rows else 0

    def vectors(self, senses: Sequence[str]) -> FloatArray:
        """For synsets and entries, by id. If training did not know one of them, all are zeros."""
        if not all(name in self._rows for name in senses):
            return np.zeros((len(senses), self._vectors.shape[1]), dtype=np.float32)
        rows = [self._rows[name] for name in senses]
        return np.asarray(self._vectors[rows] * self._scales[rows])

    def vectors_with_new(self, senses: Sequence[str]) -> FloatArray:
        """A sense written since training gets the others' mean, so that they keep what was learned."""
        is_known = np.array([name in self._rows for name in senses], dtype=bool)
        if is_known.all() or not is_known.any():
            return self.vectors(senses)
        known = self.vectors([name for name in senses if name in self._rows])
        vectors = np.tile(known.mean(axis=0), (len(senses), 1))
        vectors[is_known] = known
        return vectors
