"""The edit mapper: where positions, spans and blocks are after a batch of edits."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Protocol, Self, TypeVar

from plainer.article.edits import Edit, Span
from plainer.article.renumbering import renumber
from plainer.article.structure import Block, Inline


class Placed(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Movable(Placed, Protocol):
    def at(self, start: int, end: int) -> Self: ...


Value = TypeVar("Value", bound=Movable)


class EditMapper:
    """A batch of edits is in text order, none overlaps another, and all index the same text."""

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

    def touched(self, spans: Sequence[Placed]) -> set[int]:
        """The indices of those that an edit reaches, if only at an edge."""
        if not self.edits:
            return set()
        starts, ends, low, high = self.starts, self.ends, self.starts[0], self.ends[-1]
        near = (at for at, span in enumerate(spans) if span.start <= high and low <= span.end)
        return {at for at in near if starts[bisect_left(ends, spans[at].start)] <= spans[at].end}

    def carry(self, values: Iterable[Value], rule: Callable[[Value, Edit], Span | None]) -> tuple[Value, ...]:
        """The values in their new places. `rule` says where one goes that an edit touches, or drops it."""
        carried = []
        starts, ends, growth, count = self.starts, self.ends, self.growth, len(self.edits)
        for value in values:
            first = bisect_left(ends, value.start)
            if first < count and starts[first] <= value.end:
                for edit in reversed(self.edits[first : bisect_right(starts, value.end)]):
                    if (span := rule(value, edit)) is None:
                        break
                    value = value.at(*span)
                else:
                    carried.append(value.at(value.start + growth[first], value.end + growth[first]))
            elif by := growth[first]:
                carried.append(value.at(value.start + by, value.end + by))
            else:
                carried.append(value)
        return tuple(carried)

    def inlines(self, text: str, spans: Iterable[Inline]) -> tuple[Inline, ...]:
        return self.carry(spans, lambda span, edit: _move_inline(text, span, edit))

    def blocks(self, text: str, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        """One block for each line of the edited text."""
        changed = list(self._across_lines(text))
        if not changed:
            return blocks
        lines = list(blocks)
        for first, last, edit in reversed(changed):
            old = lines[first : last + 1]
            new = lines[first : last + 1] = _new_blocks(text, edit, old)
            renumber(lines, first, old, len(new))
        return tuple(lines)

    def backwards(self, text: str) -> tuple[Edit, ...]:
        """The batch that takes the edited text back to `text`."""
        return tuple(
            Edit(edit.start + by, edit.start + by + len(edit.text), text[edit.start : edit.end])
            for edit, by in zip(self.edits, self.growth, strict=False)
        )

    def _across_lines(self, text: str) -> Iterator[tuple[int, int, Edit]]:
        """Each edit that adds or deletes a line end, with its first and last line."""
        line = counted = 0
        for edit in self.edits:
            if (crossed := text.count("\n", edit.start, edit.end)) or "\n" in edit.text:
                line, counted = line + text.count("\n", counted, edit.start), edit.start
                yield line, line + crossed, edit


def move_span(span: Placed, edit: Edit) -> Span | None:
    """Where `span` lies after `edit`, or None if the edit overwrote all of it.

    Text typed at either edge stays outside the span; text typed inside it makes it longer.
    """
    growth = len(edit.text) - (edit.end - edit.start)
    if span.end <= edit.start:
        return Span(span.start, span.end)
    if edit.end <= span.start:
        return Span(span.start + growth, span.end + growth)
    if edit.start <= span.start and span.end <= edit.end:
        return None
    start = span.start if span.start <= edit.start else edit.end + growth
    end = span.end + growth if edit.end <= span.end else edit.start
    return Span(start, end)


def move_unchanged(span: Placed, edit: Edit) -> Span | None:
    """For what holds of one spelling only: any change inside it ends it."""
    return None if edit.start < span.end and span.start < edit.end else move_span(span, edit)


def _move_inline(text: str, span: Inline, edit: Edit) -> Span | None:
    if span.start == span.end:
        return move_span(span, edit)
    if not _takes_in(text, span, edit):
        return move_span(span, edit)
    typed_end = edit.start + len(edit.text)
    return Span(span.start, typed_end + max(span.end - edit.end, 0))


def _takes_in(text: str, span: Inline, edit: Edit) -> bool:
    """Whether new text joins a span. As in Word, bold and italics go on from the letter before."""
    if not edit.text or span.kind in ("note mark", "picture", "markup"):
        return False
    is_emphasis = span.kind in ("bold", "italic")
    if edit.start < edit.end:
        return span.start <= edit.start < span.end and (is_emphasis or edit.end <= span.end)
    if not is_emphasis or "\n" in edit.text:
        return False
    begins_line = text[edit.start - 1 : edit.start] in ("", "\n")
    return edit.start == (span.start if begins_line else span.end)


def _new_blocks(text: str, edit: Edit, old: Sequence[Block]) -> list[Block]:
    """What the lines that an edit touches become. A new one is like its neighbour, but never a heading."""
    added = edit.text.count("\n")
    if added == len(old) - 1:
        return list(old)
    first, last = old[0], old[-1]
    has_head = text[edit.start - 1 : edit.start] not in ("", "\n")
    has_tail = text[edit.end : edit.end + 1] not in ("", "\n")
    goes_before = not has_head and (edit.text.endswith("\n") or not edit.text)
    if not added:
        same_paragraph = all(block.continues for block in old[1:])
        takes_last = goes_before and not same_paragraph
        lines = [replace(last, continues=last.continues and first.continues) if takes_last else first]
    elif len(old) > 1:
        lines = [first, *[_sibling(first)] * (added - 1), last]
    elif goes_before and has_tail:
        lines = [replace(_sibling(first), continues=first.continues), *[_sibling(first)] * (added - 1)]
        lines.append(replace(first, continues=False))
    else:
        rest = replace(first, continues=False) if has_tail and first.place != "note" else _sibling(first)
        lines = [first, *[_sibling(first)] * (added - 1), rest]
    return [*(replace(line, fixed=False) for line in lines[:-1]), replace(lines[-1], fixed=last.fixed)]


def _sibling(block: Block) -> Block:
    return replace(block, heading=0, continues=False, label=block.label if block.depth else "")
