"""The right side, which shows whatever is current: a word, a sentence, a decision, or how to begin."""

from PySide6.QtWidgets import QLayout, QWidget

from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, Part, button_for, column, holding, label, row
from plainer.gui.widgets.panel_parts import Card, Yielding, stepper, title
from plainer.gui.widgets.rewrites import Rewrites
from plainer.gui.widgets.word_panel import WordPanel


def _face(*parts: Part) -> QLayout:
    return column(*parts, STRETCH, spacing=11, margins=(0, 0, 10, 0))


class SentencePanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.card, self.rewrites = title(), Card(), Rewrites()
        advice = Yielding(column(self.card, self.rewrites, spacing=11))
        self.mend = button_for(commands["mend_sentence"], "", "primary")
        self.cut_aside = button_for(commands["cut_aside"], "Cut aside")
        cut_sentence = button_for(commands["cut_sentence"], "Cut sentence")
        buttons = row(self.mend, self.cut_aside, cut_sentence, STRETCH, spacing=7)
        steps = stepper(commands["previous_sentence"], commands["next_sentence"])
        self.setLayout(
            column(self.heading, advice, STRETCH, buttons, steps, spacing=11, margins=(0, 0, 10, 0))
        )


class DecisionPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.card = title(), Card()
        self.revert = button_for(commands["revert"], "")
        self.again = button_for(commands["reconsider"], "")
        buttons = row(self.revert, self.again, STRETCH, spacing=7)
        steps = stepper(commands["previous_decision"], commands["next_decision"])
        self.setLayout(_face(self.heading, self.card, buttons, steps))


class IdlePanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.message = title(), label(role="muted", wrap=True)
        key = Card()
        key.show_lines(
            (
                "A wavy line marks a metaphor, and a straight line a hard word.",
                "Orange means that an editor would change it; green, preserve it.",
                "You decide: replace, keep, explain or remove.",
            ),
        )
        self.steps = holding(stepper(commands["previous"], commands["next"]))
        self.setLayout(_face(self.heading, self.message, key, self.steps))


class Panel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.word = WordPanel(commands)
        self.sentence = SentencePanel(commands)
        self.decision = DecisionPanel(commands)
        self.idle = IdlePanel(commands)
        self._faces = (self.word, self.sentence, self.decision, self.idle)
        self.setLayout(column(*self._faces, margins=(18, 16, 6, 8)))
        self.setMinimumSize(self.word.minimumSizeHint().width() + 24, 360)
        self.turn_to(self.idle)

    def turn_to(self, face: QWidget) -> None:
        for each in self._faces:
            if each is not face:
                each.hide()
        face.show()
