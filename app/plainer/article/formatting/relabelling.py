"""Gives lines new blocks, and rewrites each margin that the text itself holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from plainer.article.article import Article
from plainer.article.edits import Edit
from plainer.article.formatting.margins import Lines, Margin
from plainer.article.formatting.result import line_at, line_span
from plainer.article.mapper import EditMapper
from plainer.article.structure import Block, Inline

_CLOSING_HASHES = re.compile(r"(?<![ \t])[ \t]+#+[ \t]*$")
_UNDERLINE = re.compile(r" {0,3}(?:=+|-+)[ \t]*")
_SIGNS = re.compile(r"\S(?:.*\S)?")


def relabelled(
    article: Article, lines: Lines, blocks: Sequence[Block], is_markdown: bool
) -> tuple[Article, list[Edit]]:
    """`blocks` are those of `lines`, changed. Outside Markdown, a label is written only where one was."""
    margins = dict(_margins(lines, blocks, is_markdown))
    starts, stored = article.line_starts, list(article.blocks)
    edits: list[Edit] = []
    for number in sorted({*margins, *(at for at, block in enumerate(blocks) if block != lines.blocks[at])}):
        block, old = blocks[number], lines.margins[number]
        new = margins.get(number, old)
        stored[number] = replace(block, label="") if new.label else block
        if new != old:
            edits.append(Edit(starts[number], starts[number] + len(old.text), new.text))
    if is_markdown:
        edits = _apart(article, lines, blocks, edits)
    else:
        edits = sorted([*edits, *_heading_ends(article, lines, blocks)], key=lambda edit: edit.start)
    # Whole margins are swapped, so the spans of the old ones go with them.
    edited, mapper = article.edited(edits), EditMapper(edits)
    made = [Block()] * len(edited.blocks)
    labels = []
    for number in reversed(range(len(stored))):
        at = mapper.index(starts[number] + len(lines.margins[number].text))
        if number and mapper.span(Edit(starts[number] - 1, starts[number], "")) is None:
            continue
        made[line := line_at(edited, at)] = stored[number]
        if number in margins and (signs := _SIGNS.search(margins[number].text)):
            start = edited.line_starts[line]
            labels.append(Inline(start + signs.start(), start + signs.end(), "markup"))
    spans = sorted({*edited.spans, *labels}, key=lambda each: (each.start, each.end, each.kind))
    return replace(edited, blocks=tuple(made), spans=tuple(spans) if labels else edited.spans), edits


def _margins(lines: Lines, blocks: Sequence[Block], is_markdown: bool) -> Iterator[tuple[int, Margin]]:
    """Those that change. What lies inside a Markdown item moves in or out with the item's words."""
    shifts: list[tuple[int, int]] = []
    for number, (was, block, old) in enumerate(zip(lines.blocks, blocks, lines.margins, strict=True)):
        if not lines.is_blank(number):
            shifts = [each for each in shifts if each[0] <= was.depth - bool(was.label)]
        by = shifts[-1][1] if shifts and not lines.is_blank(number) else 0
        new = old._replace(
            lead=old.lead + " " * by
            if by > 0
            else old.lead[: max(len(old.lead.rstrip()), len(old.lead) + by)]
        )
        if block != was:
            new = _margin_for(block, new, is_markdown)
        if is_markdown and was.depth and was.label:
            shifts.append((was.depth, (len(new.text) if block.depth else 0) - len(old.text)))
        if new != old:
            yield number, new


def _margin_for(block: Block, old: Margin, is_markdown: bool) -> Margin:
    lead = old.lead if block.depth or block.quoted else ""
    if is_markdown and block.heading and not block.continues:
        return Margin(lead, "#" * block.heading, " ")
    was_item = bool(old.label) and not old.label.startswith("#")
    if block.label and (is_markdown or was_item):
        return Margin(lead, block.label, old.gap if was_item else " ")
    return Margin(lead)


def _heading_ends(article: Article, lines: Lines, blocks: Sequence[Block]) -> Iterator[Edit]:
    """A changed heading loses its closing hashes, or the line under it."""
    for number, (was, block) in enumerate(zip(lines.blocks, blocks, strict=True)):
        if was.heading and was != block:
            line, margin = line_span(article, number), lines.margins[number]
            if margin.label and (hashes := _CLOSING_HASHES.search(lines.texts[number], len(margin.text))):
                yield Edit(line.start + hashes.start(), line.end, "")
            elif not margin.label and not block.fixed and _is_underlined(lines, number):
                yield Edit(line.end, line_span(article, number + 1).end, "")


def _is_underlined(lines: Lines, number: int) -> bool:
    return number + 1 < len(lines.texts) and bool(_UNDERLINE.fullmatch(lines.texts[number + 1]))


def _apart(article: Article, lines: Lines, blocks: Sequence[Block], margins: list[Edit]) -> list[Edit]:
    """Markdown runs lines together unless an empty one parts them, and gives a heading only one."""
    starts = article.line_starts
    edits = {edit.start: edit for edit in margins}
    ends = list(_heading_ends(article, lines, blocks))
    gone = {edit.end for edit in ends if article.text[edit.start] == "\n"}

    def is_changed(number: int) -> bool:
        was, block = lines.blocks[number], blocks[number]
        return (was.heading, was.depth, was.quoted) != (block.heading, block.depth, block.quoted)

    above = 0
    for number in range(1, len(blocks)):
        if line_span(article, number).end in gone:
            continue
        start, block, before, above = starts[number], blocks[number], above, number
        if not (is_changed(before) or is_changed(number)):
            continue
        edit = edits.pop(start, Edit(start, start, ""))
        is_blank = any(lines.is_blank(at) and not is_changed(at) for at in (before, number))
        if block.continues and block.heading:
            edit = Edit(start - 1, edit.end, " ")
        elif not (block.continues or is_blank or (blocks[before].depth and block.label)):
            edit = replace(edit, text=">" * (block.quoted and blocks[before].quoted) + "\n" + edit.text)
        if edit.text or edit.start < edit.end:
            edits[start] = edit
    return sorted([*edits.values(), *ends], key=lambda edit: edit.start)
