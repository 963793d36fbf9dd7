"""The strip above the page: a paragraph's style, bold, italics and lists."""

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import button, button_for, named, row

STYLES = ("body_text", "heading_1", "heading_2", "heading_3")
"""The commands' names, by the level of heading that each makes."""
_TOGGLES = {"bold": "B", "italic": "I", "bullets": "• List", "numbers": "1. List"}


class FormatBar(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.styles = button("", role="format")
        menu = QMenu(self.styles)
        menu.addActions([commands[name] for name in STYLES])
        self.styles.setMenu(menu)
        self.toggles: dict[str, QPushButton] = {}
        for name, text in _TOGGLES.items():
            made = self.toggles[name] = named(
                button_for(commands[name], text, "format"), commands[name].iconText()
            )
            made.setObjectName(name)
            # A click toggles the button, whether or not the article could change.
            made.clicked.connect(
                lambda _=False, name=name: self.toggles[name].setChecked(commands[name].isChecked())
            )
        self.setLayout(row(self.styles, *self.toggles.values(), spacing=2))
        self.show_heading(0)

    def show_heading(self, level: int) -> None:
        name = f"Heading {level}" if level else "Body text"
        if self.styles.text() != f"{name} ▾":
            self.styles.setText(f"{name} ▾")
            self.styles.setAccessibleName(f"Style: {name}")
