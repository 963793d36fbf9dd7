"""An article as a word processor holds it, with structure in place of Markdown's marks and typed labels."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from plainer.article.article import Article
from plainer.article.edits import Edit, apply_edits
from plainer.article.list_labels import TYPED_LABEL, bullet_at, is_bullet
from plainer.article.mapper import EditMapper
from plainer.article.markdown import markdown_article
from plainer.article.structure import Block, Inline
from plainer.article.work import Work
from plainer.formats.word.pieces import PICTURE

_QUOTE_MARKS = re.compile(r"(?:[ \t]*>)+[ \t]*")
_HASHES = re.compile(r"[ \t]*#{1,6}[ \t]+")
_NOTE = re.compile(r"[ \t]*\[\^([^\]\s]+)\]:[ \t]*")
_AUTOLINK = re.compile(r"<([a-zA-Z][\w+.-]+:[^\s<>]*|[^\s<>@]+@[^\s<>]+)>")
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_TICK_BOXES = {"[ ]": "☐", "[x]": "☑", "[X]": "☑"}


def with_real_structure(work: Work) -> Work:
    is_markdown = work.source.format == "markdown"
    original, _ = _converted(work.source.article, is_markdown)
    current, steps = _converted(work.article, is_markdown)
    decisions = work.decisions
    for mapper in map(EditMapper, steps):
        decisions = tuple(each.at(mapper.index(each.start), mapper.index(each.end)) for each in decisions)
    return replace(work, source=replace(work.source, article=original), article=current, decisions=decisions)


def without_markup(article: Article, *, is_markdown: bool) -> Article:
    return _converted(article, is_markdown)[0]


def _converted(article: Article, is_markdown: bool) -> tuple[Article, list[list[Edit]]]:
    """Also gives the batches of edits that lead there."""
    if is_markdown:
        article = markdown_article(article.text)
    spans: defaultdict[int, list[Inline]] = defaultdict(list)
    line = 0
    for span in sorted(article.spans, key=lambda span: (span.start, -span.end)):
        while line + 1 < len(article.blocks) and article.line_starts[line + 1] <= span.start:
            line += 1
        spans[line].append(span)
    edits: list[Edit] = []
    blocks: list[Block] = []
    counts: dict[int, int] = {}
    for number, (start, text, block) in enumerate(article.lines()):
        margin, label = _margin(text, block, is_markdown)
        if is_markdown and text.strip():
            label = _counted(label, block.depth, counts)
        block = replace(block, label=block.label or label)
        own = [Edit(start, start + margin, "")] * bool(margin)
        own += _inline_edits(article.text, spans[number], is_markdown)
        if is_markdown and block.cell:
            own = _as_cells(article.text, own, start, start + len(text))
        ends = 0
        for edit in own:
            if edit.end > (done := edits[-1].end if edits else 0):
                edits.append(Edit(max(edit.start, done), edit.end, edit.text if edit.start >= done else ""))
                ends += edits[-1].text.count("\n")
        blocks.append(block)
        if block.cell:
            blocks += [replace(block, cell=block.cell._replace(column=at + 1)) for at in range(ends)]
    bare = Article(apply_edits(article.text, edits), tuple(blocks), tuple(_kept_spans(article, edits)))
    joins = list(_joins(bare, article)) if is_markdown else []
    return bare.edited(joins), [edits, joins]


def _margin(line: str, block: Block, is_markdown: bool) -> tuple[int, str]:
    """How much of a line's start only marks its part, and the label that is typed there."""
    quote = _QUOTE_MARKS.match(line) if block.quoted else None
    at = quote.end() if quote else 0
    if block.heading and (hashes := _HASHES.match(line, at)):
        return hashes.end(), ""
    if block.place == "note" and (note := _NOTE.match(line, at)):
        return note.end(), note[1]
    indent = len(line) - len(line[at:].lstrip())
    if block.depth and not (block.label or block.continues) and (typed := TYPED_LABEL.match(line, indent)):
        is_plain_bullet = is_bullet(typed["label"]) and typed["label"] not in "✓✔☐"
        return typed.end(), bullet_at(block.depth) if is_plain_bullet else typed["label"]
    return indent if is_markdown and (block.depth or block.continues) else at, ""


def _counted(label: str, depth: int, counts: dict[int, int]) -> str:
    """Markdown counts on from a list's first number, whatever the others are."""
    for deeper in [each for each in counts if each > depth or (each == depth and is_bullet(label))]:
        del counts[deeper]
    if not depth or not label[:-1].isdecimal():
        return label
    counts[depth] = counts[depth] + 1 if depth in counts else int(label[:-1])
    return f"{counts[depth]}{label[-1]}"


def _inline_edits(text: str, spans: list[Inline], is_markdown: bool) -> Iterator[Edit]:
    for span in spans:
        written = text[span.start : span.end]
        if span.kind == "picture" and (is_markdown or written == PICTURE):
            yield Edit(span.start, span.end, f"[Picture: {span.target}]" if span.target else "[Picture]")
        elif not is_markdown:
            continue
        elif span.kind == "markup":
            for line in re.finditer("[^\n]+", written):
                yield Edit(span.start + line.start(), span.start + line.end(), _meaning(line[0]))
        elif span.kind == "note mark":
            yield from (Edit(span.start, span.start + 2, ""), Edit(span.end - 1, span.end, ""))
        elif span.kind == "code" and re.fullmatch(r"\s*(```+|~~~+)[^`]*", written):
            yield Edit(span.start, span.end, "")
        elif (
            span.kind == "code" and (ticks := len(written) - len(written.lstrip("`"))) and written[-1] == "`"
        ):
            yield from (Edit(span.start, span.start + ticks, ""), Edit(span.end - ticks, span.end, ""))


def _meaning(markup: str) -> str:
    if markup.startswith("&"):
        return html.unescape(markup).replace("\n", " ")
    if link := _AUTOLINK.fullmatch(markup):
        return link[1]
    return " " if _LINE_BREAK.fullmatch(markup) else _TICK_BOXES.get(markup, "")


def _as_cells(text: str, edits: list[Edit], start: int, end: int) -> list[Edit]:
    """A row's edits, with a line end for each bar between two cells, and none of the spaces beside it."""
    made: list[Edit] = []
    for edit in edits:
        if bars := text[edit.start : edit.end].count("|") * (not text[edit.start : edit.end].strip("|> \t")):
            first = start + len(text[start : edit.start].rstrip())
            last = end - len(text[edit.end : end].lstrip())
            edit = Edit(first, last, "\n" * max(bars - (first == start) - (last == end), 0))
        if made and edit.start < made[-1].end:
            edit = replace(edit, start=min(made[-1].end, edit.end))
        made.append(edit)
    return made


def _kept_spans(article: Article, edits: list[Edit]) -> Iterator[Inline]:
    mapper = EditMapper(edits)
    for span in article.spans:
        if span.kind not in ("markup", "picture", "code"):
            kind = "raised" if span.kind == "note mark" else span.kind
            yield Inline(mapper.index(span.start), mapper.index(span.end), kind, span.target)


def _joins(bare: Article, written: Article) -> Iterator[Edit]:
    """Markdown's lines run on, unless they end in a break of their own. Empty lines only part blocks."""
    sources = written.text.split("\n")
    is_hard = iter(
        sources[number - 1].endswith(("  ", "\\"))
        for number, block in enumerate(written.blocks)
        if block.continues
    )
    last_filled = len(bare.text.rstrip())
    for start, line, block in bare.lines():
        is_soft = block.continues and not next(is_hard, True)
        if not line.strip() and not block.cell and start < last_filled:
            yield Edit(start, start + len(line) + 1, "")
        elif is_soft and line.strip():
            before = bare.text[bare.text.rfind("\n", 0, start - 1) + 1 : start - 1]
            if before.strip():
                yield Edit(start - 1, start, "" if before.endswith(" ") else " ")
