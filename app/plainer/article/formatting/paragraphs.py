"""Headings and lists."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from plainer.article.article import Article
from plainer.article.edits import Edit, Span
from plainer.article.formatting.emphasis import past_closing_marks
from plainer.article.formatting.margins import Lines, as_meant, margin_of
from plainer.article.formatting.relabelling import relabelled
from plainer.article.formatting.result import (
    Formatted,
    formatted,
    is_markdown,
    line_at,
    line_span,
    paragraphs_in,
)
from plainer.article.formatting.stretches import joined, moved_inside, without
from plainer.article.list_labels import bullet_at, is_bullet
from plainer.article.renumbering import counting, later_items, renumber
from plainer.article.structure import Block, Inline
from plainer.article.work import Work
from plainer.errors import InputError

ListKind = Literal["bullets", "numbers"]
LIST_KINDS: tuple[ListKind, ...] = ("bullets", "numbers")

NOT_A_PARAGRAPH = "Notes, code and Markdown’s tables cannot become headings or lists."


def block_at(work: Work, index: int) -> Block:
    """That of the paragraph at a caret, with its label even if the text holds it."""
    article = work.article
    number = paragraphs_in(article, Span(index, index))[0][0]
    line, block = article.text[slice(*line_span(article, number))], article.blocks[number]
    return as_meant(block, margin_of(line, block, is_markdown(work)))


def list_kind(block: Block) -> ListKind | None:
    if not (block.depth and block.label):
        return None
    return "bullets" if is_bullet(block.label) else "numbers"


def set_heading(work: Work, span: Span, level: int) -> Formatted:
    """Level 0 is body text, which also ends a list or a quotation."""
    lines = Lines(work.article, is_markdown(work))
    blocks = list(lines.blocks)
    chosen = [
        paragraph
        for paragraph in _chosen(work, lines, span)
        if not level or blocks[paragraph[0]].heading != level
    ]
    _clear(blocks, chosen)
    for number in (number for paragraph in chosen for number in paragraph):
        blocks[number] = replace(blocks[number], heading=level, quoted=False)
    return _result(work, lines, blocks, span)


def toggle_list(work: Work, span: Span, kind: ListKind) -> Formatted:
    """Make the paragraphs items of this kind, or body text if they all are already."""
    lines = Lines(work.article, is_markdown(work))
    blocks, chosen = list(lines.blocks), _chosen(work, lines, span)
    others = [paragraph for paragraph in chosen if list_kind(blocks[paragraph[0]]) != kind]
    _clear(blocks, others or chosen)
    for paragraph in others:
        depth = lines.blocks[paragraph[0]].depth or 1
        for number in paragraph:
            blocks[number] = replace(blocks[number], depth=depth)
    if kind == "numbers":
        _number(blocks, lines, [paragraph[0] for paragraph in chosen] if others else [])
    for first in (paragraph[0] for paragraph in others if kind == "bullets"):
        beside = (blocks[at].label for by in (-1, 1) if (at := _beside(blocks, lines, first, by)) is not None)
        usual = "-" if is_markdown(work) else bullet_at(blocks[first].depth)
        blocks[first] = replace(blocks[first], label=next(filter(is_bullet, beside), usual))
    return _result(work, lines, blocks, span)


def new_line(work: Work, span: Span) -> Formatted | None:
    """What Enter does, where it does more than break the line: go on with a list, or end one."""
    article, number = work.article, line_at(work.article, span.start)
    line, block = line_span(article, number), block_at(work, span.start)
    if span.end > line.end or not list_kind(block) or not _is_paragraph(work, number, _not_prose(article)):
        at = past_closing_marks(article, span.start) if span.start == span.end else span.start
        if at == span.start:
            return None
        return Formatted(work.edited(edits := [Edit(at, at, "\n")]), edits, Span(at + 1, at + 1))
    lines, first = Lines(article, is_markdown(work)), paragraphs_in(article, span)[0][0]
    margin = lines.margins[first]
    if first == number and not lines.texts[number][len(margin.text) :].strip():
        return _ended(work, lines, number, span)
    if not margin.label:
        return None
    start = max(span.start, line.start + len(lines.margins[number].text))
    start, end = (start, span.end) if start < span.end else [past_closing_marks(article, start)] * 2
    end = line.end - len(article.text[end : line.end].lstrip())
    blocks = [*lines.blocks[: number + 1], replace(block, fixed=False), *lines.blocks[number + 1 :]]
    renumber(blocks, first, [block], number + 2 - first)
    label = blocks.pop(number + 1).label
    blocks[first] = lines.blocks[first]
    renumbered, later = relabelled(article, lines, blocks, is_markdown(work))
    edit = Edit(start, end, f"\n{margin.lead}{label}{margin.gap}")
    caret = start + len(edit.text)
    return formatted(
        work, _with_item(renumbered, edit, label, block.depth), [edit, *later], Span(caret, caret)
    )


def _with_item(article: Article, edit: Edit, label: str, depth: int) -> Article:
    edited, at = article.edited([edit]), edit.start + edit.text.rindex(label)
    number, blocks = line_at(edited, at), list(edited.blocks)
    blocks[number] = replace(blocks[number], depth=depth, continues=False)
    spans = sorted([*edited.spans, Inline(at, at + len(label), "markup")], key=lambda each: each.start)
    return replace(edited, blocks=tuple(blocks), spans=tuple(spans))


def _ended(work: Work, lines: Lines, number: int, span: Span) -> Formatted:
    blocks = list(lines.blocks)
    _clear(blocks, [range(number, number + 1)])
    return _result(work, lines, blocks, span)


def _result(work: Work, lines: Lines, blocks: Sequence[Block], span: Span) -> Formatted:
    article, edits = relabelled(work.article, lines, blocks, is_markdown(work))
    number = line_at(work.article, span.start)
    line = line_span(work.article, number)
    start = max(span.start, line.start + len(lines.margins[number].text))
    selection = moved_inside(Span(start, max(start, span.end)), edits)
    return formatted(work, article, edits, selection)


def _chosen(work: Work, lines: Lines, span: Span) -> list[range]:
    """Empty lines between paragraphs are passed over."""
    article, paragraphs = work.article, paragraphs_in(work.article, span)
    if len(paragraphs) > 1:
        paragraphs = [each for each in paragraphs if not lines.is_blank(each[0])] or paragraphs[:1]
    closed = _not_prose(article)
    chosen = [each for each in paragraphs if _is_paragraph(work, each[0], closed)]
    if not chosen:
        raise InputError(NOT_A_PARAGRAPH)
    return chosen


def _not_prose(article: Article) -> list[Span]:
    return joined(Span(each.start, each.end) for each in article.spans if each.kind in ("code", "markup"))


def _is_paragraph(work: Work, number: int, not_prose: Sequence[Span]) -> bool:
    article = work.article
    block, (start, end) = article.blocks[number], line_span(article, number)
    if block.place == "note" or (block.cell and article.text.find("|", start, end) >= 0 and not block.fixed):
        return False
    start += len(margin_of(article.text[start:end], block, is_markdown(work)).text)
    rest = without([Span(start, end)], not_prose)
    return not article.text[start:end].strip() or any(article.text[a:b].strip() for a, b in rest)


def _clear(blocks: list[Block], paragraphs: Iterable[range]) -> None:
    """Take paragraphs out of their lists, whose later items count on without them."""
    runs = [list(run) for _, run in groupby(paragraphs, key=lambda each: list_kind(blocks[each[0]]))]
    for run in reversed(runs):
        first, end = run[0].start, run[-1].stop
        old = blocks[first:end]
        for number in (number for paragraph in run for number in paragraph):
            blocks[number] = replace(blocks[number], heading=0, depth=0, label="")
        if list_kind(old[0]) == "numbers":
            renumber(blocks, first, old, end - first)


def _number(blocks: list[Block], lines: Lines, items: Sequence[int]) -> None:
    """They count on from a numbered item just above, and a list just below counts on from them."""
    done: set[int] = set()
    for first in (at for at in items if at not in done):
        run, depth = [first], blocks[first].depth
        while (at := _beside(blocks, lines, run[-1], 1)) is not None and at <= items[-1]:
            run.append(at)
        above = _beside(blocks, lines, first, -1)
        run += [] if at is None else _in_step(blocks, list(later_items(blocks, at, depth)))
        after = counting([blocks[above].label]) if above is not None and blocks[above].label else None
        like = next((blocks[at].label for at in run if list_kind(blocks[at]) == "numbers"), "1.")
        label_of = after or counting([like]) or (lambda count: f"{count + 1}.")
        for count, at in enumerate(run, bool(after)):
            blocks[at] = replace(blocks[at], label=label_of(count))
        done.update(run)


def _in_step(blocks: Sequence[Block], items: Sequence[int]) -> Sequence[int]:
    """As many of the items as count on from the first."""
    labels = [blocks[at].label for at in items]
    if not labels or not (label_of := counting(labels)):
        return ()
    return items[: next((n for n, label in enumerate(labels) if label != label_of(n)), len(labels))]


def _beside(blocks: Sequence[Block], lines: Lines, number: int, step: int) -> int | None:
    """The item of the same list just above or below, past empty lines and deeper items."""
    depth, at = blocks[number].depth, number + step
    while 0 <= at < len(blocks) and blocks[at].cell == blocks[number].cell:
        block = blocks[at]
        if not (block.continues or block.depth > depth or lines.is_blank(at)):
            return at if block.depth == depth else None
        at += step
    return None
