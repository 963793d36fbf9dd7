"""Spans of a text, and edits to it."""

from collections.abc import Iterable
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


def apply_edits(article: str, edits: Iterable[Edit]) -> str:
    """Make edits that are in text order and do not overlap."""
    pieces, done = [], 0
    for edit in edits:
        pieces += [article[done : edit.start], edit.text]
        done = edit.end
    return "".join([*pieces, article[done:]])
