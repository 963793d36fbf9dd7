"""Where the editor writes a definition."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTextEdit, QWidget

from plainer.gui.widgets.basics import STRETCH, button, column, label, row

LINES = 3


class _Definition(QTextEdit):
    """One line of text, wrapped so that all of it can be read."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("definition")
        self.setAccessibleName("Definition")
        self.setPlaceholderText("What does it mean here?")
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setFixedHeight(LINES * self.fontMetrics().lineSpacing() + 18)

    def text(self) -> str:
        return " ".join(self.toPlainText().split())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class ExplainBox(QWidget):
    toggled = Signal(bool)
    explained = Signal(str, bool)
    """The definition, and whether it goes in line."""

    def __init__(self) -> None:
        super().__init__()
        self.definition = _Definition()
        self.in_glossary = button("Add to glossary", lambda: self._explain(in_line=False), "primary")
        self.in_line = button("Add in line", lambda: self._explain(in_line=True))
        buttons = row(self.in_glossary, self.in_line, STRETCH, button("Cancel", self.close_up, "link"))
        self.origin = label(role="muted")
        heading = row(label("A SHORT DEFINITION", "caption"), STRETCH, self.origin)
        self.setLayout(column(heading, self.definition, buttons))
        self.definition.entered.connect(self.in_glossary.click)
        self.definition.textChanged.connect(self._enable)

    def start(self, definition: str, origin: str = "") -> None:
        self.origin.setText(origin)
        self.show()
        self.definition.setPlainText(definition)
        self.definition.selectAll()
        self.definition.setFocus()
        self.toggled.emit(True)

    def close_up(self) -> None:
        self.hide()
        self.toggled.emit(False)

    def _enable(self) -> None:
        for each in (self.in_glossary, self.in_line):
            each.setEnabled(bool(self.definition.text()))

    def _explain(self, *, in_line: bool) -> None:
        self.explained.emit(self.definition.text(), in_line)
