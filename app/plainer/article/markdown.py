"""The structure of Markdown, and of plain text, which often borrows from it. The text keeps its markup."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from plainer.article.article import Article
from plainer.article.list_labels import TYPED_LABEL
from plainer.article.markdown_spans import markdown_parser, spans_in, spans_in_html
from plainer.article.structure import Block, Cell, Inline, InlineKind

if TYPE_CHECKING:
    from markdown_it.token import Token
    from markdown_it.utils import EnvType

_PLAIN = Block()
_INLINE_SIGN = re.compile(r"[*_`<\\~{]|\][(\[:]|\[[!^]|&#?\w{1,32};")
_PROSE_START = re.compile(r" {0,3}[^\s#>+=|:\ufeff-]")
_FRONT_MATTER = re.compile(
    r"\s*+(?:---[ \t]*\n(?=(?:\s*+#.*\n)*+\s*+[\w\"'-]+:\s)(?s:.*?)\n(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?s:.*?)\n\+\+\+)[ \t]*(?=\n|\Z)"
)
_CELL = re.compile(r"(?:\\.|[^|])+")
_QUOTE_MARKS = re.compile(r"[\s>]*")
_YEAR = re.compile(r"\s*\d{4,}[.)]")
_CODE_SIGN = re.compile(r"[{}=\\]|\w\((?!s\))|[a-z]_[a-z]|^\s*[$#<]|\s--?[a-z]|\);", re.MULTILINE)
_PROSE_SIGN = re.compile(
    r"^\W*[A-Z]|[a-z][.,;!?][\"”’)]*(?:\s|$)|\b(?:the|an?|of|to|and|was|were|will|are)\s"
)


def markdown_article(text: str, *, indented_code: bool = True) -> Article:
    """The text is kept as it is, whatever its line ends.

    Turn `indented_code` off for text that may not be Markdown. An indent then makes code only of what does
    not read as prose, each line is a paragraph of its own, and a list may have any usual label.
    """
    if not indented_code and not _INLINE_SIGN.search(text) and all(map(_is_ordinary, text.splitlines())):
        return Article(text)
    parsed = re.sub("\r(?!\n)", "\n", text).replace("\r", " ")
    reader = _Reader(" " + parsed[1:] if parsed.startswith("\ufeff") else parsed, indented_code)
    blocks = (
        block
        for block, start in zip(reader.blocks, reader.starts, strict=False)
        if not start or text[start - 1] == "\n"
    )
    spans = (span for span in reader.spans if span.start < span.end)
    ordered = sorted(spans, key=lambda span: (span.start, span.end, span.kind))
    return Article(text, tuple(blocks), tuple(ordered))


def _is_ordinary(line: str) -> bool:
    return not line.strip() or bool(_PROSE_START.match(line) and not TYPED_LABEL.match(line))


class _Reader:
    def __init__(self, text: str, is_markdown: bool) -> None:
        self._is_markdown = is_markdown
        self._lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self.blocks = [_PLAIN] * len(self._lines)
        self.spans: list[Inline] = []
        self._unread = set(range(len(self._lines)))
        self._definitions: EnvType = {}
        self._tables = -1
        if front := _FRONT_MATTER.match(text):
            text = "\n" * front[0].count("\n") + text[front.end() :]
        self._read(markdown_parser().parse(text, self._definitions))
        # What is left is front matter, rules, underlines and the definitions of links.
        for number in self._unread:
            self._mark(number, 0, len(self._lines[number]), "markup")
            if number - 1 in self._unread and self._lines[number].strip() and self._lines[number - 1].strip():
                self.blocks[number] = Block(continues=True)

    def _read(self, tokens: list[Token]) -> None:
        around, row = [_PLAIN], 0
        for token in tokens:
            block, lines = around[-1], range(*token.map or (0, 0))
            if token.nesting > 0:
                around.append(_inside(token, block))
            elif token.nesting < 0:
                around.pop()
            if token.type == "table_open":
                self._tables, row = self._tables + 1, 0
            elif token.type == "tr_open":
                self._read_row(lines[0], replace(block, cell=Cell(self._tables, row, 0)))
                row += 1
            elif token.type in ("inline", "html_block") and block.place != "cell":
                self._read_prose(lines, token.content.split("\n"), block, is_html=token.type != "inline")
            elif token.type in ("fence", "code_block"):
                self._read_code(lines, token, block)

    def _read_prose(self, lines: range, contents: list[str], block: Block, *, is_html: bool = False) -> None:
        """`contents` are the lines without the marks of their lists, quotations and headings."""
        shown = []
        # markdown-it trims a paragraph of lines that hold only a no-break space.
        filled = iter(content for each in contents if (content := each.strip()))
        for number in lines:
            line = self._lines[number]
            content = next(filled, "") if line.strip().strip("> ") else ""
            start = line.rfind(content)
            if start < 0 or (not self._is_markdown and _YEAR.match(line)):
                start, content, block = 0, line, block if start < 0 else _PLAIN
            own = replace(block, continues=True) if number > lines[0] else block
            if not (self._is_markdown or block.heading):
                if label := TYPED_LABEL.match(content):
                    own = replace(block, depth=block.depth + 1 if block.depth else 1)
                    start, content = start + label.end(), content[label.end() :]
                elif number > lines[0]:
                    before = self.blocks[number - 1]
                    goes_on = before != _PLAIN and (start > 0 or content[:1].islower())
                    own = replace(before, continues=True) if goes_on else _PLAIN
            self._claim(number, own)
            self._mark(number, 0, start, "markup")
            self._mark(number, start + len(content), len(line), "markup")
            shown.append((" " * start + content).ljust(len(line)))
        text = "\n".join(shown)
        inner = text.lstrip()
        spans = spans_in_html(inner) if is_html else spans_in(inner, self._definitions)
        self._add(spans, self.starts[lines[0]] + len(text) - len(inner))

    def _read_row(self, number: int, block: Block) -> None:
        line = self._lines[number]
        self._claim(number, block)
        marks = _QUOTE_MARKS.match(line)
        done = 0
        for cell in _CELL.finditer(line, marks.end() if marks else 0):
            self._mark(number, done, cell.start(), "markup")
            self._add(spans_in(cell[0], self._definitions), self.starts[number] + cell.start())
            done = cell.end()
        self._mark(number, done, len(line), "markup")

    def _read_code(self, lines: range, token: Token, block: Block) -> None:
        # In plain text, a row of tildes is more often a divider than a fence.
        is_fence = token.markup.startswith("`") or bool(token.info.strip())
        is_closed = len(lines) > 1 and token.markup in self._lines[lines[-1]]
        is_sure = self._is_markdown or (is_fence and is_closed)
        for is_filled, group in groupby(lines, key=lambda number: bool(self._lines[number].strip())):
            numbers = list(group)
            contents = [self._lines[number] for number in numbers]
            if is_filled and not is_sure and reads_as_prose("\n".join(contents)):
                self._read_prose(range(numbers[0], numbers[-1] + 1), contents, block)
                continue
            for number in numbers:
                self._claim(number, replace(block, continues=number > numbers[0]))
                is_divider = not is_sure and not self._lines[number].strip("~` ")
                self._mark(number, 0, len(self._lines[number]), "markup" if is_divider else "code")

    def _claim(self, number: int, block: Block) -> None:
        self._unread.discard(number)
        self.blocks[number] = block

    def _mark(self, number: int, start: int, end: int, kind: InlineKind) -> None:
        piece = self._lines[number][start:end]
        if stripped := piece.strip():
            start += self.starts[number] + len(piece) - len(piece.lstrip())
            self.spans.append(Inline(start, start + len(stripped), kind))

    def _add(self, spans: list[Inline], origin: int) -> None:
        self.spans.extend(_moved(spans, origin))


def _moved(spans: list[Inline], origin: int) -> Iterator[Inline]:
    return (Inline(origin + span.start, origin + span.end, span.kind, span.target) for span in spans)


def _inside(token: Token, block: Block) -> Block:
    match token.type:
        case "heading_open":
            return replace(block, heading=int(token.tag[1]))
        case "list_item_open":
            return replace(block, depth=block.depth + 1)
        case "blockquote_open":
            return replace(block, quoted=True)
        case "table_open":
            return replace(block, place="cell")
        case "footnote_reference_open":
            return replace(block, place="note")
    return block


def reads_as_prose(text: str) -> bool:
    has_few_signs = len(_CODE_SIGN.findall(text)) * 25 <= len(text.split())
    return has_few_signs and bool(_PROSE_SIGN.search(text) or TYPED_LABEL.match(text))
