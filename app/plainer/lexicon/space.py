"""Both tables of word vectors, side by side."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from plainer.lexicon.arrays import FloatArray

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

SEARCHED = 16_000
"""Neighbours are sought among this many of the most frequent words, as rarer ones would be no simpler."""
NEIGHBOURS = 200


class Table:
    def __init__(self, vectors: "KeyedVectors") -> None:
        self._rows: dict[str, int] = vectors.key_to_index
        self._words: list[str] = vectors.index_to_key
        self._matrix: FloatArray = vectors.vectors
        self.nearest = lru_cache(maxsize=64)(self._nearest)

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def of(self, phrases: Sequence[str]) -> FloatArray:
        """A unit vector for each, from its parts if need be, or zeros if nothing of it is known."""
        rows = np.array([self._rows.get(phrase, -1) for phrase in phrases], dtype=int)
        vectors = self._matrix[rows]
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
        cosines = self._matrix[:SEARCHED] @ vector.astype(np.float32)
        rows = np.argpartition(-cosines, NEIGHBOURS)[:NEIGHBOURS]
        return {self._words[row]: float(cosines[row]) for row in rows[np.argsort(-cosines[rows])]}


class Space:
    def __init__(self, meaning: "KeyedVectors", usage: "KeyedVectors") -> None:
        self.meaning = Table(meaning)
        self.usage = Table(usage)

    def joined(self, phrases: Sequence[str]) -> FloatArray:
        return np.hstack([self.meaning.of(phrases), self.usage.of(phrases)])


def unit(vectors: FloatArray) -> FloatArray:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))
