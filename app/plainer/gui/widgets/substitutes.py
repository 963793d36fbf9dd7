"""The ranked substitutes for the current word, with the weak ones folded away, and the editor's own."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from plainer import Option
from plainer.gui import theme
from plainer.gui.widgets.basics import STRETCH, button_for, column, label, row
from plainer.gui.widgets.rows import GAP, RowList, write

TALL_WINDOW = 760
BAR = 54
NO_SAFE_SUBSTITUTE = "No safe substitute. Try Explain, or type your own."


class OfferRow(NamedTuple):
    number: int
    offer: Option

    @property
    def origin(self) -> str:
        if self.offer.habit:
            return "you chose this before"
        return "" if self.offer.suggestion else "from your house list"

    @property
    def warnings(self) -> str:
        if (suggestion := self.offer.suggestion) is None:
            return ""
        flags = (suggestion.above_reader, suggestion.figurative, suggestion.weak)
        words = ("above your readers", "figurative too", "weak")
        return " · ".join(word for word, flag in zip(words, flags, strict=True) if flag)

    @property
    def spoken(self) -> str:
        suggestion = self.offer.suggestion
        figures = f"{suggestion.level}, fit {suggestion.fit:.0%}" if suggestion else ""
        return ", ".join(filter(None, (self.offer.text, figures, self.origin, self.warnings)))

    def paint(self, painter: QPainter, area: QRect, colours: theme.Colours) -> None:
        key = QRectF(area.left() + 0.5, area.center().y() - 7.5, 19, 17)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QColor(colours.outline))
        painter.drawRoundedRect(key, 4, 4)
        painter.setPen(QColor(colours.muted))
        painter.setFont(theme.interface_font(11))
        painter.drawText(key, Qt.AlignmentFlag.AlignCenter, str(self.number))
        area = area.adjusted(30, 0, 0, 0)
        font, small, suggestion = theme.reading_font(16), theme.interface_font(12), self.offer.suggestion
        notes = " · ".join(filter(None, (self.origin, suggestion.level if suggestion else "")))
        beside = QFontMetrics(small).horizontalAdvance(f"{self.warnings} {notes}") + (
            BAR + 16 if suggestion else 8
        )
        if QFontMetrics(font).horizontalAdvance(self.offer.text) + beside <= area.width():
            area = self._paint_notes(painter, area, notes, small, colours)
        else:
            under = area.adjusted(0, area.height() - 16, 0, -2)
            self._paint_notes(painter, under, notes, theme.interface_font(10), colours)
            font, area = theme.reading_font(14), area.adjusted(0, 0, 0, -12)
        write(painter, area, self.offer.text, font, colours.text)

    def _paint_notes(
        self, painter: QPainter, area: QRect, notes: str, font: QFont, colours: theme.Colours
    ) -> QRect:
        """Returns the rest of the area."""
        if suggestion := self.offer.suggestion:
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1.0, colours.line), (suggestion.fit, colours.accent)):
                painter.setBrush(QColor(colour))
                bar = QRectF(area.right() - BAR, area.center().y() - 2, max(6, BAR * share), 6)
                painter.drawRoundedRect(bar, 3, 3)
            area = area.adjusted(0, 0, -BAR - 9, 0)
        # If there is too little room, the warnings keep theirs.
        room = area.adjusted(QFontMetrics(font).horizontalAdvance(self.warnings) + GAP + 1, 0, 0, 0)
        area = QRect(
            area.topLeft(), write(painter, room, notes, font, colours.muted, at_right=True).bottomRight()
        )
        return (
            write(painter, area, self.warnings, font, colours.complex, at_right=True)
            if self.warnings
            else area
        )


class Substitutes(QWidget):
    picked = Signal()
    reached = Signal()
    """The editor asked by key for a row, or to type their own."""
    confirmed = Signal()

    def __init__(self, unfold: QAction, why: QWidget) -> None:
        super().__init__()
        self._offers: Sequence[Option] = ()
        self._is_unfolded = False
        self.message = label(role="muted", wrap=True)
        self.message.setContentsMargins(0, 4, 0, 4)
        self.list: RowList[OfferRow] = RowList("Substitutes", 36)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._unfolding = unfold
        unfold.triggered.connect(self._unfold)
        self.more = button_for(unfold, "", "link")
        self.more.setProperty("muted", True)
        self.own = QLineEdit(placeholderText="Type your own…", maxLength=500)
        self.own.setObjectName("own")
        self.own.setAccessibleName("Your own substitute")
        self._own_number = label(name="key")
        self._own_number.setFixedSize(20, 18)
        self._own_number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.exactly = QCheckBox("As typed")
        self.exactly.setProperty("role", "muted")
        self.exactly.setToolTip("Leave the ending of your words as it is")
        self.own_row = row(
            self._own_number, self.own, self.exactly, self.more, spacing=4, margins=(8, 0, 7, 0)
        )
        """The panel lays this out, so that it stays in view when the list scrolls."""
        heading = row(label("SUBSTITUTES, BEST FIRST", "caption"), STRETCH, why, margins=(0, 0, 0, 4))
        self.setLayout(column(heading, self.message, self.list, spacing=0))
        self.list.chosen.connect(self.picked)
        self.list.confirmed.connect(self.confirmed)
        self.own.textEdited.connect(self._choose_own)
        self.exactly.clicked.connect(self.picked)
        self.own.returnPressed.connect(self.confirmed)

    @property
    def offer(self) -> Option | None:
        number = self.list.current_row
        return None if number is None else self.list.rows[number].offer

    @property
    def own_words(self) -> str:
        """What the editor typed, if that and not a row is the choice."""
        return self.own.text().strip() if self.offer is None else ""

    @property
    def safe(self) -> list[Option]:
        return [
            offer for offer in self._offers if offer.habit or not (offer.suggestion and offer.suggestion.weak)
        ]

    def show_waiting(self, message: str = "Looking for substitutes…") -> None:
        self._offers, self._is_unfolded = (), False
        self._fill(message)

    def show_offers(self, offers: Sequence[Option]) -> None:
        self._offers = offers
        self._fill("" if self.safe else NO_SAFE_SUBSTITUTE)
        self.list.show_row(0 if self.safe and not self.own.text() else None)
        self.picked.emit()

    def pick(self, number: int) -> None:
        """Choose by the number in the box."""
        self.reached.emit()
        if number <= len(self.list.rows):
            self.list.show_row(number - 1)
            self.list.chosen.emit(number - 1)
        elif number == len(self.list.rows) + 1:
            self.type_own()

    def type_own(self) -> None:
        self.reached.emit()
        self.own.setFocus()
        if self.own.text():
            self._choose_own()

    def _fill(self, message: str) -> None:
        first = self.safe[: 4 if self.window().height() >= TALL_WINDOW else 3]
        shown = self._offers if self._is_unfolded else first
        self.list.set_rows([OfferRow(number, offer) for number, offer in enumerate(shown, 1)])
        # Hiding a list that has the keyboard would hand the keyboard to some other widget.
        self.list.setFixedHeight(len(shown) * self.list.row_height)
        self.message.setText(message)
        self.message.setVisible(bool(message))
        self._own_number.setText(str(len(shown) + 1))
        folded = len(self._offers) - len(first)
        kind = "more" if len(self.safe) > len(first) else "weak"
        self.more.setText("fewer ▴" if self._is_unfolded else f"{folded} {kind} ▾")
        self.more.setVisible(folded > 0)
        self._unfolding.setEnabled(folded > 0)

    def _unfold(self) -> None:
        number = self.list.current_row
        self._is_unfolded = not self._is_unfolded
        self._fill(self.message.text())
        self.list.show_row(number if number is not None and number < len(self.list.rows) else None)
        self.picked.emit()

    def _choose_own(self) -> None:
        self.list.show_row(None if self.own.text().strip() or not self.safe else 0)
        self.picked.emit()
