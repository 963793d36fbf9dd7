"""SimpLex's bag-of-words model (Jauhar & Specia 2012, section 4.2)."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from plainer.advice.substitutes.ngram_queries import Pattern, Queries
from plainer.language.slot import Slot
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import LONGEST, Ngrams


class BagOfWordsRanker:
    """The mean hits over every ordering of every n-gram that holds the candidate."""

    name = "bag of words"

    def __init__(self, ngrams: Ngrams) -> None:
        self._queries = Queries(ngrams, _patterns())

    def score(self, slot: Slot, candidates: Sequence[str]) -> FloatArray:
        hits = self._queries.hits(slot, candidates)
        return np.asarray(np.log10(hits.total / np.maximum(hits.queries, 1)))


def _patterns() -> Iterator[Pattern]:
    for length in range(2, LONGEST + 1):
        for first in range(1 - length, 1):
            yield from permutations(range(first, first + length))
