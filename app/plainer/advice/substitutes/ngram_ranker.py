"""SimpLex's adapted n-gram model (Jauhar & Specia 2012, section 4.1)."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from plainer.advice.substitutes.ngram_queries import Pattern, Queries
from plainer.language.slot import Slot
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import LONGEST, Ngrams


class NgramRanker:
    """Hits for the inflected candidate among its neighbours, with the nearest popped or kept."""

    name = "n-grams"

    def __init__(self, ngrams: Ngrams) -> None:
        self._queries = Queries(ngrams, _patterns())

    def score(self, slot: Slot, candidates: Sequence[str]) -> FloatArray:
        return np.asarray(np.log10(self._queries.hits(slot, candidates).total))


def _patterns() -> Iterator[Pattern]:
    for left, right, popped_left, popped_right in product(range(LONGEST), range(LONGEST), (0, 1), (0, 1)):
        if 2 <= left + 1 + right <= LONGEST:
            before = range(-left - popped_left, -popped_left)
            after = range(1 + popped_right, 1 + popped_right + right)
            yield (*before, 0, *after)
