"""The key to the marks, above the page. Each of its parts also shows or hides that kind."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.state.review import FILTERS
from plainer.gui.widgets import ink
from plainer.gui.widgets.basics import key_name, row

TICK = 17
"""Pixels before the name."""


class Chip(QAbstractButton):
    def __init__(self, name: str, action: QAction) -> None:
        super().__init__()
        self._ink = ink.Ink[name.upper()]
        self.setText(name.capitalize())
        self.setCheckable(True)
        self.setChecked(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(f"Show or hide these marks  {key_name(action)}")
        self.setFont(theme.interface_font(12))
        self.toggled.connect(action.setChecked)
        action.toggled.connect(self.setChecked)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + TICK + 4, 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = theme.colours(), Qt.AlignmentFlag.AlignCenter
        words = QRectF(TICK, (self.height() - 16) // 2, self.width() - TICK - 4, 16)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QColor(colours.accent))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            if self.isChecked():
                ink.paint_under(painter, words, self._ink, colours)
                ink.paint_over(painter, words.adjusted(0, 0, 0, -1), self._ink, colours)
                painter.setPen(QColor(colours.muted))
                painter.drawText(QRectF(1, words.top(), TICK - 3, 16), middle, "✓")
            painter.setPen(QColor(colours.text if self.isChecked() else colours.muted))
            painter.drawText(words, middle | Qt.TextFlag.TextDontClip, self.text())


class Legend(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.chips = {name: Chip(name, commands[f"filter_{name}"]) for name in FILTERS}
        self.setLayout(row(*self.chips.values(), spacing=2))
