"""The faces of the panel for the two steps that work on sentences."""

from PySide6.QtWidgets import QWidget

from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button_for, column, holding, label, restyle, row
from plainer.gui.widgets.panel_parts import Card, Yielding, footer
from plainer.gui.widgets.rewrites import Rewrites


class SentencePanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.card, self.rewrites = Card(), Rewrites()
        self.caption = label(role="caption")
        self.again = button_for(commands["try_again"], "try again", "link")
        restyle(self.again, "muted", True)
        restyle(self.again, "small", True)
        self.status = label(role="muted", wrap=True)
        self.no_model = label(role="muted", wrap=True)
        self.no_model.setFont(theme.interface_font(12))
        self.get_model = button_for(commands["sentence_model"], "Get the sentence model…", "link")
        self.get_model.setObjectName("another")
        self.offer = holding(column(self.no_model, row(self.get_model, STRETCH), spacing=2))
        self.offer.hide()
        heading = row(self.caption, STRETCH, self.again)
        self.advice = Yielding(column(self.card, heading, self.rewrites, self.status, self.offer, spacing=9))
        self.use = button_for(commands["replace"], "Use", "primary")
        self.use_and_edit = button_for(commands["use_and_edit"], "Use and edit")
        self.keep, self.cut = button_for(commands["keep"], "Keep"), button_for(commands["remove"], "Cut")
        self.setLayout(column(self.advice, STRETCH, footer(self.use, self.use_and_edit, self.keep, self.cut)))
        self.rewrites.confirmed.connect(commands["replace"].trigger)
        self.rewrites.picked.connect(
            lambda at: self.advice.ensureWidgetVisible(self.rewrites.cards[at], 0, 0)
        )


class CutPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.card = Card()
        self.caption = label("WHAT WOULD BE LOST", "caption")
        self.losses = Card()
        self.length = label(role="muted", wrap=True)
        lost = column(self.caption, self.losses, spacing=6)
        advice = Yielding(column(self.card, lost, self.length, spacing=16))
        self.cut = button_for(commands["remove"], "Cut", "primary")
        self.keep = button_for(commands["keep"], "Keep")
        self.setLayout(column(advice, STRETCH, footer(self.cut, self.keep)))
