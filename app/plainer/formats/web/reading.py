"""Reads a tree of HTML as a browser shows it: a line for each paragraph, heading, list item and cell."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from plainer.article.article import Article
from plainer.article.list_labels import TYPED_LABEL, bullet_at, is_bullet, numeral
from plainer.article.structure import Block, Cell
from plainer.formats.lines import Line, Looks, article_of
from plainer.formats.symbols import as_drawn
from plainer.formats.web.looks import block_inside, drop_capital, is_unseen, looks_inside
from plainer.formats.web.tables import grid_of
from plainer.formats.web.tree import Node, parse_html

_BLOCKS = frozenset(
    {"address", "article", "aside", "blockquote", "body", "details", "div", "footer", "header", "main"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "hr", "p", "pre", "section", "summary", "figcaption", "figure"}
    | {"dd", "dl", "dt", "li", "ol", "ul", "caption", "table", "td", "th", "tr", "fieldset", "form", "legend"}
    | {"center", "dialog"}
)
_NUMBERINGS = {
    **{"decimal": "1", "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"},
    **{"lower-roman": "i", "upper-roman": "I", "disc": "", "circle": "", "square": ""},
}
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")


class PlacedLine(NamedTuple):
    line: Line
    within: tuple[Node, ...]
    """The elements around its first words, outermost first."""


@dataclass(slots=True)
class _List:
    numbering: str = ""
    number: int = 1
    step: int = 1


@dataclass(frozen=True, slots=True)
class _Setting:
    """What an element passes on to those inside it."""

    block: Block = field(default_factory=Block)
    looks: Looks = field(default_factory=dict)
    items: _List = field(default_factory=_List)
    keeps_lines: bool = False
    font: str = ""


def html_article(html: str) -> Article:
    return tree_article(parse_html(html))


def tree_article(root: Node) -> Article:
    return article_of(line for line, _ in lines_of(root))


def lines_of(root: Node) -> list[PlacedLine]:
    reader = _Reader()
    reader.read(root, _Setting())
    reader.end_line()
    return reader.lines


class _Reader:
    def __init__(self) -> None:
        self.lines: list[PlacedLine] = []
        self._line = Line()
        self._within: list[Node] = []
        self._cells: dict[Node, Cell] = {}
        self._tables = 0
        self._label = self._capital = self._spoken_twice = ""
        self._is_after_break = False

    def read(self, node: Node, outer: _Setting) -> None:
        if is_unseen(node) or (node.tag == "button" and not self._is_in_title(outer)):
            return
        if node.style.get("mso-list") == "ignore":
            # Word types a list's bullets and numbers out, in spans that it marks as not part of the text.
            self._label = "".join(node.text.split())
        elif node.tag == "br":
            had_words = bool(self._line.runs)
            self.end_line()
            self._is_after_break = had_words
        elif (node.tag in _BLOCKS or node.tag == "img") and (letter := drop_capital(node)):
            self._capital = letter
        else:
            self._read_inside(node, self._setting(node, outer))

    def end_line(self) -> None:
        line, self._line, self._is_after_break = self._line, Line(), False
        block = line.block
        is_labelled_in_text = block.depth and not block.label and self.lines[-1].within[-1].tag != "li"
        if is_labelled_in_text and (typed := TYPED_LABEL.match(line.text)):
            line.drop_first(typed.end())
            line.block = replace(block, label=_label(typed["label"], block.depth))

    def _read_inside(self, node: Node, setting: _Setting) -> None:
        is_block = node.tag in _BLOCKS
        if is_block:
            self.end_line()
        self._within.append(node)
        is_first = not self._line.runs
        marks = "“”" if sum(each.tag == "q" for each in self._within[-9:]) == 1 else "‘’"
        is_quotation = node.tag == "q" and not node.text.lstrip().startswith(tuple("\"'“‘«"))
        for child in (marks[0], *node.children, marks[1]) if is_quotation else node.children:
            if isinstance(child, Node):
                self.read(child, setting)
            else:
                self._write(child, setting)
        self._within.pop()
        if is_first and node.get("aria-hidden") == "true" and len(letter := self._line.text) < 3:
            self._spoken_twice = letter
        if is_block:
            self.end_line()
        if node.tag == "li":
            self._label = ""

    def _setting(self, node: Node, outer: _Setting) -> _Setting:
        block, items = block_inside(node, outer.block), outer.items
        if node.tag in ("ol", "ul"):
            is_reversed = "reversed" in node.attributes
            first = sum(each.tag == "li" for each in node.elements()) if is_reversed else 1
            numbering = _numbering(node, "1" if node.tag == "ol" else "")
            items = _List(numbering, _number(node.get("start"), first), -1 if is_reversed else 1)
        elif node.tag == "li":
            number, numbering = _number(node.get("value"), items.number), _numbering(node, items.numbering)
            self._label = f"{numeral(number, numbering)}." if numbering else bullet_at(block.depth)
            items.number = number + items.step
        elif node.tag == "table" and block.cell is None and (grid := grid_of(node)):
            self._cells |= {cell: Cell(self._tables, *place) for cell, place in grid.items()}
            self._tables += 1
        elif node in self._cells:
            block = replace(block, place="cell", cell=self._cells[node])
        spaces, font = node.style.get("white-space"), node.style.get("font-family")
        keeps_lines = (
            spaces.startswith(("pre", "break")) if spaces else outer.keeps_lines or node.tag == "pre"
        )
        font = font.partition(",")[0].strip("\"' ") if font else outer.font
        return _Setting(block, looks_inside(node, outer.looks), items, keeps_lines, font)

    def _write(self, text: str, setting: _Setting) -> None:
        text = as_drawn(text, setting.font)
        for number, words in enumerate(text.split("\n") if setting.keeps_lines else [text]):
            if number:
                self.end_line()
            if self._line.runs or words.strip():
                self._write_words(words, setting)

    def _write_words(self, words: str, setting: _Setting) -> None:
        block, looks = setting.block, setting.looks
        if self._spoken_twice:
            words, self._spoken_twice = words.removeprefix(self._spoken_twice), ""
        if "note mark" in looks and any("mso" in each.get("class").lower() for each in self._within[-4:]):
            words = words.strip("[]")
        if self._capital:
            is_word = self._capital[-1] in "AIO" and words[0] in " \xa0"
            words, self._capital = self._capital + " " * is_word + words.lstrip(), ""
        if self._line.runs:
            self._line.write(words, looks)
        elif block.place == "note" and "note mark" in looks and not self._is_after_break:
            self._label += words.strip()
        elif words.strip():
            self._start_line(block)
            if "code" in looks and setting.keeps_lines:
                self._line.runs.append((words, looks))
            else:
                self._line.write(words, looks)

    def _start_line(self, block: Block) -> None:
        label, self._label = self._label, ""
        if label and block.place != "note":
            depth = 0 if block.heading else block.depth or 1
            block, label = replace(block, depth=depth), _label(label, depth)
        self._line.block = replace(block, label=label, continues=self._is_after_break)
        self.lines.append(PlacedLine(self._line, tuple(self._within)))

    def _is_in_title(self, setting: _Setting) -> bool:
        return bool(setting.block.heading) or any(node.tag in ("summary", "dt") for node in self._within[-3:])


def _label(typed: str, depth: int) -> str:
    return bullet_at(depth) if is_bullet(typed) else typed


def _numbering(node: Node, otherwise: str) -> str:
    named = node.style.get("list-style-type") or node.style.get("list-style", "").partition(" ")[0]
    return _NUMBERINGS.get(named, node.get("type") if node.get("type") in tuple("1aAiI") else otherwise)


def _number(written: str, otherwise: int) -> int:
    return int(written) if _WHOLE_NUMBER.fullmatch(written.strip()) else otherwise
