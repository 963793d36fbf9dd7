"""Keeps many values on their words through edits, quickly enough for each key."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from plainer.article.edits import Span
from plainer.article.mapper import EditMapper, Placed

Mask = NDArray[np.bool_]
Value = TypeVar("Value", bound=Placed)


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

    def follow(self, mapper: EditMapper) -> None:
        self.alive &= ~self.overlapping(mapper.edits)
        by = np.array(mapper.growth)[np.searchsorted(mapper.ends, self.starts, side="right")]
        self.starts, self.ends = self.starts + by, self.ends + by

    def overlapping(self, spans: Sequence[Placed]) -> Mask:
        """Which values share characters with, or enclose, one of `spans`, which are sorted by start."""
        reach = np.maximum.accumulate([-1, *(span.end for span in spans)])
        begun = np.searchsorted([span.start for span in spans], self.ends, side="left")
        return np.asarray(reach[begun] > self.starts)

    def touching(self, start: int, end: int, among: Mask) -> list[int]:
        return [int(number) for number in np.flatnonzero(among & (self.starts <= end) & (self.ends >= start))]
