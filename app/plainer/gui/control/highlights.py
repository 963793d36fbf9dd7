"""Says what to draw on the visible part of the page."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from plainer import Mark
from plainer.article.edits import Span
from plainer.article.notes import dropped_notes
from plainer.gui.parts import Parts
from plainer.gui.widgets.ink import Ink, Stroke

DECIDED = {
    "replace": Ink.REPLACED,
    "drafted": Ink.REPLACED,
    "rewrite": Ink.REPLACED,
    "keep": Ink.KEPT,
    "explain": Ink.EXPLAINED,
    "remove": Ink.GAP,
    "cut": Ink.GAP,
}


def ink_of(mark: Mark) -> Ink:
    fill = Ink.CHANGE if mark.label == "change" else Ink.PRESERVE
    return fill | (Ink.METAPHOR if mark.is_metaphor else Ink.COMPLEX)


class Highlights:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._dropped: list[Span] = []
        parts.editor.strokes = self.strokes
        for signal in (parts.article.opened, parts.article.changed):
            signal.connect(lambda *_: self._find_dropped_notes())
        for signal in (parts.review.changed, parts.current.changed, parts.article.changed):
            signal.connect(lambda *_: parts.editor.viewport().update())

    def strokes(self, start: int, end: int) -> Iterator[Stroke]:
        review, place = self._parts.review, self._parts.current.place
        if place and place.kind == "sentence":
            yield Stroke(*place.span, Ink.SENTENCE)
        for line in self._dropped:
            if line.start < end and start < line.end:
                yield Stroke(*line, Ink.DELETED)
        reached = 0
        for number in review.marks.touching(start, end, review.shown):
            span, ink = review.marks.span(number), ink_of(review.marks.values[number])
            yield Stroke(*span, ink | Ink.IN_GAP if span.start < reached else ink)
            reached = max(reached, span.end)
        decisions = self._parts.article.work.decisions
        first = bisect_left(decisions, start, key=lambda decision: decision.start)
        last = bisect_right(decisions, end, key=lambda decision: decision.start)
        for decision in decisions[first:last]:
            yield Stroke(decision.start, decision.end, DECIDED[decision.kind])
        if place and place.kind != "sentence":
            yield Stroke(*place.span, Ink.CURRENT)

    def _find_dropped_notes(self) -> None:
        self._dropped = dropped_notes(self._parts.article.work)
