"""How the article's lines become Qt's blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from html import escape
from typing import NamedTuple

from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextOption,
)

from plainer.article.article import Article
from plainer.article.list_labels import TYPED_LABEL
from plainer.article.structure import NOT_PROSE, Block, Cell, Inline, InlineKind
from plainer.gui import theme

BREAK = "\u2029"
LONGEST_BLOCK = 2500
"""Qt lays out a whole block on every key, so a longer paragraph is shown as several, parted at a space."""

# In sizes of the type.
_HEADING_SIZES = {1: 1.4, 2: 1.2, 3: 1.08}
_IN_CELLS, _SMALLER = 0.94, 0.85
_INDENT = 1.8
_ANY_CELL = Cell(0, 0, 0)
_STAND_INS = {"\n": BREAK, "\r": " ", "\ufdd0": "\ufffd", "\ufdd1": "\ufffd", "\ufffc": "▣"}


class Setting(NamedTuple):
    """All that decides how one of Qt's blocks is laid out. Room is in sizes of the type."""

    block: Block
    typed_label: str = ""
    """A list's label that is part of the text, with the space around it."""
    above: float = 0
    below: float = 0
    is_blank: bool = False


SPARE = Setting(Block(), is_blank=True)
"""For a block that a table needs and that is no line of the article."""


def as_shown(text: str) -> str:
    """The same number of characters, without those that a QTextDocument would act upon."""
    for character, stand_in in _STAND_INS.items():
        text = text.replace(character, stand_in)
    return text


def folds(shown: str, start: int, end: int) -> Iterator[int]:
    """The spaces to show as breaks, in the blocks that `start` to `end` touches."""
    position = shown.rfind(BREAK, 0, start) + 1
    while position <= end:
        stop = shown.find(BREAK, position)
        stop = len(shown) if stop < 0 else stop
        while stop - position > LONGEST_BLOCK:
            near, far = position + LONGEST_BLOCK // 3, position + LONGEST_BLOCK * 3 // 4
            space = shown.rfind(". ", near, far) + 1 or shown.find(" ", far, stop)
            if space < 0:
                break
            yield space
            position = space + 1
        position = stop + 1


def folded(shown: str) -> str:
    cuts = [-1, *folds(shown, 0, len(shown)), len(shown)]
    return BREAK.join(shown[cuts[number] + 1 : cuts[number + 1]] for number in range(len(cuts) - 1))


class Typesetter:
    def __init__(self, pixels: int) -> None:
        self.pixels = pixels
        self.colours = theme.colours()
        self.label_gap = 0.45 * pixels
        self._paragraphs = lru_cache(maxsize=500)(self._paragraph_format)
        self._letters = lru_cache(maxsize=50)(self._letter_format)
        self._spans = lru_cache(maxsize=500)(self._span_format)

    def font_of(self, block: Block) -> QFont:
        return theme.reading_font(self._size(block), bold=bool(block.heading))

    def set(self, shown: QTextBlock, setting: Setting, spans: Sequence[Inline]) -> None:
        """The spans are in Qt's positions, and may reach outside the block."""
        cursor = QTextCursor(shown)
        if shown.blockFormat() != (wanted := self._paragraphs(setting)):
            cursor.setBlockFormat(wanted)
        letters = self._letters(setting.block)
        if not spans and all(run.format == letters for run in shown.textFormats()):
            return
        start, end = shown.position(), shown.position() + shown.length() - 1
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(letters)
        for span in spans:
            cursor.setPosition(max(span.start, start))
            cursor.setPosition(min(span.end, end), QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(self._spans(span.kind, span.target))

    def _size(self, block: Block) -> int:
        small = _SMALLER if block.place == "note" else _IN_CELLS if block.cell else 1
        return round(self.pixels * _HEADING_SIZES.get(block.heading, small))

    def _paragraph_format(self, setting: Setting) -> QTextBlockFormat:
        block, pixels, style = setting.block, self.pixels, QTextBlockFormat()
        heights = QTextBlockFormat.LineHeightTypes
        if setting.is_blank:
            # Paragraphs already stand apart, so an empty line between them needs next to no room.
            style.setLineHeight(round(pixels * 0.25), heights.FixedHeight.value)
            return style
        is_close = block.heading or block.place == "note" or (block.cell and block.fixed)
        style.setLineHeight(round(pixels * (0.3 if is_close else 0.52)), heights.LineDistanceHeight.value)
        style.setTopMargin(round(pixels * setting.above))
        style.setBottomMargin(round(pixels * setting.below))
        metrics, step = QFontMetricsF(self.font_of(block)), _INDENT * pixels
        label = metrics.horizontalAdvance(block.label) + self.label_gap if block.label else 0
        if setting.typed_label:
            before, tab, after = setting.typed_label.rpartition("\t")
            label = max(step, metrics.horizontalAdvance(before) + self.label_gap) if tab else 0
            style.setTabPositions([QTextOption.Tab(label, QTextOption.TabType.LeftTab)] if tab else [])
            indent = label + metrics.horizontalAdvance(after)
            style.setTextIndent(-indent)
            indent += 0.8 * pixels * block.depth
        elif block.heading and not block.depth:
            indent = label
        else:
            depth = block.depth + (block.place == "note") or bool(block.label)
            indent = depth * step + max(label - step, 0)
        style.setLeftMargin(indent + pixels * (1.1 * block.quoted + 0.7 * (block.place == "box")))
        style.setRightMargin(0.7 * pixels * (block.place == "box"))
        return style

    def _letter_format(self, block: Block) -> QTextCharFormat:
        style = QTextCharFormat()
        if block.heading:
            style.setFontWeight(QFont.Weight.Bold)
        if self._size(block) != self.pixels:
            style.setProperty(QTextFormat.Property.FontPixelSize, self._size(block))
        return style

    def _span_format(self, kind: InlineKind, target: str) -> QTextCharFormat:
        style, heights = QTextCharFormat(), QTextCharFormat.VerticalAlignment
        if kind == "bold":
            style.setFontWeight(QFont.Weight.Bold)
        elif kind == "italic":
            style.setFontItalic(True)
        elif kind in ("raised", "note mark", "lowered"):
            style.setVerticalAlignment(
                heights.AlignSubScript if kind == "lowered" else heights.AlignSuperScript
            )
        elif kind == "link":
            # Blue letters already mean a replaced word.
            style.setFontUnderline(True)
            style.setUnderlineColor(QColor(self.colours.accent))
        if kind in NOT_PROSE:
            style.setForeground(QColor(self.colours.faint if kind == "markup" else self.colours.muted))
        if kind in ("link", "picture"):
            style.setToolTip(f"<qt>{escape(target[:300] or kind.capitalize())}</qt>")
        return style


def setting_of(article: Article, number: int, start: int, end: int) -> Setting:
    """For the line of this number, or the part of it from `start` to `end`."""
    text, block = article.text, article.blocks[number]
    before = article.blocks[number - 1] if number else None
    following = article.blocks[number + 1] if number + 1 < len(article.blocks) else None
    line_start = article.line_starts[number]
    label = TYPED_LABEL.match(text, line_start) if block.depth and not block.label else None
    typed = label[0] if label and start == line_start else ""
    if block.depth and not (block.label or label) and text[line_start : line_start + 1] in (" ", "\t", ">"):
        block = replace(block, depth=0)  # The text holds its own indent.
    if text[end : end + 1] == " " or (following and following.continues):
        below = 0.0
    elif following and following.cell and not (block.cell or block.fixed):
        below = 0.0  # The rule under the head of a table in Markdown.
    elif block.cell:
        below = 0.0 if block.fixed or not following or following.cell != block.cell else 0.3
    elif block.heading:
        below = 0.6
    else:
        is_in_run = following and (
            (block.depth and following.depth) or block.place == "note" == following.place
        )
        below = 0.15 if is_in_run else 0.85
    above = 0.0
    if before and start == line_start and not block.continues and not block.cell:
        opens_notes = block.place == "note" != before.place
        above = 2.2 if opens_notes else 1.2 if block.heading or block.place == "box" != before.place else 0.0
    is_blank = start == end and following is not None and not (block.label or block.cell)
    # Every cell is set alike, so the formats can be shared.
    return Setting(replace(block, cell=_ANY_CELL) if block.cell else block, typed, above, below, is_blank)


def blocks(document: QTextDocument, start: int, end: int) -> Iterator[QTextBlock]:
    block = document.findBlock(start)
    while block.isValid() and block.position() <= end:
        yield block
        block = block.next()


def text_between(document: QTextDocument, start: int, end: int) -> str:
    """A cursor would not do: in a table, it selects whole cells."""
    origin = document.findBlock(start).position()
    units = BREAK.join(block.text() for block in blocks(document, start, end)).encode(
        "utf-16-le", "surrogatepass"
    )
    return units[2 * (start - origin) : 2 * (end - origin)].decode("utf-16-le", "surrogatepass")
