"""Asks what kind of Word file to write."""

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from plainer.gui.dialogs.base import Button, Dialog
from plainer.gui.dialogs.editor_name import NameField
from plainer.gui.widgets.basics import label


class WordExport(Dialog):
    def __init__(self, parent: QWidget, name: str = "", *, asks_name: bool = False) -> None:
        super().__init__(parent, "Export to Word", Button.Ok | Button.Cancel)
        self.tracked = QRadioButton("With &tracked changes, to accept or reject in Word")
        self.clean = QRadioButton("&Clean, with every change already made")
        self.comments = QCheckBox("Add Plainer’s &reasons as comments")
        self.tracked.setChecked(True)
        self.buttons.button(Button.Ok).setText("Export…")
        self.field = NameField(name)
        glossary = label("The glossary goes at the end.", "muted")
        self.hold(self.tracked, self.clean, self.comments, glossary, self.field)
        self.field.setVisible(asks_name)

    @property
    def choices(self) -> tuple[bool, bool]:
        """Whether to track changes, and whether to add comments."""
        return self.tracked.isChecked(), self.comments.isChecked()
