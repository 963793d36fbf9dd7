"""Answers "why this order?". The rankers' names appear nowhere else."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from plainer import Option
from plainer.gui.widgets.basics import button_for, column, rich_label

MOST_RANKED = 3
WHY = "A longer bar means a better chance that it is right here. Each test below gave these places."
OURS_FIRST = "Your house list and your earlier choices come first, whatever the tests say."


class Votes(QWidget):
    """The panel lays out `toggle` beside the list's heading."""

    def __init__(self, fold: QAction) -> None:
        super().__init__()
        self.is_open = False
        fold.triggered.connect(self._fold)
        self.toggle = button_for(fold, "why this order?", "link")
        self.toggle.setProperty("muted", True)
        keeping = self.toggle.sizePolicy()
        keeping.setRetainSizeWhenHidden(True)
        self.toggle.setSizePolicy(keeping)
        self.table = rich_label()
        self.table.setProperty("role", "muted")
        self.setLayout(column(self.table, margins=(8, 4, 8, 0)))

    def show_offers(self, offers: Sequence[Option]) -> None:
        ranked = [offer.suggestion for offer in offers if offer.suggestion and offer.suggestion.votes]
        ranked = ranked[:MOST_RANKED]
        rows = ["<td></td>" + "".join(f"<th>{escape(suggestion.text)}</th>" for suggestion in ranked)]
        for votes in zip(*(suggestion.votes for suggestion in ranked), strict=False):
            places = "".join(f"<td align='center'>{place}</td>" for _, place in votes)
            rows.append(f"<td>{escape(votes[0][0])}</td>{places}")
        cells = "".join(f"<tr>{each}</tr>" for each in rows)
        table = f"{WHY}<table width='100%' cellspacing='0' cellpadding='1'>{cells}</table>" if ranked else ""
        ours = f"{OURS_FIRST} " if any(offer.habit or not offer.suggestion for offer in offers) else ""
        self.table.setText(ours + table)
        self._show()

    def _fold(self) -> None:
        self.is_open = not self.is_open
        self._show()

    def _show(self) -> None:
        self.toggle.setText("hide the reasons" if self.is_open else "why this order?")
        self.toggle.setVisible(bool(self.table.text()))
        self.setVisible(self.is_open and bool(self.table.text()))
