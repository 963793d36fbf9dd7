"""The current word: what it means, Plainer's advice, its substitutes and the four decisions."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import (
    STRETCH,
    button,
    button_for,
    column,
    key_name,
    label,
    restyle,
    rich_label,
    row,
)
from plainer.gui.widgets.panel_parts import Card, Preview, Yielding, stepper, title
from plainer.gui.widgets.substitutes import Substitutes
from plainer.gui.worker.word_jobs import Offer

DECISIONS = ("replace", "keep", "explain", "remove")
MOST_RANKED = 3


class ExplainBox(QWidget):
    explained = Signal(str, bool)
    """The definition, and whether it goes in line."""

    def __init__(self) -> None:
        super().__init__()
        self.definition = QLineEdit(placeholderText="What does it mean here?", maxLength=500)
        self.definition.setAccessibleName("Definition")
        self.in_glossary = button("Add to glossary", lambda: self._explain(in_line=False), "primary")
        self.in_line = button("Add in line", lambda: self._explain(in_line=True))
        buttons = row(self.in_glossary, self.in_line, STRETCH, button("Cancel", self.hide, "link"))
        self.setLayout(column(label("A SHORT DEFINITION", "caption"), self.definition, buttons))
        self.definition.returnPressed.connect(self.in_glossary.click)
        self.definition.textChanged.connect(self._enable)

    def start(self, definition: str) -> None:
        self.show()
        self.definition.setText(definition)
        self.definition.setSelection(len(definition), -len(definition))
        self.definition.setFocus()
        self._enable()

    def _enable(self) -> None:
        for each in (self.in_glossary, self.in_line):
            each.setEnabled(bool(self.definition.text().strip()))

    def _explain(self, *, in_line: bool) -> None:
        self.explained.emit(self.definition.text().strip(), in_line)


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

    def show_offers(self, offers: Sequence[Offer]) -> None:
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
        self.word = title()
        self.meaning = label(role="muted", wrap=True)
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
        heading = column(self.word, self.meaning, spacing=0)
        self.advice = Yielding(column(heading, self.card, self.substitutes, spacing=11))
        deciding = column(
            self.preview,
            row(*self.buttons.values(), STRETCH, spacing=7),
            self.explain,
            stepper(commands["previous"], commands["next"], self.everywhere),
            self.votes,
            spacing=11,
            margins=(0, 0, 10, 0),
        )
        self.setLayout(column(self.advice, deciding, STRETCH, spacing=8))
        self.substitutes.reached.connect(self._reveal_choice)

    def _reveal_choice(self) -> None:
        """Scroll to the chosen row, or to the editor's own words."""
        rows = self.substitutes.list
        if rows.current_row is None or self.substitutes.own.hasFocus():
            self.advice.ensureWidgetVisible(self.substitutes.own)
        else:
            middle = rows.mapTo(self.advice.viewport(), rows.visualRect(rows.currentIndex()).center()).y()
            self.advice.ensureVisible(
                0, self.advice.verticalScrollBar().value() + middle, 0, rows.row_height // 2
            )

    def start(self, word: str) -> None:
        self.word.setText(word)
        self.meaning.setText(" ")
        self.substitutes.own.clear()
        self.substitutes.exactly.setChecked(False)
        self.substitutes.show_waiting()
        self.everywhere.setChecked(False)
        self.advice.verticalScrollBar().setValue(0)
        for part in (self.card, self.preview, self.explain, self.votes):
            part.hide()

    def advise(self, decision: str) -> None:
        for name, each in self.buttons.items():
            restyle(each, "role", "primary" if name == decision else "")
