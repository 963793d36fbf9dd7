"""The right side, which shows whatever is current: a word, a sentence, a decision, or what to do next."""

from PySide6.QtWidgets import QPushButton, QWidget

from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button_for, column, holding, label
from plainer.gui.widgets.panel_parts import Card, Preview, Yielding, footer, stepper, title
from plainer.gui.widgets.rewrites import Rewrites
from plainer.gui.widgets.sentence_panels import CutPanel, SentencePanel
from plainer.gui.widgets.word_panel import WordPanel


class DecisionPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.card, self.old, self.new = title(), Card(), Preview(), Preview()
        self.new_caption = label("NOW", "caption")
        self.wordings = holding(column(self.new_caption, self.new, label("WAS", "caption"), self.old))
        for wording in (self.old, self.new):
            wording.setFont(theme.reading_font(14))
        self.revert = button_for(commands["revert"], "")
        self.again = button_for(commands["reconsider"], "")
        self.keep = button_for(commands["keep"], "Keep it", "primary")
        self.revert.setMinimumWidth(108)
        advice = Yielding(column(self.heading, self.card, self.wordings, spacing=11))
        steps = stepper(commands["previous_decision"], commands["next_decision"])
        steps.setContentsMargins(0, 0, 10, 0)
        self.setLayout(column(advice, STRETCH, steps, footer(self.revert, self.again, self.keep)))


class IdlePanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.heading, self.message, self.key = title(), label(role="muted", wrap=True), Card()
        self.next_item = button_for(commands["next"], "Next item", "primary")
        self.next_step = button_for(commands["next_step"], "", "primary")
        self.buttons = holding(footer(self.next_item, self.next_step))
        advice = Yielding(column(self.heading, self.message, self.key, spacing=11))
        self.setLayout(column(advice, STRETCH, self.buttons))


class Panel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.word = WordPanel(commands)
        self.sentence = SentencePanel(commands)
        self.cut = CutPanel(commands)
        self.decision = DecisionPanel(commands)
        self.idle = IdlePanel(commands)
        self.faces: dict[str, QWidget] = {}
        """By the kind of place that each is about."""
        self._layout = column(margins=(18, 16, 6, 8))
        self.setLayout(self._layout)
        for kind in ("word", "sentence", "cut", "decision", "idle"):
            self.add(kind, getattr(self, kind))
        self.setMinimumSize(
            max(face.minimumSizeHint().width() for face in (self.word, self.sentence)) + 24, 360
        )
        self.turn_to(self.idle)

    def add(self, kind: str, face: QWidget) -> None:
        self.faces[kind] = face
        face.hide()
        self._layout.addWidget(face)

    def turn_to(self, face: QWidget) -> None:
        for each in self.faces.values():
            if each is not face:
                each.hide()
        face.show()

    def way_in(self) -> QWidget | None:
        """Where the keyboard enters the face on show: at its choices, or else at its first button."""
        buttons = [each for each in self.findChildren(QPushButton) if each.property("role") != "link"]
        choices = self.word.substitutes.list, *(each for each in self.findChildren(Rewrites) if each.count)
        return next((each for each in (*choices, *buttons) if each.isVisible() and each.isEnabled()), None)
