"""The marks that are still to be reviewed."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, Signal

from plainer import Mark
from plainer.article.notes import dropped_notes
from plainer.gui.state.open_article import Change, OpenArticle
from plainer.gui.state.tracked import Mask, Tracked

FILTERS = ("metaphor", "complex", "change", "preserve")
Order = Literal["position", "worst"]


def kind_of(mark: Mark) -> str:
    """What the review list calls a mark, with whatever matters most first."""
    if mark.quoted:
        return "quoted"
    if mark.key_term:
        return "key term"
    if mark.kind in ("idiom", "acronym"):
        return mark.kind
    if mark.kind == "phrase" and not mark.is_metaphor:
        return "phrase"
    return "metaphor" if mark.is_metaphor else "complex"


class Review(QObject):
    changed = Signal()
    """There are other marks to show. Marks that only moved do not count."""

    def __init__(self, article: OpenArticle) -> None:
        super().__init__()
        self._article = article
        self.marks: Tracked[Mark] = Tracked()
        self.notice = ""
        """Why there are no marks, if the article has not been analysed."""
        self.filters = set(FILTERS)
        self.order: Order = "position"
        self._wanted: Mask = self.marks.alive
        article.opened.connect(lambda: self.set_marks(()))
        article.changed.connect(self._follow)

    @property
    def shown(self) -> Mask:
        return self._wanted & self.marks.alive

    def set_marks(self, marks: Sequence[Mark]) -> None:
        self.marks = Tracked(marks)
        self._choose()

    def set_filter(self, name: str, is_on: bool) -> None:
        self.filters = self.filters | {name} if is_on else self.filters - {name}
        self._choose()

    def set_order(self, order: Order) -> None:
        self.order = order
        self.changed.emit()

    def in_order(self) -> list[int]:
        """The numbers of the marks to review, in the order that Next visits them."""
        numbers: list[int] = np.flatnonzero(self.shown).tolist()
        if self.order == "worst":
            marks = self.marks.values
            numbers.sort(key=lambda number: (marks[number].label != "change", -marks[number].change))
        return numbers

    def groups(self) -> list[list[int]]:
        """The same, with each repeated word gathered at its first place."""
        groups: dict[tuple[str, str, bool], list[int]] = {}
        for number in self.in_order():
            mark = self.marks.values[number]
            groups.setdefault((mark.lemma, mark.label, mark.quoted), []).append(number)
        return list(groups.values())

    def mark_at(self, start: int, end: int) -> int | None:
        """The mark on exactly this span, even one that is filtered out."""
        marks = self.marks
        return next(
            (n for n in marks.touching(start, end, marks.alive) if marks.span(n) == (start, end)), None
        )

    def _choose(self) -> None:
        on = self.filters
        passes = [
            mark.label in on
            and (
                (mark.is_metaphor and "metaphor" in on)
                or ((mark.is_complex or not mark.is_metaphor) and "complex" in on)
            )
            for mark in self.marks.values
        ]
        dropped = self.marks.overlapping(dropped_notes(self._article.work))
        self._wanted = np.array(passes, dtype=np.bool_) & ~self._decided() & ~dropped
        self.changed.emit()

    def _decided(self) -> Mask:
        """A phrase and the words in its gap are each decided on their own."""
        marks, decisions = self.marks, self._article.work.decisions
        words = Tracked([each for each in decisions if each.about == "word"])
        reach = np.maximum.accumulate(np.append(-1, words.ends))

        def is_covered(places: NDArray[np.int64]) -> Mask:
            return np.asarray(reach[np.searchsorted(words.starts, places, side="right")] > places)

        overlaps = reach[np.searchsorted(words.starts, marks.ends, side="left")] > marks.starts
        is_word = np.array([mark.kind == "word" for mark in marks.values], dtype=np.bool_)
        decided: Mask = overlaps & (is_word | is_covered(marks.starts) | is_covered(marks.ends - 1))
        for phrase in (each for each in decisions if each.about == "phrase" and each.start < each.end):
            for number in marks.touching(phrase.start + 1, phrase.end - 1, ~decided):
                start, end = marks.span(number)
                is_inside = phrase.start < start and marks.values[number].text in phrase.original
                decided[number] = not is_inside and not (start < phrase.start and phrase.end < end)
        return decided

    def _follow(self, change: Change) -> None:
        if change.mapper.edits:
            self.marks.follow(change.mapper)
        if not change.is_typing:
            self._choose()
