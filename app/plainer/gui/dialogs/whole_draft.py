"""Asks what a draft may do besides replacing words."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from plainer.gui.dialogs.base import Button, Dialog
from plainer.gui.widgets.basics import STRETCH, label, named, row


class WholeDraft(Dialog):
    def __init__(self, parent: QWidget, target_length: int) -> None:
        super().__init__(parent, "Draft with Rewrites and Cuts", Button.Ok | Button.Cancel)
        self.rewrite = QCheckBox("&Rewrite long and passive sentences")
        self.cut = QCheckBox("&Cut sentences, to reach")
        self.length = named(QSpinBox(minimum=1, maximum=1_000_000, singleStep=10), "Target length")
        self.length.setSuffix(" words")
        self.length.setValue(target_length)
        self.length.setEnabled(False)
        self.cut.toggled.connect(self.length.setEnabled)
        self.rewrite.setChecked(True)
        self.buttons.button(Button.Ok).setText("Draft")
        note = label("Hard words are replaced too. You can take back each change.", "muted")
        self.hold(self.rewrite, row(self.cut, self.length, STRETCH), note)

    @property
    def choices(self) -> tuple[bool, int | None]:
        """Whether to rewrite, and the length to cut to."""
        return self.rewrite.isChecked(), self.length.value() if self.cut.isChecked() else None
