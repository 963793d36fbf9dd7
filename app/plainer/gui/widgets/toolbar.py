"""The strip along the top: files and the reader, the four steps, the original and the draft."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QMenu, QPushButton, QStyledItemDelegate

from plainer.article.readers import READERS
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button, button_for, holding, named, row
from plainer.gui.widgets.step_tabs import StepTabs

ROOMY = 1180
"""In a narrower window the steps stand closer, and a button has a shorter name."""
EXPORTS = ("export_word", "export_pdf", "export_text", "export_report", "print")


def _menu_button(text: str, actions: Iterable[QAction], role: str = "") -> QPushButton:
    """It can be pressed whenever its first item can."""
    made = named(button(f"{text} ▾", role=role), text)
    menu = QMenu(made)
    menu.addActions(list(actions))
    made.setMenu(menu)
    made.setEnabled(menu.actions()[0].isEnabled())
    menu.actions()[0].enabledChanged.connect(made.setEnabled)
    return made


class Toolbar(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.open = button_for(commands["open"], "Open")
        self.export = _menu_button("Export", (commands[name] for name in EXPORTS))
        self.reader = named(QComboBox(), "Reader")
        # The usual delegate ignores the style sheet.
        self.reader.setItemDelegate(QStyledItemDelegate(self.reader))
        self.reader.setToolTip("Who the article is for")
        self.reader.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reader.setMaxVisibleItems(len(READERS))
        for reader in READERS.values():
            self.reader.addItem(reader.title, reader.name)
        self.reader.view().setMinimumWidth(self.reader.sizeHint().width())
        self.reader.currentTextChanged.connect(self._fit_reader)
        self._fit_reader(self.reader.currentText())
        self.steps = StepTabs(commands)
        self.original = button_for(commands["show_original"], "Show original")
        self.draft = _menu_button("Draft", (commands["draft"], commands["whole_draft"]), "primary")
        left = holding(row(self.open, self.export, self.reader, STRETCH))
        right = holding(row(STRETCH, self.original, self.draft))
        layout = self._layout = row(left, self.steps, right, margins=(14, 8, 14, 8))
        for side in (0, 2):
            layout.setStretch(side, 1)
        self.setLayout(layout)
        self.setMinimumWidth(1)

    def _fit_reader(self, name: str) -> None:
        self.reader.setFixedSize(
            self.reader.fontMetrics().horizontalAdvance(name) + 48, self.open.sizeHint().height()
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < ROOMY
        self.original.setText("Original" if is_narrow else "Show original")
        self.steps.set_narrow(is_narrow)
        # With too little room to stand in the middle, the steps leave the reader's name its width.
        self._layout.setStretch(0, 0 if is_narrow else 1)
        super().resizeEvent(event)
