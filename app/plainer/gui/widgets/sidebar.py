"""The left side: the open step's items, and below them the decisions that have been made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy, QWidget

from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button, column, label, named, restyle, row
from plainer.gui.widgets.rows import GAP, RowList, write

ROW_HEIGHT = 30
DONE_SHARE = 0.4
"""Of the height, at most."""


class ReviewRow(NamedTuple):
    text: str
    note: str
    times: int = 1
    is_passage: bool = False
    """If so, its first words are enough to know it by, and it gives up the end of its note, not the start."""

    @property
    def title(self) -> str:
        return self.text if self.times == 1 else f"{self.text} ×{self.times}"

    @property
    def spoken(self) -> str:
        return f"{self.title}, {self.note}"

    def paint(self, painter: QPainter, area: QRect, colours: theme.Colours) -> None:
        font, small = theme.interface_font(), theme.interface_font(11)
        room = area.width() - QFontMetrics(small).horizontalAdvance(self.note) - GAP
        if self.is_passage:
            parts = self.note.split(" · ")
            note = " · ".join(parts[:2])
            note = note if 2 * QFontMetrics(small).horizontalAdvance(note) <= area.width() else parts[0]
        else:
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


def _small_link(pressed: Callable[[], object] | None = None) -> QPushButton:
    made = button("", pressed, "link")
    restyle(made, "muted", True)
    restyle(made, "small", True)
    return made


class Done(QWidget):
    """Folded away until it is asked for. Only then are its rows made, since there may be thousands."""

    unfolded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: Callable[[], Sequence[DoneRow]] = tuple
        self.is_open = False
        self.heading = label(role="caption")
        self.toggle = _small_link(lambda: self.set_open(not self.is_open))
        self.list: RowList[DoneRow] = RowList("Done", ROW_HEIGHT)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        top = row(self.heading, STRETCH, self.toggle, margins=(7, 0, 5, 0))
        self.setLayout(column(top, self.list, spacing=3, margins=(0, 8, 0, 0)))
        self.set_open(False)

    def show_rows(self, count: int, rows: Callable[[], Sequence[DoneRow]]) -> None:
        self.rows = rows
        self.heading.setText(f"DONE · {count:,}")
        self.setVisible(bool(count))
        if self.is_open:
            self.list.set_rows(rows())

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self.toggle.setText("hide ▾" if is_open else "show ▸")
        self.toggle.setAccessibleName(f"{'Hide' if is_open else 'Show'} what is done")
        self.list.set_rows(self.rows() if is_open else ())
        self.list.setVisible(is_open)
        if is_open:
            self.unfolded.emit()


class Sidebar(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(190)
        self.heading = label(role="caption")
        self.order = named(_small_link(), "Order of the list")
        self.order.setMenu(self._orders(commands))
        self.list: RowList[ReviewRow] = RowList("", ROW_HEIGHT)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.hint = label(role="muted", wrap=True)
        self.hint.setContentsMargins(7, 4, 7, 0)
        self.done = Done()
        top = row(self.heading, STRETCH, self.order, margins=(7, 0, 5, 0))
        layout = column(top, self.hint, self.list, self.done, spacing=3, margins=(10, 13, 10, 14))
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_rows(self, title: str, rows: Sequence[ReviewRow], hint: str) -> None:
        """The hint is shown if there are no rows."""
        self.heading.setText(f"{title.upper()} · {len(rows):,}" if rows else title.upper())
        self.list.setAccessibleName(title)
        self.list.set_rows(rows)
        self.list.setEnabled(bool(rows))
        self.order.setEnabled(bool(rows))
        self.hint.setText(hint)
        self.hint.setVisible(not rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.done.list.set_most_rows(max(1, int(self.height() * DONE_SHARE) // ROW_HEIGHT))
        super().resizeEvent(event)

    def _orders(self, commands: Commands) -> QMenu:
        menu, worst_first = QMenu(self), commands["worst_first"]
        choices = {False: menu.addAction("In order"), True: menu.addAction("Worst first")}

        def show(is_worst: bool) -> None:
            self.order.setText(f"{choices[is_worst].text().lower()} ▾")
            for value, choice in choices.items():
                choice.setChecked(value == is_worst)

        for value, choice in choices.items():
            choice.setCheckable(True)
            choice.triggered.connect(lambda _=False, value=value: worst_first.setChecked(value))
        menu.aboutToShow.connect(lambda: show(worst_first.isChecked()))
        worst_first.toggled.connect(show)
        show(False)
        return menu
