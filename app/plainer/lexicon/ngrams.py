"""How often words and runs of up to five words occur, on the scale of Web 1T."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray

Codes = NDArray[np.uint64]

LONGEST = 5
SENTENCE_START = "<s>"
TOKENS = 1.025e12
"""The size of Web 1T."""
BIGRAM_CUTOFF = 100_000
"""The published list has no bigram that is rarer."""
UNLISTED_WORD = 5000
BASE = 0x9E3779B97F4A7C15
"""An n-gram's code is a number in this base whose digits are its words' codes, so codes can be joined."""

_COUNT_BITS = np.uint64(0xFFFF)
_STEPS_PER_DOUBLING = 16


class Ngrams:
    """One sorted array. Each entry is the top 48 bits of a code, then 16 bits of logarithmic count."""

    def __init__(self, entries: Codes) -> None:
        self.entries = entries
        self.frequency = lru_cache(maxsize=20_000)(self._frequency)

    @classmethod
    def load(cls) -> Self:
        with reading_bundled(paths.resource("ngrams.npz")) as path, np.load(path) as stored:
            return cls(stored["entries"])

    @classmethod
    def from_counts(cls, counts: dict[str, float]) -> Self:
        steps = np.round(np.log2(list(counts.values())) * _STEPS_PER_DOUBLING).astype(np.uint64)
        return cls(np.sort(encode(list(counts)) & ~_COUNT_BITS | steps))

    def counts(self, phrases: Sequence[str]) -> FloatArray:
        """For look-up keys joined by spaces; 0 for those that are not listed."""
        return self.counts_of_codes(encode(phrases))

    def counts_of_codes(self, codes: Codes) -> FloatArray:
        wanted = codes.ravel() & ~_COUNT_BITS
        order = np.argsort(wanted)  # Searching in order stays in the processor's cache.
        rows = np.minimum(np.searchsorted(self.entries, wanted[order]), len(self.entries) - 1)
        steps = self.entries[rows] ^ wanted[order]
        listed = steps <= _COUNT_BITS
        counts = np.zeros(len(wanted))
        counts[order[listed]] = np.exp2(steps[listed] / _STEPS_PER_DOUBLING)
        return counts.reshape(codes.shape)

    def _frequency(self, phrase: str) -> float:
        """The count, or for an unlisted phrase an estimate from its parts. Never 0."""
        words = phrase.replace("-", " ").split() or [""]
        pairs = [" ".join(pair) for pair in pairwise(words)]
        whole, *parts = self.counts([" ".join(words), *words, *pairs]).tolist()
        if whole:
            return float(whole)
        singles = [count or UNLISTED_WORD for count in parts[: len(words)]]
        estimate = singles[0]
        for (first, second), listed in zip(pairwise(singles), parts[len(words) :], strict=True):
            estimate *= (listed or min(first * second / TOKENS, BIGRAM_CUTOFF)) / first
        return float(max(estimate, 1.0))


def encode(phrases: Sequence[str]) -> Codes:
    return np.array([_code(phrase) for phrase in phrases], dtype=np.uint64)


def _code(phrase: str) -> int:
    code = 0
    for word in phrase.split():
        code = (code * BASE + _word_code(word)) % 2**64
    return code


@lru_cache(maxsize=20_000)
def _word_code(word: str) -> int:
    return int.from_bytes(blake2b(word.encode(errors="replace"), digest_size=8).digest())
