"""The right side, which shows whatever is current: a word, a sentence, a decision, or how to begin."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button, button_for, column, holding, label, row
from plainer.gui.widgets.panel_parts import Card, Preview, stepper, title
from plainer.gui.widgets.word_panel import WordPanel


class SentencePanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.card, self.preview = title(), Card(), Preview()
        self.mend = button_for(commands["mend_sentence"], "", "primary")
        buttons = row(self.mend, button_for(commands["cut_sentence"], "Cut sentence"), STRETCH, spacing=7)
        steps = stepper(commands["previous_sentence"], commands["next_sentence"])
        self.setLayout(column(self.heading, self.card, self.preview, buttons, steps, STRETCH, spacing=11))


class DecisionPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.card = title(), Card()
        self.revert = button_for(commands["revert"], "")
        self.again = button("See substitutes")
        buttons = row(self.revert, self.again, STRETCH, spacing=7)
        steps = stepper(commands["previous_decision"], commands["next_decision"])
        self.setLayout(column(self.heading, self.card, buttons, steps, STRETCH, spacing=11))


class IdlePanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.message = title(), label(role="muted", wrap=True)
        key = Card()
        key.show_advice(
            "",
            (
                "A wavy line marks a metaphor, and a straight line a hard word.",
                "Orange means that an editor would change it; green, preserve it.",
                "You decide: replace, keep, explain or remove.",
            ),
        )
        steps = stepper(commands["previous"], commands["next"])
        self.setLayout(column(self.heading, self.message, key, steps, STRETCH, spacing=11))


class Panel(QScrollArea):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.word = WordPanel(commands)
        self.sentence = SentencePanel(commands)
        self.decision = DecisionPanel(commands)
        self.idle = IdlePanel(commands)
        self._faces = (self.word, self.sentence, self.decision, self.idle)
        self.setWidget(holding(column(*self._faces, margins=(18, 18, 14, 8))))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(self.word.minimumSizeHint().width() + 40)
        self.turn_to(self.idle)

    def turn_to(self, face: QWidget) -> None:
        for each in self._faces:
            if each is not face:
                each.hide()
        face.show()
