"""The middle of the window: the article as a page, the original beside it, and messages below."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, Part, button_for, column, holding, label, row
from plainer.gui.widgets.editor import Editor
from plainer.gui.widgets.format_bar import FormatBar
from plainer.gui.widgets.legend import Legend
from plainer.gui.widgets.notices import Notices
from plainer.gui.widgets.page import Page
from plainer.gui.widgets.panel_parts import title

PAGE_WIDTH = 40.6
"""In sizes of the type, which gives a line of about seventy characters."""
STRIP_HEIGHT = 38


class Invitation(QWidget):
    """Lies over the empty page, and lets clicks and typing through to it."""

    def __init__(self, commands: Commands, editor: Editor) -> None:
        super().__init__(editor.viewport())
        heading = title()
        heading.setText("Paste an article here")
        more = "Or start typing, or drop in a Word, PDF, text or web file.\nNothing leaves this computer."
        hint = label(more, "muted", wrap=True)
        for words in (heading, hint):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.sample = button_for(commands["sample"], "Try the sample article", "primary")
        self.paste = button_for(commands["paste"], "Paste")
        buttons = (self.sample, self.paste, button_for(commands["open"], "Open…"))
        for each in buttons:
            each.setCursor(Qt.CursorShape.ArrowCursor)
        choices = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, heading, hint, choices, STRETCH, STRETCH, spacing=16))
        editor.viewport().setLayout(column(self, margins=(0, 70, 0, 0)))


class Sheets(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("desk")
        self.editor, self.original, self.notices = Editor(), Page("Original"), Notices()
        self.invitation = Invitation(commands, self.editor)
        self.format_bar, self.legend = FormatBar(commands), Legend(commands)
        self._wants_legend = True
        self._left, right = (
            holding(column(_strip(*above), _sheet(page), spacing=0))
            for above, page in (
                ((label("ORIGINAL", "caption"), STRETCH), self.original),
                ((self.format_bar, STRETCH, self.legend), self.editor),
            )
        )
        pages = row(self._left, right, spacing=12)
        self._layout = column(pages, self.notices, spacing=0)
        for layout, number in ((pages, 0), (pages, 1), (self._layout, 0)):
            layout.setStretch(number, 1)
        self.setLayout(self._layout)
        self.setMinimumWidth(300)
        self.show_original(False)

    def show_original(self, is_shown: bool) -> None:
        self._left.setVisible(is_shown)
        self._centre()

    def show_legend(self, is_shown: bool) -> None:
        self._wants_legend = is_shown
        self._centre()

    def set_pixels(self, pixels: int) -> None:
        for page in (self.editor, self.original):
            page.set_pixels(pixels)
        self._centre()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre()
        super().resizeEvent(event)

    def _centre(self) -> None:
        pages = 1 if self._left.isHidden() else 2
        side = max(12, round(self.width() - pages * PAGE_WIDTH * self.editor.pixels) // 2)
        self._layout.setContentsMargins(side, 0, side, 14)
        # The View menu has the same filters, for when there is no room.
        room = (self.width() - 2 * side) // pages - self.format_bar.sizeHint().width()
        self.legend.setVisible(self._wants_legend and room >= self.legend.sizeHint().width() + 8)


def _strip(*parts: Part) -> QWidget:
    strip = holding(row(*parts, spacing=0, margins=(2, 0, 2, 0)))
    strip.setFixedHeight(STRIP_HEIGHT)
    strip.setMinimumWidth(1)
    return strip


def _sheet(page: Page) -> QFrame:
    frame = QFrame()
    frame.setObjectName("sheet")
    frame.setLayout(column(page, margins=(2, 3, 2, 3)))
    return frame
