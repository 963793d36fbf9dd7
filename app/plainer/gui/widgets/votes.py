"""Answers "why this order?". The rankers' names appear nowhere else."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import QFrame, QWidget

from plainer import Option
from plainer.gui.widgets.basics import announce, button_for, column, rich_label

MOST_RANKED = 3
WIDTH = 340
WHY = "A longer bar means a better chance that the word is right here. SimpLex weighs these rankers’ places:"
OURS_FIRST = "Your house list and your earlier choices always come first."


class Votes(QFrame):
    """It pops up beside `toggle`, which the panel lays out, so that opening it moves nothing."""

    def __init__(self, parent: QWidget, ask: QAction) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAccessibleName("Why this order?")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setFixedWidth(WIDTH)
        self._ask = ask
        ask.triggered.connect(self._pop_up)
        self.toggle = button_for(ask, "why this order?", "link")
        self.toggle.setProperty("muted", True)
        keeping = self.toggle.sizePolicy()
        keeping.setRetainSizeWhenHidden(True)
        self.toggle.setSizePolicy(keeping)
        self.table = rich_label()
        self.setLayout(column(self.table, margins=(14, 12, 14, 12)))

    def show_offers(self, offers: Sequence[Option]) -> None:
        ranked = [offer.suggestion for offer in offers if offer.suggestion and offer.suggestion.votes]
        ranked = ranked[:MOST_RANKED]
        rows = ["<td></td>" + "".join(f"<th>{escape(suggestion.text)}</th>" for suggestion in ranked)]
        for votes in zip(*(suggestion.votes for suggestion in ranked), strict=False):
            places = "".join(f"<td align='center'>{place}</td>" for _, place in votes)
            rows.append(f"<td>{escape(votes[0][0])}</td>{places}")
        cells = "".join(f"<tr>{each}</tr>" for each in rows)
        table = f"<p>{WHY}</p><table width='100%' cellspacing='0' cellpadding='2'>{cells}</table>"
        has_ours = any(offer.habit or not offer.suggestion for offer in offers)
        self.table.setText((f"<p>{OURS_FIRST}</p>" if has_ours else "") + (table if ranked else ""))
        self._ask.setEnabled(bool(self.table.text()))
        self.toggle.setVisible(bool(self.table.text()))
        self.hide()

    def _pop_up(self) -> None:
        self.resize(WIDTH, self.heightForWidth(WIDTH))
        corner = self.toggle.mapToGlobal(QPoint(self.toggle.width() - WIDTH, self.toggle.height() + 2))
        window = self.toggle.window()
        floor = window.mapToGlobal(window.rect().bottomLeft()).y()
        self.move(corner.x(), min(corner.y(), floor - self.height()))
        self.show()
        announce(self, QTextDocumentFragment.fromHtml(self.table.text()).toPlainText())
