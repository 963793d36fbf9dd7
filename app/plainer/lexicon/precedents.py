"""How often people have written one word in place of another."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Self

import numpy as np

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, pack_words, unpack_words

PURPOSES = ("simplifying", "metaphor", "paraphrase")
"""What they had been asked for."""

Pair = tuple[str, str, str]
"""A part of speech, the original's lemma, and the substitute's."""


class Precedents:
    def __init__(self, weights: Mapping[Pair, FloatArray]) -> None:
        """For each purpose, the sum over sentences of a substitute's votes as a share of the favourite's."""
        self._weights = weights
        self._for: dict[tuple[str, str], dict[str, FloatArray]] = defaultdict(dict)
        self._instead_of: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
        for (pos, original, substitute), row in weights.items():
            self._for[original, pos][substitute] = row
            self._instead_of[substitute, pos][original] = sum(row.tolist())
        self._popularity = Counter({word: len(originals) for word, originals in self._instead_of.items()})

    @classmethod
    def load(cls, path: Path) -> Self:
        with reading_bundled(path), np.load(path) as stored:
            pairs = (line.split("\t") for line in unpack_words(stored["pairs"]))
            rows = zip(pairs, stored["weights"].astype(np.float32), strict=True)
            return cls({(pos, original, substitute): row for (pos, original, substitute), row in rows})

    def save(self, path: Path) -> None:
        pairs = sorted(self._weights)
        weights = np.array([self._weights[pair] for pair in pairs], dtype=np.float16)
        np.savez_compressed(path, pairs=pack_words(map("\t".join, pairs)), weights=weights)

    def substitutes(self, lemma: str, pos: str) -> Mapping[str, FloatArray]:
        return self._for.get((lemma, pos), {})

    def originals(self, lemma: str, pos: str) -> Mapping[str, float]:
        """The words that `lemma` has stood in for."""
        return self._instead_of.get((lemma, pos), {})

    def popularity(self, lemma: str, pos: str) -> int:
        """How many different words it has stood in for."""
        return self._popularity[lemma, pos]
