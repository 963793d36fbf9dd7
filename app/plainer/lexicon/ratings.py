"""People's ratings of words as the two papers use them: with gaps, and never estimated."""

from typing import Protocol

SCALES = {"concreteness": (1, 5), "imageability": (1, 7), "familiarity": (1, 7), "age": (2, 14)}
"""The values that correspond to the MRC database's 100 and 700."""


class Ratings(Protocol):
    """`Norms` in the app; in the lab, also the MRC and Bristol norms."""

    def rating(self, name: str, key: str) -> float | None: ...
