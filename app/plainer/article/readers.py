"""The readers that an article can be simplified for."""

from dataclasses import dataclass
from typing import Literal, Protocol

from plainer.errors import InputError

CEFR_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")


class Ratings(Protocol):
    """When a word is learned."""

    @property
    def age(self) -> float: ...
    @property
    def age_is_estimate(self) -> bool: ...
    @property
    def cefr(self) -> float: ...


@dataclass(frozen=True, slots=True)
class Reader:
    name: str
    title: str
    family: Literal["school", "learner", "adult"]
    knows: float
    """The latest word known: an age of acquisition or, for learners, a level from 1 (A1) to 6 (C2)."""
    who: str
    """Completes "your readers are ..."."""
    grade: int
    """The reading grade to aim for."""
    longest_sentence: int
    ease: float
    """How little is changed: 0 as in teachers' elementary rewrites, 1 as in their intermediate ones."""

    def level(self, norms: Ratings) -> float:
        """How late a word is learned, on the scale of `knows`."""
        return norms.cefr if self.family == "learner" else norms.age

    def is_above(self, norms: Ratings) -> bool:
        # Compared as shown, so that a word "learned at about 10" is never too hard for a ten-year-old.
        return round(self.level(norms)) > self.knows

    def level_name(self, norms: Ratings) -> str:
        """Such as "age 7" or "B1", with a tilde before an estimate."""
        if self.family == "learner":
            return f"~{CEFR_LEVELS[round(norms.cefr) - 1]}"
        return f"age {'~' if norms.age_is_estimate else ''}{round(norms.age)}"


READERS = {
    reader.name: reader
    for reader in (
        Reader("grade-2", "Grade 2 (age 7–8)", "school", 7, "7–8", 2, 12, -0.4),
        Reader("grade-4", "Grade 4 (age 9–10)", "school", 9, "9–10", 4, 17, 0),
        Reader("grade-6", "Grade 6 (age 11–12)", "school", 11, "11–12", 6, 21, 0.5),
        Reader("grade-8", "Grade 8 (age 13–14)", "school", 13, "13–14", 8, 25, 1),
        Reader("a2", "Learners at A2", "learner", 2, "at A2", 6, 20, 0),
        Reader("b1", "Learners at B1", "learner", 3, "at B1", 8, 25, 0.5),
        Reader("b2", "Learners at B2", "learner", 4, "at B2", 10, 30, 1),
        Reader("easy-read", "Easy Read", "adult", 8, "using Easy Read", 4, 15, -0.4),
        Reader("plain", "Plain language (adults)", "adult", 11, "the general public", 8, 25, 0.5),
    )
}
DEFAULT_READER = "grade-4"


def reader_named(name: str) -> Reader:
    if name not in READERS:
        raise InputError(f"There is no reader called {name!r}. Choose one of: {', '.join(READERS)}.")
    return READERS[name]
