"""Moves spans through a batch of edits. A batch is in text order, and all of it indexes the same text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from plainer.article.decisions import Decision, follow
from plainer.article.edits import Edit, Span

Mask = NDArray[np.bool_]


class Placed(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


Value = TypeVar("Value", bound=Placed)


def edit_between(old: str, new: str) -> Edit:
    """The smallest single edit that turns `old` into `new`."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return Edit(head, len(old) - tail, new[head : len(new) - tail])


def _shared_start(first: str, second: str) -> int:
    lengths = range(1, min(len(first), len(second)) + 1)
    return bisect_left(lengths, True, key=lambda length: first[:length] != second[:length])


class Shift:
    def __init__(self, edits: Sequence[Edit]) -> None:
        self.edits = edits
        self.starts = [edit.start for edit in edits]
        self.ends = [edit.end for edit in edits]
        self.growth = [0, *accumulate(len(edit.text) - (edit.end - edit.start) for edit in edits)]

    def index(self, index: int) -> int:
        """Where the character at `index` goes. One that is overwritten goes to the start of its edit."""
        number = bisect_right(self.ends, index)
        return min([index, *self.starts[number : number + 1]]) + self.growth[number]

    def span(self, span: Placed) -> Span | None:
        """Where a span goes, or None if any of it is changed."""
        first = bisect_right(self.ends, span.start)
        if first < len(self.starts) and self.starts[first] < span.end:
            return None
        return Span(span.start + self.growth[first], span.end + self.growth[first])

    def decisions(self, decisions: Iterable[Decision]) -> Iterator[Decision]:
        if len(self.edits) == 1:
            yield from follow(decisions, self.edits[0])
            return
        for decision in decisions:
            last = bisect_left(self.starts, decision.end)
            first = min(bisect_right(self.ends, decision.start), last)
            followed: tuple[Decision, ...] = (decision,)
            for edit in reversed(self.edits[first:last]):
                followed = follow(followed, edit)
            by = self.growth[first]
            yield from (replace(each, start=each.start + by, end=each.end + by) for each in followed)

    def backwards(self, text: str) -> tuple[Edit, ...]:
        """The batch that takes the edited text back to `text`."""
        return tuple(
            Edit(edit.start + by, edit.start + by + len(edit.text), text[edit.start : edit.end])
            for edit, by in zip(self.edits, self.growth, strict=False)
        )


class Tracked(Generic[Value]):
    """Values from one analysis, kept on their words until the next. One whose words change is dropped.

    A value's own `start` and `end` go stale; ask `span` with its number.
    """

    def __init__(self, values: Sequence[Value] = ()) -> None:
        self.values = values
        self.starts = np.array([value.start for value in values], dtype=np.int64)
        self.ends = np.array([value.end for value in values], dtype=np.int64)
        self.alive: Mask = np.ones(len(values), dtype=np.bool_)

    def span(self, number: int) -> Span:
        return Span(int(self.starts[number]), int(self.ends[number]))

    def follow(self, shift: Shift) -> None:
        self.alive &= ~self.overlapping(shift.edits)
        by = np.array(shift.growth)[np.searchsorted(shift.ends, self.starts, side="right")]
        self.starts, self.ends = self.starts + by, self.ends + by

    def overlapping(self, spans: Sequence[Placed]) -> Mask:
        """Which values share characters with, or enclose, one of `spans`, which are sorted by start."""
        reach = np.maximum.accumulate([-1, *(span.end for span in spans)])
        begun = np.searchsorted([span.start for span in spans], self.ends, side="left")
        return np.asarray(reach[begun] > self.starts)

    def touching(self, start: int, end: int, among: Mask) -> list[int]:
        return [int(number) for number in np.flatnonzero(among & (self.starts <= end) & (self.ends >= start))]
