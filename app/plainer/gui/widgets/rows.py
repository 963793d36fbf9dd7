"""A list whose rows are painted from plain values, and read aloud from one line of text each."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from plainer.gui import theme

Index = QModelIndex | QPersistentModelIndex
GAP = 6


class Row(Protocol):
    @property
    def spoken(self) -> str: ...

    def paint(self, painter: QPainter, area: QRect, colours: theme.Colours) -> None: ...


RowType = TypeVar("RowType", bound=Row)


def write(
    painter: QPainter, area: QRect, text: str, font: QFont, colour: str, *, at_right: bool = False
) -> QRect:
    """Write as much of `text` as fits at one end of `area`, and return the rest of the area."""
    metrics = QFontMetrics(font)
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    side = Qt.AlignmentFlag.AlignRight if at_right else Qt.AlignmentFlag.AlignLeft
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, shown)
    used = metrics.horizontalAdvance(shown) + GAP
    return area.adjusted(0, 0, -used, 0) if at_right else area.adjusted(used, 0, 0, 0)


class RowList(QListView, Generic[RowType]):
    chosen = Signal(int)
    """The editor, and not the program, went to this row."""
    confirmed = Signal()

    def __init__(self, name: str, row_height: int) -> None:
        super().__init__()
        self.rows: Sequence[RowType] = ()
        self._spoken: list[str] = []
        self.row_height = row_height
        self._most_rows = 100
        # The model is Qt's own, so that laying out thousands of rows never calls into Python.
        self._lines = QStringListModel(self)
        self.setModel(self._lines)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(name)
        self.setProperty("role", "plain")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.pressed.connect(lambda index: self.chosen.emit(index.row()))
        self.doubleClicked.connect(self.confirmed)

    @property
    def current_row(self) -> int | None:
        index = self.currentIndex()
        return index.row() if index.isValid() and self.selectionModel().isSelected(index) else None

    def set_rows(self, rows: Sequence[RowType]) -> None:
        self.rows = rows
        lines = [row.spoken for row in rows]
        if lines != self._spoken:
            self._spoken = lines
            position = self.verticalScrollBar().value()
            self._lines.setStringList(lines)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(position)
            self.updateGeometry()
        self.viewport().update()

    def set_most_rows(self, most_rows: int) -> None:
        """Any more are reached by scrolling."""
        self._most_rows = most_rows
        self.updateGeometry()

    def show_row(self, number: int | None) -> None:
        if number is None:
            self.clearSelection()
        elif number != self.current_row:
            self.setCurrentIndex(self._lines.index(number))

    def reveal_row(self, number: int) -> None:
        self.scrollTo(self._lines.index(number))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.current_row
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
            return
        if before is None:
            # With no row chosen, the first key should reach the first row and not the one after it.
            self.selectionModel().clearCurrentIndex()
        super().keyPressEvent(event)
        if self.current_row not in (before, None):
            self.chosen.emit(self.current_row)

    def sizeHint(self) -> QSize:
        return QSize(200, min(len(self.rows), self._most_rows) * self.row_height)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, min(len(self.rows), 1) * self.row_height)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, owner: RowList[RowType]) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self._owner.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, state = theme.colours(), option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus = state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QPen(QColor(colours.accent), 1) if has_focus else QPen(Qt.PenStyle.NoPen))
        if state & QStyle.StateFlag.State_Selected:
            painter.setBrush(QColor(colours.selected))
        elif state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(QColor(colours.hover))
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        self._owner.rows[index.row()].paint(painter, option.rect.adjusted(8, 0, -8, 0), colours)
        painter.restore()
