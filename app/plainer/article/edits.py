"""Spans of a text, and edits to it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Edit:
    """Put `text` in place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str

    def apply(self, article: str) -> str:
        return article[: self.start] + self.text + article[self.end :]

    def moved(self, by: int) -> "Edit":
        return Edit(self.start + by, self.end + by, self.text)


def apply_edits(article: str, edits: Iterable[Edit]) -> str:
    """Make edits that are in text order and do not overlap."""
    pieces, done = [], 0
    for edit in edits:
        pieces += [article[done : edit.start], edit.text]
        done = edit.end
    return "".join([*pieces, article[done:]])


def merged(article: str, edits: Sequence[Edit]) -> Edit:
    """One edit with the same result as several."""
    start, end = edits[0].start, edits[-1].end
    return Edit(start, end, apply_edits(article[start:end], (edit.moved(-start) for edit in edits)))


def edit_between(old: str, new: str) -> Edit:
    """The smallest single edit that turns `old` into `new`."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return Edit(head, len(old) - tail, new[head : len(new) - tail])


def _shared_start(first: str, second: str) -> int:
    lengths = range(1, min(len(first), len(second)) + 1)
    return bisect_left(lengths, True, key=lambda length: first[:length] != second[:length])
