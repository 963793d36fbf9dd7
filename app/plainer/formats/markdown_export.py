"""An article as Markdown."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from urllib.parse import quote

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.formatting.markdown_emphasis import with_marks
from plainer.article.formatting.stretches import EMPHASES, Emphasis, marked_pairs
from plainer.article.glossary import GLOSSARY_TITLE
from plainer.article.list_labels import TYPED_LABEL, is_bullet
from plainer.article.mapper import EditMapper, move_span
from plainer.article.markdown_spans import spans_in
from plainer.article.source import clean_text
from plainer.article.structure import NOT_PROSE, InlineKind
from plainer.article.work import Work
from plainer.formats.decoding import as_saved, encoded_like
from plainer.formats.lines import Line, Run, article_of, lines_in, nested, table_of, table_rows
from plainer.formats.text_export import with_glossary

_MARKUP = re.compile(r"[\\`*_\[\]<>~|]|&(?=#?\w{1,32};)")
_LINE_MARKUP = re.compile(r"^(\d{1,9}(?=[.)]\s)|(?=[#=+-]))")
_NUMBER = re.compile(r"\d{1,9}[.)]")
_ORDER: tuple[InlineKind, ...] = (
    "link",
    "bold",
    "italic",
    "note mark",
    "raised",
    "lowered",
    "code",
    "picture",
)
_TAGS = {"bold": "strong", "italic": "em", "raised": "sup", "lowered": "sub", "note mark": "sup"}


def markdown_file(work: Work) -> bytes:
    """Markdown that came from a file keeps that file's encoding and line ends."""
    text, came = as_markdown(work), work.source.document if work.source.format == "markdown" else b""
    if not came:
        return text.replace("\n", os.linesep).encode("utf-8", "replace")
    if text == work.original:
        return came
    # Files that have been through several editors mix their line ends.
    lines = re.findall(r"(?<![^\r\n])([^\r\n]*)(\r\r\n|\r\n|\r|\n)", as_saved(came, work.source.name))
    ends = {clean_text(line): end for line, end in reversed(lines)}
    usual = lines[0][1] if lines else os.linesep
    *ended, last = text.split("\n")
    return encoded_like("".join(line + ends.get(line, usual) for line in ended) + last, came)


def as_markdown(work: Work) -> str:
    """An article that came as Markdown keeps its markup. In any other, what only looks like it is escaped."""
    text = work.text
    if work.source.format != "markdown":
        text = markdown_of(work.article, has_own_markup=work.source.format == "text") + "\n"
    entries = [f"- **{_escaped(entry.term)}**: {_escaped(entry.meaning)}" for entry in work.glossary]
    return with_glossary(text, f"## {GLOSSARY_TITLE}", entries)


def markdown_of(article: Article, *, has_own_markup: bool = False) -> str:
    if has_own_markup:
        # What is left of the emphasis was set in Plainer, and has no marks yet.
        marked = (each for each in article.spans if each.kind in EMPHASES)
        edges = {(opener.end, closer.start) for opener, closer in marked_pairs(article.spans, marked)}
        spans = (
            each for each in article.spans if each.kind not in EMPHASES or (each.start, each.end) not in edges
        )
        article = replace(article, spans=tuple(spans))
    return "".join(_Writer(lines_in(article), has_own_markup).pieces()).lstrip("\n")


class _Writer:
    def __init__(self, lines: list[Line], has_own_markup: bool) -> None:
        self._lines = lines
        self._has_own_markup = has_own_markup
        self._notes = {line.block.label for line in lines if line.block.place == "note"}
        self._indents: list[tuple[int, int]] = []
        """Each open list's depth, and the width of its label."""

    def pieces(self) -> Iterator[str]:
        for (table, is_own, is_code), group in groupby(self._lines, key=self._kind):
            lines = list(group)
            if table is not None:
                yield "\n\n" + self._table(lines)
            elif is_own:
                yield "\n\n" + "\n".join(map(_as_typed, lines))
            elif is_code:
                code = "\n".join(line.text for line in lines)
                yield f"\n\n{_fence(code, 3)}\n{code}\n{_fence(code, 3)}"
            else:
                yield from self._paragraphs([line for line in lines if line.text.strip()])

    def _kind(self, line: Line) -> tuple[int | None, bool, bool]:
        is_own = self._has_own_markup and not line.block.label and _is_markdown_already(line)
        is_code = bool(line.runs) and all("code" in looks for _, looks in line.runs) and not line.block.depth
        return table_of(line), is_own, is_code

    def _paragraphs(self, lines: list[Line]) -> Iterator[str]:
        for before, line in zip([None, *lines], lines, strict=False):
            block = line.block
            marker, words = self._marker(line), _LINE_MARKUP.sub(r"\1\\", self._words(line))
            margin = "> " * block.quoted
            if before and block.continues:
                yield f" {words}" if block.heading else f"  \n{margin}{marker}{words}"
                continue
            # A numbered list may begin straight after a line only if it begins at 1.
            needs_gap = _NUMBER.fullmatch(block.label) and block.label[:-1] != "1"
            above = before.block.depth if before else 0
            is_tight = above and block.depth and block.label and (above >= block.depth or not needs_gap)
            gap = "\n" if is_tight else "\n>\n" if before and before.block.quoted and block.quoted else "\n\n"
            yield gap + margin + marker + words

    def _marker(self, line: Line) -> str:
        block, label = line.block, _escaped(line.block.label)
        deepest = block.depth - bool(label)
        self._indents = [each for each in self._indents if each[0] <= deepest]
        indent = " " * sum(width for _, width in self._indents)
        if block.place == "note":
            return f"[^{label}]: " if label else "    " * any(self._notes)
        if block.heading:
            return f"{'#' * min(block.heading, 6)} {label} ".replace("  ", " ")
        if not label:
            return indent
        # Markdown's own labels are bullets and numbers, so any other follows a bullet.
        own = f"{label} " if _NUMBER.fullmatch(label) else "- "
        self._indents.append((block.depth, len(own)))
        return indent + own + ("" if is_bullet(block.label) or own != "- " else f"{label} ")

    def _table(self, lines: list[Line]) -> str:
        rows = [["<br>".join(map(self._cell_line, cell)) for cell in row] for row in table_rows(lines)]
        rows.insert(1, ["---"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _cell_line(self, line: Line) -> str:
        return f"{_escaped(line.block.label)} {self._words(line)}".strip()

    def _words(self, line: Line) -> str:
        if self._has_own_markup and line.has_markup:
            return _typed_words(line).strip(" \t")
        runs: list[Run] = [
            (text, {"code": ""})
            if "code" in looks
            else (_escaped(text), {"note mark": looks["note mark"]} if "note mark" in looks else looks)
            for text, looks in line.runs
        ]
        for at, ((text, looks), (_, following)) in enumerate(pairwise(runs)):
            if (
                text.endswith("!") and "link" in following and "link" not in looks
            ):  # Or it would be a picture.
                runs[at] = text[:-1] + "\\!", looks
        words = nested(runs, _ORDER, partial(self._wrapped, stars=True))
        # Stars make no emphasis between some letters and signs, as in **Note:**this.
        read = {
            at
            for span in spans_in(words, {})
            if span.kind in NOT_PROSE
            for at in range(span.start, span.end + 1)
        }
        if any(sign == "*" and at not in read for at, sign in enumerate(words)):
            words = nested(runs, _ORDER, partial(self._wrapped, stars=False))
        return words.strip(" \t")

    def _wrapped(self, kind: InlineKind, target: str, text: str, *, stars: bool) -> str:
        if kind == "link":
            return f"[{text}]({quote(target, safe='%/:?#@!$&*+,;=~')})" if target else text
        if kind == "code":
            gap = " " * ("`" in text)
            return f"{_fence(text, 1)}{gap}{text}{gap}{_fence(text, 1)}"
        if kind == "picture":
            return text.replace("\ufffc", _escaped(f"[Picture: {target}]" if target else "[Picture]"))
        if kind == "note mark" and text in self._notes:
            return f"[^{text}]"
        if stars and kind in ("bold", "italic"):
            return f"**{text}**" if kind == "bold" else f"*{text}*"
        return f"<{_TAGS[kind]}>{text}</{_TAGS[kind]}>"


def _is_markdown_already(line: Line) -> bool:
    is_in_backticks = any("code" in looks and text.lstrip().startswith("`") for text, looks in line.runs)
    return line.has_markup or is_in_backticks or (line.block.continues and line.text[:1].isspace())


def _as_typed(line: Line) -> str:
    text = _typed_words(line)
    label = TYPED_LABEL.match(text) if line.block.depth else None
    if label and is_bullet(label["label"]):
        return f"{text[: label.start('label')]}- {text[label.end() :]}"
    if label and not _NUMBER.fullmatch(label["label"]):
        return f"{text[: label.start('label')]}- {text.lstrip()}"
    is_unmarked = line.block.heading and not text.lstrip().startswith("#")
    return f"{'#' * min(line.block.heading, 6)} {text}" if is_unmarked else text


def _typed_words(line: Line) -> str:
    """Plain text's own emphasis, links and lists stand, but what looks like HTML stays text."""
    runs = [(text if "code" in looks else text.replace("<", "\\<"), looks) for text, looks in line.runs]
    article = Article("".join(text for text, _ in runs))
    label = TYPED_LABEL.match(article.text) if line.block.depth and not line.block.label else None
    spans = [each for each in article_of([Line(runs=runs)]).spans if each.kind in EMPHASES]
    spans = [each.at(max(each.start, label.end() if label else 0), each.end) for each in spans]
    while spans:
        span = spans.pop()
        kind: Emphasis = "bold" if span.kind == "bold" else "italic"
        if span.start < span.end:
            article, edits = with_marks(article, Span(span.start, span.end), kind, on=True)
            spans = list(EditMapper(edits).carry(spans, move_span))
    return article.text


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
