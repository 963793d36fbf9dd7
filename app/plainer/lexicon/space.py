"""Both tables of word vectors, side by side."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.vectors import Kind, read_vectors

SEARCHED = 16_000
"""Neighbours are sought among this many of the most frequent words, as rarer ones would be no simpler."""
NEIGHBOURS = 200


class Vectors:
    def __init__(self, kind: Kind) -> None:
        self._words, self._matrix = read_vectors(kind)
        self._rows = {word: row for row, word in enumerate(self._words)}
        self._searched = self._matrix[:SEARCHED].astype(np.float32)
        self.nearest = lru_cache(maxsize=64)(self._nearest)

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def of(self, phrases: Sequence[str]) -> FloatArray:
        """A unit vector for each, from its parts if need be, or zeros if nothing of it is known."""
        rows = np.array([self._rows.get(phrase, -1) for phrase in phrases], dtype=int)
        vectors = self._matrix[rows].astype(np.float32)
        for at in np.flatnonzero(rows < 0).tolist():
            parts = [self._rows[part] for part in phrases[at].replace("-", " ").split() if part in self._rows]
            # Words are listed by frequency, and the rarer part says more.
            vectors[at] = unit(np.log(np.array(parts) + 2.0) ** 2 @ self._matrix[parts])
        return np.asarray(vectors)

    def _nearest(self, phrase: str) -> dict[str, float]:
        """Neighbours and their cosines, the nearest first."""
        (vector,) = self.of([phrase])
        if not vector.any():
            return {}
        cosines = self._searched @ vector
        rows = np.argpartition(-cosines, NEIGHBOURS)[:NEIGHBOURS]
        return {self._words[row]: float(cosines[row]) for row in rows[np.argsort(-cosines[rows])]}


class Space:
    def __init__(self) -> None:
        self.meaning, self.usage = Vectors("meaning"), Vectors("usage")

    @staticmethod
    @cache
    def load() -> "Space":
        return Space()

    def joined(self, phrases: Sequence[str]) -> FloatArray:
        return np.hstack([self.meaning.of(phrases), self.usage.of(phrases)])


def unit(vectors: FloatArray) -> FloatArray:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))
