"""Fits a section's differences to what Word cannot divide or move: marks, pictures and drop capitals."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from plainer.article.diff import Difference
from plainer.article.edits import Span
from plainer.formats.word.markup import TEXT
from plainer.formats.word.pieces import Section

_CAPITAL = re.compile(r"[\"'“‘(]?\w")


def fitted(changes: list[Difference], pieces: Section, start: int, old: str, new: str) -> list[Difference]:
    """`start` is where the section is in `old`. Both texts are masked."""
    if not changes:
        return []
    edges = pairwise(accumulate((len(piece.text) for piece in pieces), initial=start))
    placed = [(Span(*span), piece) for span, piece in zip(edges, pieces, strict=True)]
    changes = list(changes)
    for span, piece in placed:
        if piece.node.tag != TEXT and len(piece.text) > 1 and _reaches(changes, span):
            _widen(changes, span)
    objects = [span for span, piece in placed if piece.is_object]
    changes = [part for change in changes for part in _round_objects(change, objects, old, new)]
    for is_capital, group in groupby(placed, key=lambda each: each[1].is_capital):
        if is_capital:
            spans = [span for span, _ in group]
            _fit_capital(changes, Span(spans[0].start, spans[-1].end), old, new)
    return changes


def _reaches(changes: list[Difference], span: Span) -> bool:
    first = bisect_right(changes, span.start, key=lambda change: change.old_end)
    return first < len(changes) and changes[first].old_start < span.end


def _widen(changes: list[Difference], span: Span) -> int:
    """Make one change of a span and all that touch it. Returns its index."""
    first = bisect_left(changes, span.start, key=lambda change: change.old_end)
    last = bisect_right(changes, span.end, key=lambda change: change.old_start) - 1
    head, tail = changes[first], changes[last]
    back, on = max(head.old_start - span.start, 0), max(span.end - tail.old_end, 0)
    changes[first : last + 1] = [
        Difference(head.old_start - back, tail.old_end + on, head.new_start - back, tail.new_end + on)
    ]
    return first


def _round_objects(change: Difference, objects: list[Span], old: str, new: str) -> Iterator[Difference]:
    """The change in parts, so that a mark or picture in a rewritten passage is left where it is."""
    a, b, c, d = change
    for start, end in objects[bisect_left(objects, (a,)) : bisect_left(objects, (b,))]:
        if (found := new.find(old[start:end], c, d)) >= 0:
            if (a, c) != (start, found):
                yield Difference(a, start, c, found)
            a, c = end, found + end - start
    if (a, c) != (b, d):
        yield Difference(a, b, c, d)


def _fit_capital(changes: list[Difference], capital: Span, old: str, new: str) -> None:
    """The paragraph's new first letter takes the old one's place. If it has none, the capital is deleted."""
    if not _reaches(changes, capital):
        before = bisect_right(changes, capital.start, key=lambda change: change.old_end) - 1
        if before < 0 or changes[before].old_end < capital.start:
            return
        if new[changes[before].new_end - 1 : changes[before].new_end] in ("", "\n"):
            return
    at = _widen(changes, capital)
    a, b, c, d = changes[at]
    if c == d and "\n" not in old[a:b] and old[b : b + 1].isalnum():
        at = _widen(changes, Span(a, b + 1))
        a, b, c, d = changes[at]
    if a == capital.start and (letter := _CAPITAL.match(new, c, d)):
        parts = (Difference(a, capital.end, c, letter.end()), Difference(capital.end, b, letter.end(), d))
        changes[at : at + 1] = [part for part in parts if old[part[0] : part[1]] != new[part[2] : part[3]]]
    elif b == capital.end:
        # Alone, it would be taken for a letter to put in the frame.
        changes[at : at + 1] = [Difference(a, b, c, c), *([Difference(b, b, c, d)] if c < d else [])]
