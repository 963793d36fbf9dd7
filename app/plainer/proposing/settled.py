"""Tells which passages the editor's decisions have settled."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate

from plainer.article.mapper import Placed


def overlapping(decided: Sequence[Placed]) -> Callable[[Placed], bool]:
    """A test of whether a span shares any characters with one of these."""
    spans = sorted((each.start, each.end) for each in decided if each.start < each.end)
    starts, reach = [start for start, _ in spans], [-1, *accumulate((end for _, end in spans), max)]
    return lambda span: reach[bisect_left(starts, span.end)] > span.start


def covers(decided: Sequence[Placed]) -> Callable[[Placed], bool]:
    """A test of whether one of these holds the middle of a span, whose edges may have been retyped since."""
    spans = sorted((each.start, each.end) for each in decided)
    starts, reach = [start for start, _ in spans], [-1, *accumulate((end for _, end in spans), max)]

    def holds(span: Placed) -> bool:
        middle = (span.start + span.end) // 2
        return reach[bisect_right(starts, middle)] > middle

    return holds
