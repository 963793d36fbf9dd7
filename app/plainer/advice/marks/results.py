"""What an analysis returns."""

from dataclasses import dataclass
from typing import Literal

Label = Literal["change", "preserve"]


@dataclass(frozen=True, slots=True)
class Word:
    """A noun, verb, adjective or adverb. `start` and `end` index the analysed text."""

    start: int
    end: int
    text: str
    metaphor: float
    complexity: float
    change: float
    """The chance that a professional, simplifying for this reader, would change it."""
    is_metaphor: bool
    is_complex: bool
    label: Label
    lemma: str
    pos: str


@dataclass(frozen=True, slots=True)
class Mark:
    """A word or phrase that the window highlights."""

    start: int
    end: int
    text: str
    is_metaphor: bool
    is_complex: bool
    change: float
    label: Label
    quoted: bool
    key_term: bool
    reasons: tuple[str, ...]
    lemma: str
    pos: str


@dataclass(frozen=True, slots=True)
class Analysis:
    words: tuple[Word, ...]
    marks: tuple[Mark, ...]
    notice: str = ""
    """Why nothing was analysed, if the text is empty or not English."""
