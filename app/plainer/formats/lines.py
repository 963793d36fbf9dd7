"""An article as lines of formatted runs, which is how formats read and write it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from plainer.article.article import Article
from plainer.article.structure import Block, Inline, InlineKind

Looks = Mapping[InlineKind, str]
"""The kinds of span that some text is in, each with its target."""
Run = tuple[str, Looks]

_SPACES = re.compile(r"[ \t\n]+")


@dataclass(slots=True)
class Line:
    block: Block = field(default_factory=Block)
    runs: list[Run] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    @property
    def has_markup(self) -> bool:
        return any("markup" in looks for _, looks in self.runs)

    def write(self, text: str, looks: Looks) -> None:
        """Add words. A run of space is one space, and there is none at the start."""
        text = _SPACES.sub(" ", text)
        if not self.runs:
            text = text.lstrip()
        elif self.runs[-1][0].endswith((" ", "\t")):
            text = text.lstrip(" ")
        if text:
            self.runs.append((text, looks))

    def drop_first(self, count: int) -> None:
        while count > 0 and self.runs:
            text, looks = self.runs.pop(0)
            if text[count:]:
                self.runs.insert(0, (text[count:], looks))
            count -= len(text)


def article_of(lines: Iterable[Line]) -> Article:
    texts: list[str] = []
    blocks: list[Block] = []
    spans: list[Inline] = []
    start = 0
    for line in lines:
        texts.append(line.text.rstrip())
        blocks.append(line.block)
        # A heading is bold by its own style.
        spans += (
            span for span in _spans(line, texts[-1], start) if span.kind != "bold" or not line.block.heading
        )
        start += len(texts[-1]) + 1
    for number, (block, following) in enumerate(pairwise(blocks)):
        opens_note = following.place == "note" and following.label
        if (block.place, block.cell) != (following.place, following.cell) or opens_note:
            blocks[number] = replace(block, fixed=True)
    spans.sort(key=lambda span: (span.start, span.end, span.kind))
    return Article("\n".join(texts), tuple(blocks), tuple(spans))


def _spans(line: Line, text: str, origin: int) -> Iterable[Inline]:
    opened: dict[tuple[InlineKind, str], int] = {}
    at = 0
    for piece, looks in (*line.runs, ("", {})):
        for kind, target in [look for look in opened if look not in looks.items()]:
            inside = text[(start := opened.pop((kind, target))) : at]
            if words := inside.strip():
                start += origin + inside.index(words[0])
                yield Inline(start, start + len(words), kind, target)
        for look in looks.items():
            opened.setdefault(look, at)
        at += len(piece)


def lines_in(article: Article) -> list[Line]:
    """The article taken apart again, for writing it out. No span goes past a line's end."""
    edges: dict[int, list[tuple[bool, int]]] = {start: [] for start in article.line_starts}
    for number, span in enumerate(article.spans):
        if span.start < span.end:
            edges.setdefault(span.start, []).append((True, number))
            edges.setdefault(span.end, []).append((False, number))
    lines: list[Line] = []
    inside: dict[int, Inline] = {}
    for start, end in pairwise([*sorted(edges), len(article.text)]):
        if len(lines) < len(article.blocks) and start == article.line_starts[len(lines)]:
            lines.append(Line(article.blocks[len(lines)]))
        for opens, number in edges[start]:
            if opens:
                inside[number] = article.spans[number]
            else:
                del inside[number]
        if text := article.text[start:end].removesuffix("\n"):
            lines[-1].runs.append((text, {span.kind: span.target for span in inside.values()}))
    return lines


def nested(
    runs: Sequence[Run], kinds: Sequence[InlineKind], wrap: Callable[[InlineKind, str, str], str]
) -> str:
    """The runs' text, with `wrap(kind, target, inside)` around each span. The first kind is outermost."""
    if not kinds or not any(looks for _, looks in runs):
        return "".join(text for text, _ in runs)
    parts = []
    for target, group in groupby(runs, key=lambda run: run[1].get(kinds[0])):
        inside = nested(list(group), kinds[1:], wrap)
        if target is not None and (words := inside.strip()):
            start = inside.index(words[0])
            inside = inside[:start] + wrap(kinds[0], target, words) + inside[start + len(words) :]
        parts.append(inside)
    return "".join(parts)


def table_of(line: Line) -> int | None:
    """The table that the line is a cell of. Markdown's rows are lines, and draw their own table."""
    is_drawn = any("markup" in looks and "|" in text for text, looks in line.runs)
    return line.block.cell.table if line.block.cell and not is_drawn else None


def table_rows(lines: Iterable[Line]) -> list[list[list[Line]]]:
    """One table's lines, by row and column. Every row is as long."""
    rows: dict[int, dict[int, list[Line]]] = {}
    for line in lines:
        if cell := line.block.cell:
            rows.setdefault(cell.row, {}).setdefault(cell.column, []).append(line)
    columns = sorted({column for row in rows.values() for column in row})
    return [[row.get(column, []) for column in columns] for row in rows.values()]
