"""An article: its text, and all that is known of it besides."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from plainer.article.edits import Edit, apply_edits
from plainer.article.mapper import EditMapper, move_unchanged
from plainer.article.structure import Block, ChosenSense, Inline
from plainer.errors import InputError


@dataclass(frozen=True)
class Article:
    """Positions are indices into `text`, whose lines end with "\\n"."""

    text: str
    blocks: tuple[Block, ...] = ()
    """One for each line. If none are given, all are ordinary paragraphs."""
    spans: tuple[Inline, ...] = ()
    kept: tuple[str, ...] = ()
    """Terms that must stay as they are."""
    senses: tuple[ChosenSense, ...] = ()
    """Those that the editor corrected."""

    def __post_init__(self) -> None:
        lines = self.text.count("\n") + 1
        if not self.blocks:
            object.__setattr__(self, "blocks", (Block(),) * lines)
        elif len(self.blocks) != lines:
            raise InputError(f"The text has {lines} lines and {len(self.blocks)} blocks. Give one for each.")

    def __hash__(self) -> int:
        # A string remembers its hash, so asking about each word of a long article stays linear.
        return hash(self.text)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # What is cached is quicker to work out again than to send to another process.
        return Article, (self.text, self.blocks, self.spans, self.kept, self.senses)

    @cached_property
    def line_starts(self) -> tuple[int, ...]:
        return (0, *accumulate(len(line) + 1 for line in self.text.split("\n")[:-1]))

    @cached_property
    def fixed_breaks(self) -> tuple[int, ...]:
        """The line ends that the editor cannot delete."""
        fixed = [number for number, block in enumerate(self.blocks[:-1]) if block.fixed]
        return tuple(self.line_starts[number + 1] - 1 for number in fixed)

    def lines(self) -> Iterator[tuple[int, str, Block]]:
        """Where each line starts, its text and its block."""
        return zip(self.line_starts, self.text.split("\n"), self.blocks, strict=True)

    def edited(self, edits: Sequence[Edit]) -> "Article":
        """The article after edits that are in text order and do not overlap."""
        if not edits:
            return self
        mapper = EditMapper(edits)
        return Article(
            apply_edits(self.text, edits),
            mapper.blocks(self.text, self.blocks),
            mapper.inlines(self.text, self.spans),
            self.kept,
            mapper.carry(self.senses, move_unchanged),
        )

    def pasted(self, start: int, end: int, other: "Article", *, exactly: bool = False) -> "Article":
        """With `other` in place of a span. Lines that it fills take its blocks, but stay in their place.

        Its ordinary paragraphs become like those around them, unless it is pasted `exactly`.
        """
        article = self.edited([Edit(start, end, other.text)])
        first, stop = self.text.count("\n", 0, start), start + len(other.text)
        blocks = list(article.blocks)
        for number, (at, line, block) in enumerate(other.lines(), first):
            here, edges = blocks[number], (start + at - 1, start + at + len(line))
            is_given = bool(line) if exactly else block != Block()
            if is_given and all(article.text[edge : edge + 1] in ("", "\n") for edge in edges):
                blocks[number] = replace(block, place=here.place, cell=here.cell, fixed=here.fixed)
        spans = [span.at(span.start + start, span.end + start) for span in other.spans]
        for span in article.spans:
            if span.end <= start or stop <= span.start or not (other.spans or exactly):
                spans.append(span)
            else:
                spans += [span.at(a, b) for a, b in ((span.start, start), (stop, span.end)) if a < b]
        return replace(article, blocks=tuple(blocks), spans=tuple(sorted(spans, key=lambda span: span.start)))

    def with_sense(self, start: int, end: int, sense: str) -> "Article":
        """The editor says which `Meaning.sense` these words have."""
        others = (each for each in self.senses if (each.start, each.end) != (start, end))
        return replace(self, senses=tuple(sorted((*others, ChosenSense(start, end, sense)))))

    def excerpt(self, start: int, end: int) -> "Article":
        first = self.text.count("\n", 0, start)
        spans = (
            span.at(max(span.start, start) - start, min(span.end, end) - start)
            for span in self.spans
            if span.start < end and start < span.end
        )
        inside = (sense for sense in self.senses if start <= sense.start and sense.end <= end)
        senses = (sense.at(sense.start - start, sense.end - start) for sense in inside)
        text = self.text[start:end]
        return Article(
            text, self.blocks[first : first + text.count("\n") + 1], tuple(spans), (), tuple(senses)
        )

    def crosses_fixed_break(self, edit: Edit) -> bool:
        return "\n" in self.text[edit.start : edit.end] and bool(self._fixed_breaks_in(edit))

    def around_fixed_breaks(self, edit: Edit) -> list[Edit]:
        """The edit in parts that leave the fixed breaks standing. One that only deletes them has none."""
        if not self.crosses_fixed_break(edit):
            return [edit]
        stretches = pairwise([edit.start - 1, *self._fixed_breaks_in(edit), edit.end])
        parts = (Edit(at + 1, end, "" if number else edit.text) for number, (at, end) in enumerate(stretches))
        return [part for part in parts if part.text or part.start < part.end]

    def _fixed_breaks_in(self, edit: Edit) -> tuple[int, ...]:
        breaks = self.fixed_breaks
        return breaks[bisect_left(breaks, edit.start) : bisect_left(breaks, edit.end)]
