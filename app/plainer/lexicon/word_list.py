"""Every English word in every form, for the spelling check."""

from collections.abc import Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import Literal, Self, cast

import numpy as np
from numpy.typing import NDArray

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import unpack_words
from plainer.lexicon.table import Table

Standing = Literal["", "word", "us", "uk", "name", "obscure"]
"""Unlisted; right anywhere, in one variety alone, or with a capital; or known only to word games."""


class WordList:
    def __init__(self, words: Table, common: NDArray[np.uint8]) -> None:
        """`common` are the words that are fit to offer as corrections."""
        self._words, self._packed = words, common

    @classmethod
    def load(cls) -> Self:
        with reading_bundled(paths.resource("word-list.npz")) as path, np.load(path) as stored:
            return cls(Table(stored["words"]), stored["common"])

    def standing(self, key: str) -> Standing:
        return cast(Standing, self._words.get(key))

    def with_like_letters(self, key: str, most: int) -> list[str]:
        """Common words that may be two slips from `key`, or one if they begin differently. Nearest first."""
        words, counts, sets, initials = self._common
        own = _letter_counts([key])
        differing = np.bitwise_count(sets ^ _letter_sets(own))
        allowed = np.where(initials == ord(key[0]), 4, 2)
        rows = np.flatnonzero(differing <= allowed)
        gaps = np.abs(counts[rows] - own).sum(axis=1)
        order = np.argsort(gaps, kind="stable")
        return [words[row] for row in rows[order][gaps[order] <= allowed[rows[order]]][:most]]

    @cached_property
    def _common(self) -> tuple[list[str], NDArray[np.int8], NDArray[np.uint32], NDArray[np.uint8]]:
        words = unpack_words(self._packed)
        counts = _letter_counts(words)
        initials = self._packed[np.concatenate([[0], np.flatnonzero(self._packed == ord("\n")) + 1])]
        return words, counts, _letter_sets(counts), initials


def _letter_counts(words: Sequence[str]) -> NDArray[np.int8]:
    letters = np.frombuffer("\n".join(words).encode("ascii", "replace"), np.uint8)
    rows = np.cumsum(letters == ord("\n"), dtype=np.int32)
    counts = np.zeros((len(words), len(ascii_lowercase)), np.int8)
    for column, letter in enumerate(ascii_lowercase):
        counts[:, column] = np.bincount(rows[letters == ord(letter)], minlength=len(words))
    return counts


def _letter_sets(counts: NDArray[np.int8]) -> NDArray[np.uint32]:
    return np.ascontiguousarray(np.packbits(counts > 0, axis=1)).view(np.uint32).ravel()
