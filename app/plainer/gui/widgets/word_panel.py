"""The current word: what it means, Plainer's advice, its substitutes and the four decisions."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from plainer import Caution
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import (
    STRETCH,
    button,
    button_for,
    column,
    holding,
    key_name,
    label,
    restyle,
    row,
)
from plainer.gui.widgets.explain_box import ExplainBox
from plainer.gui.widgets.meaning import MeaningBox
from plainer.gui.widgets.panel_parts import Card, Preview, Yielding, footer, title
from plainer.gui.widgets.substitutes import Substitutes
from plainer.gui.widgets.votes import Votes

DECISIONS = ("replace", "keep", "explain", "remove")
MOST_CAUTIONS = 2
SHORT_WINDOW = 630


class WordPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._advised = ""
        self.word = title()
        self.meaning = MeaningBox(commands["meaning"])
        self.card = Card()
        self.release = button("Stop keeping it everywhere", role="link")
        self.release.setObjectName("another")
        self.votes = Votes(self, commands["votes"])
        self.substitutes = Substitutes(commands["more"], self.votes.toggle)
        self.preview, self.cautions = Preview(), label(role="caution", wrap=True)
        self.buttons = {name: button_for(commands[name], name.capitalize()) for name in DECISIONS}
        self.explain = ExplainBox()
        self.everywhere = QCheckBox("Everywhere in this article")
        self.everywhere.setProperty("role", "muted")
        self.everywhere.setToolTip(
            f"Wherever it has this sense, or for Keep any sense  {key_name(commands['everywhere'])}"
        )
        self.everywhere.toggled.connect(commands["everywhere"].setChecked)
        commands["everywhere"].toggled.connect(self.everywhere.setChecked)
        heading = column(self.word, self.meaning, row(self.release, STRETCH), spacing=2)
        self._order = column(heading, self.card, self.substitutes, spacing=11)
        self.advice = Yielding(self._order)
        replacing = holding(column(self.substitutes.own_row, self.preview, self.cautions))
        deciding = column(replacing, self.explain, STRETCH, self.everywhere, margins=(0, 0, 10, 2))
        self.setLayout(column(self.advice, deciding, footer(*self.buttons.values()), spacing=4))
        self.substitutes.list.chosen.connect(self._reveal_choice)
        for part in (self.substitutes, replacing):
            self.explain.toggled.connect(part.setHidden)
        self.explain.toggled.connect(self._show_advised)
        self.substitutes.reached.connect(self.explain.close_up)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()
        super().resizeEvent(event)

    def _place_card(self) -> None:
        """Where there is no room for both, the reasons scroll out of view before the substitutes do."""
        place = 2 if self.window().height() < SHORT_WINDOW else 1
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
        self.votes.show_offers(())
        for part in (self.card, self.release, self.preview, self.cautions):
            part.hide()

    def show_cautions(self, cautions: Sequence[Caution]) -> None:
        self.cautions.setText("\n".join(f"⚠ {caution.message}" for caution in cautions[:MOST_CAUTIONS]))
        self.cautions.setVisible(bool(cautions))

    def advise(self, decision: str) -> None:
        self._advised = decision
        self._show_advised()

    def _show_advised(self) -> None:
        """While a definition is being written, its own button is the one to press."""
        for name, each in self.buttons.items():
            restyle(each, "role", "primary" if name == self._advised and self.explain.isHidden() else "")
