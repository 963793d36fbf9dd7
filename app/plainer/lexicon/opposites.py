"""Tells opposites from synonyms, which word vectors place equally near."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Self

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, unpack_words
from plainer.lexicon.space import Space, unit

_NEGATIONS = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "anti", "mis", "de", "not ")
_OPPOSED_OPENINGS = (
    ("over", "under"), ("up", "down"), ("in", "ex"), ("im", "ex"), ("in", "de"), ("in", "out"), ("en", "dis"),
    ("pre", "post"), ("max", "min"), ("micro", "macro"), ("sub", "super"), ("more ", "less "),
)  # fmt: skip
_OPPOSED_ENDINGS = (("ful", "less"), (" up", " down"), (" on", " off"), (" in", " out"))


class Opposites:
    def __init__(self, space: Space, pairs: Sequence[str], weights: Mapping[str, FloatArray]) -> None:
        self._space = space
        self._weights = weights
        self._listed: dict[str, set[str]] = defaultdict(set)
        for first, second in (pair.split("\t") for pair in pairs):
            self._listed[first].add(second)
            self._listed[second].add(first)

    @classmethod
    def load(cls, space: Space) -> Self:
        with reading_bundled(paths.resource("opposites.npz")) as path, np.load(path) as stored:
            weights = {name: stored[name].astype(np.float32) for name in ("hidden", "output", "valence")}
            return cls(space, unpack_words(stored["pairs"]), weights)

    def of(self, word: str) -> set[str]:
        """By their affixes, and by WordNet's antonyms spread to their near synonyms."""
        return {*self._listed.get(word, ()), *_by_affix(word)}

    def agreement(self, word: str, others: Sequence[str]) -> FloatArray:
        """From -1 for opposites to 1 for synonyms, by a network over their vectors."""
        hidden = np.maximum(self._space.joined([word, *others]) @ self._weights["hidden"], 0)
        poles = unit(hidden @ self._weights["output"])
        return np.asarray(poles[1:] @ poles[0])

    def valence(self, words: Sequence[str]) -> FloatArray:
        """How pleasant each is, in standard deviations."""
        return np.asarray(self._space.joined(words) @ self._weights["valence"])


def _by_affix(word: str) -> Iterator[str]:
    """Most of these are not words, and so match nothing."""
    for prefix in _NEGATIONS:
        yield word[len(prefix) :] if word.startswith(prefix) else ""
        yield prefix + word
    yield word[: -len("less")] if word.endswith("less") else f"{word}less"
    for pair in _OPPOSED_OPENINGS:
        yield from (b + word[len(a) :] for a, b in permutations(pair) if word.startswith(a))
    for pair in _OPPOSED_ENDINGS:
        yield from (word[: -len(a)] + b for a, b in permutations(pair) if word.endswith(a))
