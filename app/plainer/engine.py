"""The public interface: marks, suggestions, rankings and replacements."""

from collections.abc import Sequence
from threading import Lock
from typing import Self

from plainer.advice.marks.results import Analysis
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.article.edits import Edit
from plainer.article.limits import check_length
from plainer.article.readers import DEFAULT_READER, reader_named
from plainer.editing.replacement import replacement
from plainer.errors import InputError
from plainer.language.slot import Slot
from plainer.workbench import Workbench


class Engine:
    """Make one with `load` and keep it: it remembers the sentences that it has read. Threads take turns.

    Positions are Python indices into `text`. Bad input raises `InputError`, and a damaged model `ModelError`.
    """

    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench
        self._turn = Lock()

    @classmethod
    def load(cls, method: str = "plainer", language_model: bool = True) -> Self:
        """`method` is "plainer" or "published". The language model is used if on disk, and never fetched."""
        return cls(Workbench(method, language_model))

    def analyze(self, text: str, reader: str = DEFAULT_READER) -> Analysis:
        """Scores for every content word, and the marks for this reader."""
        with self._turn:
            return self._workbench.marker.analyze(text, reader_named(reader))

    def suggest(self, text: str, start: int, end: int, reader: str = DEFAULT_READER) -> list[Suggestion]:
        """Up to ten substitutes for any span, best first, weak ones too."""
        audience = reader_named(reader)
        with self._turn:
            slot = self._slot(text, start, end)
            return self._workbench.suggester.suggest(slot, audience)

    def rank(self, text: str, start: int, end: int, candidates: Sequence[str]) -> list[str]:
        """The same strings, simplest first."""
        with self._turn:
            slot = self._slot(text, start, end)
            return self._workbench.suggester.rank(slot, list(candidates))

    def replace(self, text: str, start: int, end: int, substitute: str) -> Edit:
        """The edit that puts in a lemma or an inflected form, with inflection, capitals and a/an mended."""
        if not substitute.strip():
            raise InputError("The substitute is empty. Give a word or phrase.")
        with self._turn:
            return replacement(self._slot(text, start, end), substitute)

    def _slot(self, text: str, start: int, end: int) -> Slot:
        check_length(text)
        return self._workbench.parser.slot(text, start, end)
