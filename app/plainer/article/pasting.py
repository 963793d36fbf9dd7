"""Fits one article into another."""

from dataclasses import replace
from itertools import pairwise

from plainer.article.article import Article
from plainer.article.edits import Edit, Span
from plainer.article.structure import Block


def paste_into(article: Article, span: Span, other: Article, *, takes_tables: bool) -> tuple[Article, Edit]:
    """The article with `other` in place of a span that holds no fixed break, and the edit to its text.

    Where tables and notes cannot be taken, a row becomes a line with tabs, and a note a labelled paragraph.
    """
    first = article.text.count("\n", 0, span.start)
    takes_tables = takes_tables and article.blocks[first].place == "body"
    other = _on_own_lines(article, span, other if takes_tables else _rows_as_lines(other))
    edit = Edit(*span, other.text)
    result = article.pasted(*span, other)
    if not takes_tables or len(other.blocks) == 1:
        return result, edit
    blocks = list(result.blocks)
    tables = 1 + max((block.cell.table for block in article.blocks if block.cell), default=-1)
    for number, block in enumerate(other.blocks, first):
        if block.place != "body":
            cell = block.cell._replace(table=tables + block.cell.table) if block.cell else None
            blocks[number] = replace(block, cell=cell, fixed=block.fixed or blocks[number].fixed)
    for number in range(max(first - 1, 0), min(first + len(other.blocks), len(blocks) - 1)):
        block, following = blocks[number : number + 2]
        if (block.place, block.cell) != (following.place, following.cell):
            blocks[number] = replace(block, fixed=True)
    return replace(result, blocks=tuple(blocks)), edit


def _rows_as_lines(article: Article) -> Article:
    cells = pairwise(block.cell for block in article.blocks)
    joints = [
        Edit(start - 1, start, "\t" * (following.column - cell.column) or " ")
        for start, (cell, following) in zip(article.line_starts[1:], cells, strict=True)
        if cell and following and cell[:2] == following[:2]
    ]
    joined = article.edited(joints)
    blocks = tuple(replace(block, place="body", cell=None, fixed=False) for block in joined.blocks)
    # A mark that names no note of this article is only a raised figure.
    spans = (
        replace(span, kind="raised") if span.kind == "note mark" and not span.target else span
        for span in joined.spans
    )
    return Article(joined.text, blocks, tuple(dict.fromkeys(spans)))


def _on_own_lines(article: Article, span: Span, other: Article) -> Article:
    """A heading, item or cell at either end of several lines is not run into the words beside it."""
    if len(other.blocks) == 1:
        return other
    has_head = article.text[span.start - 1 : span.start] not in ("", "\n")
    has_tail = article.text[span.end : span.end + 1] not in ("", "\n")
    before = "\n" * (has_head and _stands_alone(other.blocks[0]))
    after = "\n" * (has_tail and _stands_alone(other.blocks[-1]) and not other.text.endswith("\n"))
    blocks = (*[Block()] * len(before), *other.blocks, *[Block()] * len(after))
    spans = tuple(each.at(each.start + len(before), each.end + len(before)) for each in other.spans)
    return Article(before + other.text + after, blocks, spans)


def _stands_alone(block: Block) -> bool:
    return bool(block.heading or block.depth or block.quoted or block.place != "body")
