"""An article before and after as an HTML table, with its structure and its changes shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby, pairwise
from typing import cast

from plainer.article.article import Article
from plainer.article.diff import Difference, word_diff
from plainer.article.structure import Inline, InlineKind
from plainer.formats.lines import Line, lines_in, nested, table_of, table_rows

_DELETED, _INSERTED = cast(InlineKind, "deleted"), cast(InlineKind, "inserted")
_TAGS: dict[InlineKind, str] = {
    **{"link": "a", "bold": "strong", "italic": "em", "raised": "sup", "lowered": "sub", "code": "code"},
    **{"note mark": "sup", "markup": "span", "picture": "span", _DELETED: "del", _INSERTED: "ins"},
}
_ADDRESSES = ("http://", "https://", "mailto:", "tel:")


def side_by_side(old: Article, new: Article) -> Iterator[str]:
    differences = word_diff(old.text, new.text)
    left = _with_changes(old, [Inline(a, b, _DELETED) for a, b, _, _ in differences])
    right = _with_changes(new, [Inline(c, d, _INSERTED) for _, _, c, d in differences])
    yield '<table class="article">\n<thead><tr><th>Before</th><th>After</th></tr></thead>'
    starts = [
        (a, b)
        for a, b in _paired_lines(old.text, new.text, differences)
        if _opens(left, a) and _opens(right, b)
    ]
    for (a, c), (b, d) in pairwise([(0, 0), *starts, (len(left), len(right))]):
        cells = "".join(_html(left[a:b])), "".join(_html(right[c:d]))
        if any(cells):
            yield f"<tr><td>{cells[0]}</td><td>{cells[1]}</td></tr>"
    yield "</table>"


def _with_changes(article: Article, changes: list[Inline]) -> list[Line]:
    return lines_in(replace(article, spans=(*article.spans, *changes)))


def _paired_lines(old: str, new: str, differences: Sequence[Difference]) -> Iterator[tuple[int, int]]:
    """The numbers of the lines that both texts begin at the same point."""
    left = right = done = 0
    for a, b, c, d in (*differences, Difference(len(old), len(old), len(new), len(new))):
        for _ in range(old.count("\n", done, a)):
            left, right = left + 1, right + 1
            yield left, right
        left, right, done = left + old.count("\n", a, b), right + new.count("\n", c, d), b
        if old[b - 1 : b] in ("", "\n") and new[d - 1 : d] in ("", "\n"):
            yield left, right


def _opens(lines: list[Line], at: int) -> bool:
    """Whether a row may begin here, which it may not inside one of the article's own tables."""
    return not at or table_of(lines[at]) is None or table_of(lines[at]) != table_of(lines[at - 1])


def _html(lines: list[Line]) -> Iterator[str]:
    for table, group in groupby(lines, key=table_of):
        if table is None:
            yield from map(_paragraph, group)
            continue
        yield "<table>"
        for row in table_rows(group):
            yield f"<tr>{''.join('<td>' + ''.join(map(_paragraph, cell)) + '</td>' for cell in row)}</tr>"
        yield "</table>"


def _paragraph(line: Line) -> str:
    if not line.text.strip():
        return ""
    block = line.block
    runs = [
        (
            escape(text),
            {kind: to for kind, to in looks.items() if kind != "raised" or "note mark" not in looks},
        )
        for text, looks in line.runs
    ]
    classes = {
        f"heading h{block.heading}": block.heading,
        "item": block.label,
        "aside": block.place == "note",
    }
    names = " ".join(name for name, holds in classes.items() if holds)
    depth = max(block.depth, 1) if block.label else 0 if line.has_markup else block.depth
    attributes = f' class="{names}"' * bool(names) + f' style="margin-left: {1.6 * depth:g}em"' * bool(depth)
    label = f'<span class="label">{escape(block.label)} </span>' if block.label else ""
    paragraph = f"<p{attributes}>{label}{nested(runs, list(_TAGS), _wrapped)}</p>"
    return f"<blockquote>{paragraph}</blockquote>" if block.quoted else paragraph


def _wrapped(kind: InlineKind, target: str, inside: str) -> str:
    if kind == "link":
        return f'<a href="{escape(target)}">{inside}</a>' if target.lower().startswith(_ADDRESSES) else inside
    if kind == "picture":
        inside = inside.replace("\ufffc", f"[Picture: {escape(target)}]" if target else "[Picture]")
    opening = 'span class="markup"' if _TAGS[kind] == "span" else _TAGS[kind]
    return f"<{opening}>{inside}</{_TAGS[kind]}>"
