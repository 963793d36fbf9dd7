"""Adding and subtracting stretches of text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal

from plainer.article.edits import Edit, Span
from plainer.article.mapper import EditMapper
from plainer.article.structure import Inline

Emphasis = Literal["bold", "italic"]
EMPHASES: tuple[Emphasis, ...] = ("bold", "italic")


def joined(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that meet as one."""
    made: list[Span] = []
    for span in sorted(spans):
        if made and span.start <= made[-1].end:
            made[-1] = Span(made[-1].start, max(made[-1].end, span.end))
        else:
            made.append(span)
    return made


def without(spans: Iterable[Span], gaps: Sequence[Span]) -> list[Span]:
    """`gaps` are in order, and do not overlap."""
    made = []
    for start, end in spans:
        first = bisect_right(gaps, start, key=lambda gap: gap.end)
        for gap in gaps[first : bisect_left(gaps, end, key=lambda gap: gap.start)]:
            made.append(Span(start, gap.start))
            start = gap.end
        made.append(Span(start, end))
    return [span for span in made if span.start < span.end]


def marked_pairs(spans: Iterable[Inline], marked: Iterable[Inline]) -> list[tuple[Span, Span]]:
    """The stars, underscores or tags on both sides of each marked span that has them."""
    markup = [Span(each.start, each.end) for each in spans if each.kind == "markup"]
    by_end, by_start = {each.end: each for each in markup}, {each.start: each for each in markup}
    pairs = ((by_end.get(each.start), by_start.get(each.end)) for each in marked)
    return [(opener, closer) for opener, closer in pairs if opener and closer]


def moved_inside(span: Span, edits: Sequence[Edit]) -> Span:
    """Where a selection goes, leaving out what is put in at its edges. A caret goes after it."""
    mapper = EditMapper(edits)
    start = mapper.index(span.start)
    return Span(start, max(start, mapper.index(span.end - 1) + 1 - _is_gone(span.end - 1, mapper)))


def _is_gone(index: int, mapper: EditMapper) -> bool:
    return mapper.span(Span(index, index + 1)) is None
