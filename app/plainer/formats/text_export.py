"""An article as plain text."""

from collections.abc import Iterator
from itertools import groupby

from plainer.article.article import Article
from plainer.article.glossary import GLOSSARY_TITLE
from plainer.article.raised import off_the_line
from plainer.article.structure import InlineKind
from plainer.article.work import Work
from plainer.formats.lines import Line, Run, lines_in, nested, table_of, table_rows

_INDENT = "    "


def as_text(work: Work) -> str:
    text = work.text if work.source.format == "markdown" else plain_text(work.article)
    return with_glossary(text, GLOSSARY_TITLE, [f"{entry.term}: {entry.meaning}" for entry in work.glossary])


def with_glossary(text: str, title: str, entries: list[str]) -> str:
    return "\n".join([text.rstrip("\n"), "", title, "", *entries, ""]) if entries else text


def plain_text(article: Article) -> str:
    """Labels are written out, a quotation begins with ">", and tabs divide a table's cells."""
    return "\n".join(_written(lines_in(article)))


def _written(lines: list[Line]) -> Iterator[str]:
    for table, group in groupby(lines, key=table_of):
        if table is None:
            yield from (_margin(line) + _words(line) for line in group)
        else:
            for row in table_rows(group):
                yield "\t".join(" ".join(map(_words, cell)) for cell in row)


def _margin(line: Line) -> str:
    block = line.block
    is_typed = line.has_markup or line.text[:1].isspace()
    if not line.runs or (is_typed and not block.label) or (block.continues and line.text[0].islower()):
        return ""
    return "> " * block.quoted + _INDENT * (block.depth - bool(block.label))


def _words(line: Line) -> str:
    kinds: list[InlineKind] = ["picture", "note mark", "raised", "lowered"]
    runs: list[Run] = [
        (text, {"note mark": looks["note mark"]} if "note mark" in looks else looks)
        for text, looks in line.runs
    ]
    words = line.text if line.has_markup else nested(runs, kinds, _unformatted)
    return f"{line.block.label} {words}" if line.block.label and words else words


def _unformatted(kind: InlineKind, target: str, text: str) -> str:
    if kind == "picture":
        return text.replace("\ufffc", f"[Picture: {target}]" if target else "[Picture]")
    if kind == "note mark" and not text.isdecimal():
        return text if text.startswith("[") else f"[{text}]"
    return off_the_line(text, "lowered" if kind == "lowered" else "raised")
