"""Says what to draw on the visible part of the page."""

from collections.abc import Iterator

from plainer import Mark
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.notes import dropped_notes
from plainer.gui.control.caret import decisions_touching, whole_words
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
KEPT_IN = {"word": "words", "phrase": "words", "cut": "shorten", "sentence": "sentences"}
LONGEST_OUTLINED = 60
"""Characters. An outline around several lines would cross the text."""


def ink_of(mark: Mark, *, filled: bool = True) -> Ink:
    fill = Ink.CHANGE if mark.label == "change" else Ink.PRESERVE
    return (fill if filled else Ink.NONE) | (Ink.METAPHOR if mark.is_metaphor else Ink.COMPLEX)


class Highlights:
    """The fills belong to the open step. The lines under hard words stay in every step but Check."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._dropped: list[Span] = []
        parts.editor.strokes = self.strokes
        for signal in (parts.article.opened, parts.article.changed):
            signal.connect(lambda *_: self._find_dropped_notes())
        lists = (each.changed for each in parts.steps.lists.values())
        for signal in (
            parts.review.changed,
            parts.current.changed,
            parts.article.changed,
            parts.steps.changed,
            *lists,
        ):
            signal.connect(lambda *_: parts.editor.viewport().update())

    def strokes(self, start: int, end: int) -> Iterator[Stroke]:
        steps, place = self._parts.steps, self._parts.current.place
        is_passage = place is not None and (
            place.kind in ("sentence", "cut") or place.span.end - place.span.start > LONGEST_OUTLINED
        )
        for item in steps.listed.touching(start, end) if steps.listed else ():
            yield Stroke(item.start, item.end, Ink.ITEM if item.start < item.end else Ink.GAP)
        if place and is_passage:
            yield Stroke(*place.span, Ink.SENTENCE)
        for line in self._dropped:
            if line.start < end and start < line.end:
                yield Stroke(*line, Ink.DELETED)
        if steps.name != "check":
            yield from self._marks(start, end)
        for decision in decisions_touching(self._parts, start, end):
            is_elsewhere = decision.kind == "keep" and KEPT_IN.get(decision.about, "check") != steps.name
            if not is_elsewhere:
                yield Stroke(*self._shown(decision), DECIDED[decision.kind])
        if place and not is_passage:
            yield Stroke(*whole_words(self._parts.article.text, *place.span), Ink.CURRENT)

    def _shown(self, decision: Decision) -> Span:
        span = Span(decision.start, decision.end)
        return span if decision.is_about_words else whole_words(self._parts.article.text, *span)

    def _marks(self, start: int, end: int) -> Iterator[Stroke]:
        review, reached, filled = self._parts.review, 0, self._parts.steps.name == "words"
        for number in review.marks.touching(start, end, review.shown):
            span, ink = review.marks.span(number), ink_of(review.marks.values[number], filled=filled)
            yield Stroke(*span, ink | Ink.IN_GAP if span.start < reached else ink)
            reached = max(reached, span.end)

    def _find_dropped_notes(self) -> None:
        self._dropped = dropped_notes(self._parts.article.work)
