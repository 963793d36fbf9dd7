"""The article's words by how late they are learned."""

from collections.abc import Sequence
from math import sqrt

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from plainer.article.figures import Band
from plainer.gui import theme
from plainer.gui.widgets.basics import counted

GAP, AXIS = 4, 22


class Chart(QWidget):
    followed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.bands: Sequence[Band] = ()
        self.setFixedHeight(60 + 2 * AXIS)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_bands(self, title: str, bands: Sequence[Band]) -> None:
        self.bands = bands
        lines = [
            f"{band.label}: {counted(band.count, 'word')}{', too hard' if band.above_reader else ''}"
            for band in bands
        ]
        self.setAccessibleName(title)
        self.setAccessibleDescription(". ".join(lines))
        self.setToolTip("\n".join(lines))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.followed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bands:
            return
        colours = theme.colours()
        floor, step = self.height() - AXIS, (self.width() - 16 + GAP) / len(self.bands)
        most = max(1, *(band.count for band in self.bands))
        with QPainter(self) as painter:
            painter.setPen(QColor(colours.muted))
            for number, band in enumerate(self.bands):
                left = round(8 + number * step)
                # On a plain scale the earliest words would flatten the few that matter.
                height = max(1, round((floor - AXIS) * sqrt(band.count / most)))
                colour = colours.hard_bar if band.above_reader else colours.bar
                painter.fillRect(left, floor - height, round(step) - GAP, height, QColor(colour))
                for top, words in ((floor + 2, band.label), (floor - height - AXIS + 2, f"{band.count:,}")):
                    painter.drawText(
                        QRectF(left, top, step - GAP, AXIS - 4), Qt.AlignmentFlag.AlignCenter, words
                    )
