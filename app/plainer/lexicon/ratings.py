"""The sources of word ratings that the two published systems can run on."""

from typing import Protocol

from plainer.lexicon.norms import Norms

SCALES = {"concreteness": (1, 5), "imageability": (1, 7), "familiarity": (1, 7), "age": (2, 14)}
"""The values that correspond to the MRC database's 100 and 700."""


class Ratings(Protocol):
    """`Norms` in the app; in the lab, also the MRC and Bristol norms."""

    def rating(self, name: str, key: str) -> float | None: ...


class RatingsOrEstimates:
    """The shipped norms, with an estimate wherever nobody rated the word."""

    def __init__(self, norms: Norms) -> None:
        self._norms = norms

    def rating(self, name: str, key: str) -> float:
        return float(getattr(self._norms.of(key), name))
