"""The current word: what it means, Plainer's advice, its substitutes and the four decisions."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from plainer import Option
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import (
    STRETCH,
    button_for,
    column,
    holding,
    key_name,
    restyle,
    rich_label,
    row,
)
from plainer.gui.widgets.explain_box import ExplainBox
from plainer.gui.widgets.meaning import MeaningBox
from plainer.gui.widgets.panel_parts import Card, Preview, Yielding, stepper, title
from plainer.gui.widgets.substitutes import Substitutes

DECISIONS = ("replace", "keep", "explain", "remove")
MOST_RANKED = 3
SHORT_WINDOW, VOTES_HEIGHT = 630, 200


class Votes(QWidget):
    """Where each of SimpLex's rankers placed the best substitutes."""

    def __init__(self, fold: QAction) -> None:
        super().__init__()
        fold.triggered.connect(self._fold)
        self.toggle = button_for(fold, "", "link")
        self.toggle.setProperty("muted", True)
        self.table = rich_label()
        self.setLayout(column(row(self.toggle, STRETCH), self.table, spacing=4))
        self._fold()

    def show_offers(self, offers: Sequence[Option]) -> None:
        ranked = [offer.suggestion for offer in offers if offer.suggestion][:MOST_RANKED]
        self.setVisible(bool(ranked and ranked[0].votes))
        rows = ["<td></td>" + "".join(f"<th>{escape(suggestion.text)}</th>" for suggestion in ranked)]
        for votes in zip(*(suggestion.votes for suggestion in ranked), strict=False):
            places = "".join(f"<td align='center'>{place}</td>" for _, place in votes)
            rows.append(f"<td>{escape(votes[0][0])}</td>{places}")
        cells = "".join(f"<tr>{each}</tr>" for each in rows)
        note = "<p><small>The place that each ranker gave. SimpLex weighs them together.</small></p>"
        self.table.setText(f"<table width='100%' cellspacing='0' cellpadding='2'>{cells}</table>{note}")

    def _fold(self) -> None:
        is_open = self.toggle.text().startswith("▸")
        self.table.setVisible(is_open)
        self.toggle.setText(f"{'▾' if is_open else '▸'} How SimpLex ranked these")


class WordPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._advised = ""
        self.word = title()
        self.meaning = MeaningBox(commands["meaning"])
        self.card = Card()
        self.substitutes = Substitutes(commands["more"])
        self.preview = Preview()
        self.buttons = {name: button_for(commands[name], name.capitalize()) for name in DECISIONS}
        self.explain = ExplainBox()
        self.everywhere = QCheckBox("Everywhere in this article")
        self.everywhere.setProperty("role", "muted")
        self.everywhere.setToolTip(
            f"Wherever the word has the same sense  {key_name(commands['everywhere'])}"
        )
        self.everywhere.toggled.connect(commands["everywhere"].setChecked)
        commands["everywhere"].toggled.connect(self.everywhere.setChecked)
        self.votes = Votes(commands["votes"])
        heading = column(self.word, self.meaning, spacing=2)
        self._order = column(heading, self.card, self.substitutes, spacing=11)
        self.advice = Yielding(self._order)
        replacing = holding(column(self.substitutes.own_row, self.preview))
        deciding = column(
            replacing,
            self.explain,
            self.votes,
            STRETCH,
            stepper(commands["previous"], commands["next"], self.everywhere),
            row(*self.buttons.values(), STRETCH, spacing=7),
            spacing=8,
            margins=(0, 0, 10, 0),
        )
        self.setLayout(column(self.advice, deciding, spacing=6))
        self.substitutes.list.chosen.connect(self._reveal_choice)
        for part in (self.substitutes, replacing):
            self.explain.toggled.connect(part.setHidden)
        self.explain.toggled.connect(self._show_advised)
        commands["votes"].triggered.connect(self._place_card)
        self.substitutes.reached.connect(self.explain.close_up)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()
        super().resizeEvent(event)

    def _place_card(self) -> None:
        """Where there is no room for both, the reasons scroll out of view before the substitutes do."""
        room = self.window().height() - (0 if self.votes.table.isHidden() else VOTES_HEIGHT)
        place = 2 if room < SHORT_WINDOW else 1
        if self._order.indexOf(self.card) != place:
            self._order.removeWidget(self.card)
            self._order.insertWidget(place, self.card)

    def _reveal_choice(self) -> None:
        rows, scrolled = self.substitutes.list, self.advice.verticalScrollBar().value()
        middle = rows.mapTo(self.advice.viewport(), rows.visualRect(rows.currentIndex()).center()).y()
        self.advice.ensureVisible(0, scrolled + middle, 0, rows.row_height // 2)

    def start(self, word: str) -> None:
        self.word.setText(word)
        self.meaning.show_meanings()
        self.substitutes.own.clear()
        self.substitutes.exactly.setChecked(False)
        self.substitutes.show_waiting()
        self.everywhere.setChecked(False)
        self.advice.verticalScrollBar().setValue(0)
        self.explain.close_up()
        for part in (self.card, self.preview, self.votes):
            part.hide()

    def advise(self, decision: str) -> None:
        self._advised = decision
        self._show_advised()

    def _show_advised(self) -> None:
        """While a definition is being written, its own button is the one to press."""
        for name, each in self.buttons.items():
            restyle(each, "role", "primary" if name == self._advised and self.explain.isHidden() else "")
