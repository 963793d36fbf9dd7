"""What is drawn beside the text: labels, and what sets quotations and notes apart."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextBlock

from plainer.article.structure import Block
from plainer.gui import theme
from plainer.gui.widgets.typesetting import Typesetter

_DRAWN_BULLETS = "•◦▪"


def paint_margin(
    painter: QPainter, shown: QTextBlock, block: Block, before: Block | None, typesetter: Typesetter
) -> None:
    """`before` is the line above, or None where `shown` is a later part of a long paragraph."""
    layout, style, pixels = shown.layout(), shown.blockFormat(), typesetter.pixels
    origin = shown.document().documentLayout().blockBoundingRect(shown).topLeft()
    if not layout.lineCount():
        return
    colours, first, last = theme.colours(), layout.lineAt(0), layout.lineAt(layout.lineCount() - 1)
    words = origin + QPointF(first.x(), first.y())
    left = words.x() - style.leftMargin() - style.textIndent()
    bottom, right = origin.y() + last.y() + last.height(), origin.x() + last.x() + last.width()
    # A rule that goes on from the line above crosses the gap to it.
    above = shown.document().documentLayout().blockBoundingRect(shown.previous()).bottom()
    if block.place == "box":
        top = above + 4 if before is None or (before.place == "box" and not before.fixed) else words.y() - 4
        painter.fillRect(
            QRectF(QPointF(left, top), QPointF(right + pixels * 0.7, bottom + 4)), QColor(colours.quiet)
        )
    if block.quoted:
        top = above if before is None or before.quoted else words.y()
        painter.fillRect(
            QRectF(left + 1, min(top, words.y()), 3, bottom - min(top, words.y())), QColor(colours.outline)
        )
    if before is None:
        return
    if block.place == "note" and before.place != "note":
        painter.fillRect(
            QRectF(left, round(words.y() - pixels * 0.8), 9 * pixels, 1), QColor(colours.outline)
        )
    colour = QColor(colours.muted if block.place == "note" else colours.text)
    baseline = words + QPointF(-typesetter.label_gap, first.ascent())
    if block.label and block.label in _DRAWN_BULLETS:
        _paint_bullet(painter, baseline + QPointF(-0.3 * pixels, -0.3 * pixels), block.label, pixels, colour)
    elif block.label:
        painter.setFont(font := typesetter.font_of(block))
        painter.setPen(colour)
        painter.drawText(
            baseline - QPointF(QFontMetricsF(font).horizontalAdvance(block.label), 0), block.label
        )


def _paint_bullet(painter: QPainter, centre: QPointF, bullet: str, pixels: int, colour: QColor) -> None:
    radius = 0.15 * pixels
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(colour)
    painter.setBrush(Qt.BrushStyle.NoBrush if bullet == "◦" else colour)
    if bullet == "▪":
        painter.fillRect(box, colour)
    else:
        painter.drawEllipse(box)
