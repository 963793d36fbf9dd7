"""Asks for the name that the editor's tracked changes carry."""

from PySide6.QtWidgets import QLineEdit, QWidget

from plainer.gui.dialogs.base import Button, Dialog
from plainer.gui.widgets.basics import column, label, named

UNNAMED = "Editor"
LONGEST_NAME = 100


class NameField(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.box = named(QLineEdit(name, maxLength=LONGEST_NAME, placeholderText=UNNAMED), "Your name")
        why = (
            "In Word, your changes carry this name and drafted ones carry Plainer’s. "
            f"Leave it empty to sign yours “{UNNAMED}”."
        )
        self.setLayout(column(label("Your name"), self.box, label(why, "muted", wrap=True), spacing=4))

    @property
    def name(self) -> str:
        return " ".join(self.box.text().split())


class EditorName(Dialog):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, "Your name on changes", Button.Ok | Button.Cancel)
        self.field = NameField(name)
        self.hold(self.field)
        self.setMinimumWidth(380)
