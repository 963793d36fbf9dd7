"""The word, sentence or decision that the right-hand panel is about."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.mapper import move_span
from plainer.gui.state.open_article import Change, OpenArticle


class Place(NamedTuple):
    kind: Literal["word", "sentence", "decision", "cut", "check"]
    span: Span
    tag: str = ""
    """Tells apart the items on one span, or the cuts at one point."""


def place_of(decision: Decision) -> Place:
    return Place("decision", Span(decision.start, decision.end), decision.original)


class Current(QObject):
    changed = Signal()
    """Something else is current. One that only moved with the text does not count."""

    def __init__(self, article: OpenArticle) -> None:
        super().__init__()
        self._article = article
        self.place: Place | None = None
        article.opened.connect(lambda: self.go(None))
        article.changed.connect(self._follow)

    @property
    def word(self) -> Span | None:
        return self.place.span if self.place and self.place.kind == "word" else None

    @property
    def decision(self) -> Decision | None:
        if self.place is None or self.place.kind != "decision":
            return None
        start = self.place.span.start
        found = (each for each in self._article.work.decisions if each.start == start)
        return next((each for each in found if place_of(each) == self.place), None)

    def go(self, place: Place | None) -> None:
        if place != self.place:
            self.place = place
            self.changed.emit()

    def _follow(self, change: Change) -> None:
        if self.place is None:
            return
        span = change.mapper.span(self.place.span)
        if span is None and self.place.kind in ("sentence", "cut") and len(change.mapper.edits) == 1:
            # A sentence stays current while it is typed in.
            span = move_span(self.place.span, change.mapper.edits[0])
        if span is not None:
            self.place = self.place._replace(span=span)
        if span is None or (self.place.kind == "decision" and self.decision is None):
            self.go(None)
