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
    def age_is_estimate(self) -> float: ...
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
    grade: float
    """The reading grade to aim for."""
    longest_sentence: int
    ease: float
    """How little is changed: 0 as in teachers' elementary rewrites, 1 as in their intermediate ones."""
    length_share: float
    """The length to aim for, over the original's."""
    known_share: float = 0.95
    """The share of the words that this reader should know."""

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
        Reader("grade-2", "Grade 2 (age 7–8)", "school", 7, "7–8", 2, 12, -0.4, 0.65),
        Reader("grade-3", "Grade 3 (age 8–9)", "school", 8, "8–9", 3, 15, -0.2, 0.65),
        Reader("grade-4", "Grade 4 (age 9–10)", "school", 9, "9–10", 4, 17, 0, 0.65),
        Reader("grade-5", "Grade 5 (age 10–11)", "school", 10, "10–11", 5, 19, 0.25, 0.69),
        Reader("grade-6", "Grade 6 (age 11–12)", "school", 11, "11–12", 6, 21, 0.5, 0.735),
        Reader("grade-7", "Grade 7 (age 12–13)", "school", 12, "12–13", 7, 23, 0.75, 0.78),
        Reader("grade-8", "Grade 8 (age 13–14)", "school", 13, "13–14", 8, 25, 1, 0.82),
        # The targets of a2 and b2 are what teachers reach: see docs/progress.md.
        Reader("a1", "Learners at A1", "learner", 1, "at A1", 6, 15, -0.4, 0.6, 0.75),
        Reader("a2", "Learners at A2", "learner", 2, "at A2", 9, 20, 0, 0.7, 0.85),
        Reader("b1", "Learners at B1", "learner", 3, "at B1", 10, 25, 0.5, 0.78, 0.95),
        Reader("b2", "Learners at B2", "learner", 4, "at B2", 11, 30, 1, 0.85, 0.98),
        Reader("easy-read", "Easy Read", "adult", 8, "using Easy Read", 4, 15, -0.4, 0.65),
        Reader("plain", "Plain language (adults)", "adult", 11, "the general public", 8, 25, 0.5, 0.735),
    )
}
DEFAULT_READER = "grade-4"


def reader_named(name: str | Reader) -> Reader:
    """A `Reader` stands for itself, so that it can carry the editor's own targets."""
    if isinstance(name, Reader):
        return name
    if name not in READERS:
        raise InputError(f"There is no reader called {name!r}. Choose one of: {', '.join(READERS)}.")
    return READERS[name]
