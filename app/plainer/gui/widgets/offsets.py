"""Qt counts UTF-16 units and Python counts characters. This is the one place that converts."""

import re
from bisect import bisect_left
from collections.abc import Iterable

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str = "", spare: Iterable[int] = ()) -> None:
        """`spare` has the index of a line end once for each further position that Qt has there."""
        self._wide = sorted([*spare, *(match.start() for match in _TWO_UNITS.finditer(text))])
        self._length = len(text)

    def replace(self, start: int, end: int, text: str) -> None:
        first, last = bisect_left(self._wide, start), bisect_left(self._wide, end)
        shift = len(text) - (end - start)
        self._length += shift
        added = [start + match.start() for match in _TWO_UNITS.finditer(text)]
        self._wide[first:] = added + [index + shift for index in self._wide[last:]]

    def to_qt(self, index: int) -> int:
        return index + bisect_left(self._wide, index)

    def from_qt(self, position: int) -> int:
        wide = self._wide
        if not wide:
            return min(position, self._length)
        index = position - bisect_left(range(len(wide)), position, key=lambda number: wide[number] + number)
        return min(max(index, 0), self._length)
