"""What formatting gives, and the lines that it works on."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from plainer.article.article import Article
from plainer.article.edits import Edit, Span
from plainer.article.work import Work


class Formatted(NamedTuple):
    work: Work
    edits: Sequence[Edit]
    """Those that lead to its text. There are none unless the text itself holds marks or labels."""
    selection: Span


def formatted(work: Work, article: Article, edits: Sequence[Edit], selection: Span) -> Formatted:
    return Formatted(replace(work.edited(edits) if edits else work, article=article), edits, selection)


def is_markdown(work: Work) -> bool:
    return work.source.format == "markdown"


def line_at(article: Article, index: int) -> int:
    return bisect_right(article.line_starts, index) - 1


def line_span(article: Article, number: int) -> Span:
    starts = article.line_starts
    return Span(starts[number], starts[number + 1] - 1 if number + 1 < len(starts) else len(article.text))


def paragraphs_in(article: Article, span: Span) -> list[range]:
    """The lines of each paragraph that a selection touches. One that it only reaches is left out."""
    blocks = article.blocks
    first, last = line_at(article, span.start), line_at(article, max(span.start, span.end - 1))
    while first and blocks[first].continues:
        first -= 1
    while last + 1 < len(blocks) and blocks[last + 1].continues:
        last += 1
    starts = [at for at in range(first, last + 1) if at == first or not blocks[at].continues]
    return [range(*edges) for edges in zip(starts, [*starts[1:], last + 1], strict=True)]
