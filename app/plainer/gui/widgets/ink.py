"""How marks and decisions are drawn. They are painted around the text, so the document never changes."""

from collections.abc import Iterator
from enum import Flag, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTextDocument

from plainer.gui import theme


class Ink(Flag):
    NONE = 0
    METAPHOR = auto()
    COMPLEX = auto()
    CHANGE = auto()
    PRESERVE = auto()
    CURRENT = auto()
    REPLACED = auto()
    KEPT = auto()
    EXPLAINED = auto()
    GAP = auto()
    SENTENCE = auto()
    ADDED = auto()
    DELETED = auto()
    IN_GAP = auto()
    MISSPELT = auto()
    ITEM = auto()


class Stroke(NamedTuple):
    start: int
    end: int
    ink: Ink


def boxes(document: QTextDocument, start: int, end: int) -> Iterator[QRectF]:
    """One rectangle for each line that the Qt positions from `start` to `end` touch."""
    block = document.findBlock(start)
    while block.isValid() and block.position() <= end:
        layout = block.layout()
        origin = document.documentLayout().blockBoundingRect(block).topLeft()
        first, last = max(start - block.position(), 0), min(end - block.position(), block.length() - 1)
        line = layout.lineForTextPosition(first)
        while line.isValid() and (first < last or start == end):
            stop = min(last, line.textStart() + line.textLength())
            left, right = sorted((_x(line.cursorToX(first)), _x(line.cursorToX(stop))))
            yield QRectF(origin.x() + left, origin.y() + line.y(), right - left, line.height())
            if stop >= last or line.lineNumber() + 1 == layout.lineCount():
                break
            first, line = stop, layout.lineAt(line.lineNumber() + 1)
        block = block.next()


def paint_under(painter: QPainter, box: QRectF, ink: Ink, colours: theme.Colours) -> None:
    for flag, colour in (
        (Ink.CHANGE, colours.change),
        (Ink.PRESERVE, colours.preserve),
        (Ink.SENTENCE, colours.selected),
        (Ink.ITEM, colours.item),
        (Ink.ADDED, colours.selected),
        (Ink.DELETED, colours.removed),
    ):
        if flag in ink:
            # An edge parts a word from the phrase around it, which may have the same fill.
            edge = QPen(QColor(colours.surface), 2) if Ink.IN_GAP in ink else QPen(Qt.PenStyle.NoPen)
            painter.setPen(edge)
            painter.setBrush(QColor(colour))
            reach = 2 if Ink.IN_GAP in ink else 1
            painter.drawRoundedRect(box.adjusted(-reach, 0, reach, 0), 3, 3)
            return


def paint_over(painter: QPainter, box: QRectF, ink: Ink, colours: theme.Colours) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    below = round(box.bottom())
    if Ink.REPLACED in ink:
        _tint_letters(painter, box, colours)
        _rule(painter, box, below - 0.5, QPen(QColor(colours.accent), 1, Qt.PenStyle.DotLine))
    if Ink.KEPT in ink:
        _rule(painter, box, below - 0.5, QPen(QColor(colours.muted), 1, Qt.PenStyle.DotLine))
    if Ink.EXPLAINED in ink:
        _rule(painter, box, below, QPen(QColor(colours.accent), 2, Qt.PenStyle.DashLine))
    if Ink.COMPLEX in ink:
        _rule(painter, box, below + 1, QPen(QColor(colours.complex), 2))
    if Ink.METAPHOR in ink:
        painter.setPen(QPen(QColor(colours.metaphor), 1.6))
        painter.drawPath(_wave(box.left(), box.right(), below + (5.5 if Ink.COMPLEX in ink else 2.5)))
    if Ink.MISSPELT in ink:
        # A wave already means a metaphor.
        painter.setPen(QPen(QColor(colours.misspelt), 3, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoints(
            [QPointF(x + 0.5, below + 0.5) for x in range(round(box.left()) + 1, round(box.right()), 5)]
        )
    if Ink.DELETED in ink:
        _rule(painter, box, round(box.center().y()) + 1.5, QPen(QColor(colours.text), 1))
    if Ink.GAP in ink:
        x = box.left()
        painter.setPen(QPen(QColor(colours.accent), 1.5))
        painter.drawPolyline([QPointF(x - 4, below + 2), QPointF(x, below - 3), QPointF(x + 4, below + 2)])
    if Ink.CURRENT in ink:
        painter.setPen(QPen(QColor(colours.accent), 2))
        painter.drawRoundedRect(box.adjusted(-2, -1, 2, 1), 4, 4)


def _x(answer: object) -> float:
    # PySide returns the pair (x, position) from cursorToX.
    return float(answer[0])  # type: ignore[index]


def _rule(painter: QPainter, box: QRectF, y: float, pen: QPen) -> None:
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    painter.drawLine(QPointF(round(box.left()), y), QPointF(round(box.right()), y))


def _wave(left: float, right: float, y: float) -> QPainterPath:
    path = QPainterPath(QPointF(left, y))
    halves = max(2, round((right - left) / 5))
    step = (right - left) / halves
    for half in range(halves):
        path.quadTo(left + (half + 0.5) * step, y + (3.5 if half % 2 else -3.5), left + (half + 1) * step, y)
    return path


def _tint_letters(painter: QPainter, box: QRectF, colours: theme.Colours) -> None:
    """The accent lies between the ink and the paper, so this blend changes the letters alone."""
    modes = QPainter.CompositionMode
    is_dark = colours is theme.DARK
    painter.setCompositionMode(modes.CompositionMode_Darken if is_dark else modes.CompositionMode_Lighten)
    painter.fillRect(box, QColor(colours.accent))
    painter.setCompositionMode(modes.CompositionMode_SourceOver)
