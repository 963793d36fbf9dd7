"""Looks up many arrangements of a slot's neighbours around every candidate at once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from plainer.editing.inflection import inflect
from plainer.language.slot import Slot
from plainer.language.words import key_of
from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.lexicon.ngrams import BASE, LONGEST, SENTENCE_START, Codes, Ngrams, encode

Pattern = tuple[int, ...]
"""Positions counted from the slot, which is 0. (-1, 0, 2) skips the word after it."""

UNLISTED_SHARE = 0.3
"""Our lists lack most of Web 1T's n-grams. This share of a candidate's own count stands in for them."""

_REACH = LONGEST + 1


class Hits(NamedTuple):
    """A value for each candidate."""

    total: FloatArray
    """The sum of its queries' counts, each multiplied by the query's length in words."""
    queries: IntArray
    """Fewer than the patterns where the sentence is short or the candidate long."""


class Queries:
    def __init__(self, ngrams: Ngrams, patterns: Iterable[Pattern]) -> None:
        self._ngrams = ngrams
        distinct = sorted(set(patterns))
        # The place value of each neighbour in a query's code, were the candidate of no length.
        self._left: Codes = np.zeros((len(distinct), 2 * _REACH + 1), dtype=np.uint64)
        self._right: Codes = np.zeros_like(self._left)
        for row, pattern in enumerate(distinct):
            neighbours = [position for position in pattern if position]
            for place, position in enumerate(neighbours):
                side = self._left if place < pattern.index(0) else self._right
                side[row, _REACH + position] = pow(BASE, len(neighbours) - 1 - place, 2**64)
        self._candidate_place = _powers([len(pattern) - 1 - pattern.index(0) for pattern in distinct])
        self._neighbours = np.array([len(pattern) - 1 for pattern in distinct])
        self._first = np.array([min(pattern) for pattern in distinct])
        self._last = np.array([max(pattern) for pattern in distinct])

    def hits(self, slot: Slot, candidates: Sequence[str]) -> Hits:
        before = [SENTENCE_START, *(token.key for token in slot.before[-_REACH:])][-_REACH:]
        after = [token.key for token in slot.after[:_REACH]]
        context = encode([""] * (_REACH - len(before)) + before + [""] + after + [""] * (_REACH - len(after)))
        forms = [key_of(inflect(slot, candidate)).replace("-", " ") for candidate in candidates]
        sizes = [len(form.split()) for form in forms]
        lengths = np.add.outer(np.array(sizes, dtype=int), self._neighbours)
        asked = (lengths <= LONGEST) & (-self._first <= len(before)) & (self._last <= len(after))
        codes = (
            np.outer(_powers(sizes), self._left @ context)
            + np.outer(encode(forms), self._candidate_place)
            + self._right @ context
        )
        weighted = np.zeros(asked.shape)
        weighted[asked] = self._ngrams.counts_of_codes(codes[asked]) * lengths[asked]
        alone = np.array([self._ngrams.frequency(key_of(candidate)) for candidate in candidates])
        return Hits(weighted.sum(axis=1) + UNLISTED_SHARE * alone, asked.sum(axis=1))


def _powers(exponents: Sequence[int]) -> Codes:
    return np.array([pow(BASE, exponent, 2**64) for exponent in exponents], dtype=np.uint64)
