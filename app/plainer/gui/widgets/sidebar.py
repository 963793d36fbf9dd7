"""The left side: words and sentences to review, what is done, and the chart."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from plainer.gui import theme
from plainer.gui.widgets.basics import STRETCH, button, column, label, row
from plainer.gui.widgets.chart import Chart
from plainer.gui.widgets.rows import GAP, RowList, RowType, write

ROW_HEIGHT = 28
BESIDES_ROWS = 230
"""The height of the headings and the chart."""


class ReviewRow(NamedTuple):
    text: str
    note: str
    times: int = 1

    @property
    def title(self) -> str:
        return self.text if self.times == 1 else f"{self.text} ×{self.times}"

    @property
    def spoken(self) -> str:
        return f"{self.title}, {self.note}"

    def paint(self, painter: QPainter, area: QRect, colours: theme.Colours) -> None:
        font, small = theme.interface_font(), theme.interface_font(11)
        room = area.width() - QFontMetrics(small).horizontalAdvance(self.note) - GAP
        # A word and its count matter more than its kind, which the panel gives too.
        fits = QFontMetrics(font).horizontalAdvance(self.title) <= room
        note = self.note if fits else self.note.rpartition(" · ")[2]
        rest = write(painter, area, note, small, colours.muted, at_right=True)
        write(painter, rest, self.title, font, colours.text)


class DoneRow(NamedTuple):
    old: str
    new: str
    note: str

    @property
    def spoken(self) -> str:
        change = f"{self.old} to {self.new}" if self.old and self.new else self.old or self.new
        return f"{change}, {self.note or 'replaced'}"

    def paint(self, painter: QPainter, area: QRect, colours: theme.Colours) -> None:
        if self.note:
            area = write(painter, area, self.note, theme.interface_font(11), colours.muted, at_right=True)
        if self.old:
            struck = theme.interface_font()
            struck.setStrikeOut(True)
            room = area.adjusted(0, 0, -min(area.width() // 2, 8 * len(self.new)), 0)
            area.setLeft(write(painter, room, self.old, struck, colours.muted).left())
        write(painter, area, self.new, theme.interface_font(), colours.text)


class Section(QWidget, Generic[RowType]):
    """A list under a heading that counts it. The heading folds the list away."""

    def __init__(self, title: str, *extras: QWidget) -> None:
        super().__init__()
        self._title, self._count, self._is_open = title, 0, True
        self.heading = button("", self._fold, "caption")
        self.list: RowList[RowType] = RowList(title, ROW_HEIGHT)
        top = row(self.heading, STRETCH, *extras, margins=(5, 0, 5, 0))
        self.setLayout(column(top, self.list, spacing=3))
        self.show_rows([], 0)

    def show_rows(self, rows: Sequence[RowType], count: int) -> None:
        self._count = count
        self.list.set_rows(rows)
        self.list.setVisible(self._is_open and bool(rows))
        self.heading.setText(f"{self._title.upper()} · {count:,}{'' if self._is_open else '  ▸'}")

    def _fold(self) -> None:
        self._is_open = not self._is_open
        self.show_rows(self.list.rows, self._count)


class Sidebar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(190)
        self.order = button("", role="link")
        self.order.setProperty("muted", True)
        self.order.setFont(theme.interface_font(11))
        self.words: Section[ReviewRow] = Section("To review", self.order)
        self.hint = label(role="muted", wrap=True)
        self.hint.setContentsMargins(7, 0, 7, 0)
        self.sentences: Section[ReviewRow] = Section("Sentences")
        self.done: Section[DoneRow] = Section("Done")
        for section in (self.sentences, self.done):
            section.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            section.hide()
        self.chart_title = label(role="caption")
        self.chart_title.setContentsMargins(7, 0, 0, 0)
        self.chart = Chart()
        chart = column(self.chart_title, self.chart)
        parts = (self.words, self.hint, self.sentences, self.done, chart, STRETCH)
        self.setLayout(column(*parts, spacing=12, margins=(10, 11, 10, 8)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The words to review keep most of the room, however little there is."""
        rows = (self.height() - BESIDES_ROWS) // ROW_HEIGHT
        for section in (self.sentences, self.done):
            section.list.set_most_rows(max(1, rows // 5))
        super().resizeEvent(event)
