"""What an analysis returns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Label = Literal["change", "preserve"]
MarkKind = Literal["word", "phrase", "idiom", "acronym"]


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
    kind: MarkKind = "word"
    """A phrase with a gap spans from its first word to its last, and words in the gap keep their marks."""


@dataclass(frozen=True, slots=True)
class SentenceReport:
    start: int
    end: int
    notes: tuple[str, ...]
    """Any of "long", "passive" and "aside"."""
    cut: float
    """The chance that an editor would drop it."""


Reports = tuple[SentenceReport, ...]


class _OnFirstUse:
    """A field that may be given a function, so that the marks never wait for the sentences."""

    def __get__(self, analysis: "Analysis | None", owner: type) -> Reports:
        held = vars(analysis) if analysis else {"sentences": ()}
        if callable(held["sentences"]):
            held["sentences"] = held["sentences"]()
        return tuple(held["sentences"])

    def __set__(self, analysis: "Analysis", value: Reports | Callable[[], Reports]) -> None:
        vars(analysis)["sentences"] = value


@dataclass(frozen=True)
class Analysis:
    words: tuple[Word, ...]
    marks: tuple[Mark, ...]
    notice: str = ""
    """Why nothing was analysed, if the text is empty or not English."""
    sentences: _OnFirstUse = _OnFirstUse()
    """A tuple of `SentenceReport`."""

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "sentences": self.sentences}
