"""How the article's lines become Qt's blocks."""

from collections.abc import Container, Iterator

from PySide6.QtGui import QFont, QTextBlock, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

BREAK = "\u2029"
LONGEST_BLOCK = 2500
"""Qt lays out a whole block on every key, so a longer paragraph is shown as several, parted at a space."""


def as_shown(text: str) -> str:
    """The same number of characters, without those that a QTextDocument would act upon."""
    for character, stand_in in (("\n", BREAK), ("\r", " "), ("\ufdd0", "\ufffd"), ("\ufdd1", "\ufffd")):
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
        heights = QTextBlockFormat.LineHeightTypes
        self._part = QTextBlockFormat()
        self._part.setLineHeight(round(pixels * 0.52), heights.LineDistanceHeight.value)
        self._paragraph = QTextBlockFormat(self._part)
        self._paragraph.setBottomMargin(round(pixels * 0.85))
        # Paragraphs already stand apart, so an empty line between them needs next to no room.
        self._empty = QTextBlockFormat()
        self._empty.setLineHeight(round(pixels * 0.25), heights.FixedHeight.value)
        self._bold = QTextCharFormat()
        self._bold.setFontWeight(QFont.Weight.Bold)

    def set(self, block: QTextBlock, *, is_folded: bool, headings: Container[str]) -> None:
        if is_folded:
            wanted = self._part
        else:
            wanted = self._empty if block.length() == 1 and block.next().isValid() else self._paragraph
        cursor = QTextCursor(block)
        if block.blockFormat() != wanted:
            cursor.setBlockFormat(wanted)
        is_heading = block.length() > 1 and block.text() in headings
        weights = [run.format.fontWeight() for run in block.textFormats()]
        if any((weight == QFont.Weight.Bold) != is_heading for weight in weights):
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(self._bold if is_heading else QTextCharFormat())


def blocks(document: QTextDocument, start: int, end: int) -> Iterator[QTextBlock]:
    block = document.findBlock(start)
    while block.isValid() and block.position() <= end:
        yield block
        block = block.next()
