"""What the current word means here, and the way to choose another meaning."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from plainer import Meaning
from plainer.gui.widgets.basics import STRETCH, button_for, column, rich_label, row, shortened

LONGEST = 110


class MeaningBox(QWidget):
    chosen = Signal(str)
    """Carries a `Meaning.sense`."""
    _picked = Signal(str)

    def __init__(self, another: QAction) -> None:
        super().__init__()
        self.line = rich_label()
        self.another = button_for(another, "Another meaning ▾", "link")
        self.another.setObjectName("another")
        self.menu = QMenu(self)
        # Queued, since the answer refills the menu whose action is still being triggered.
        self.menu.triggered.connect(lambda action: self._picked.emit(action.data()))
        self._picked.connect(self.chosen, Qt.ConnectionType.QueuedConnection)
        self.setLayout(column(self.line, row(self.another, STRETCH), spacing=0))

    def show_meanings(self, pos: str = "", meanings: Sequence[Meaning] = ()) -> None:
        if meanings:
            lead = "Here it means:" if meanings[0].plain else "In WordNet’s words:"
            self.line.setText(f"{lead} <b>{escape(shortened(meanings[0].definition, LONGEST))}</b>")
        else:
            self.line.setText("&nbsp;" if pos in ("", "other") else escape(pos))
        self.another.setVisible(len(meanings) > 1)
        self.menu.clear()
        for meaning in meanings:
            words = shortened(meaning.definition, LONGEST) + ("" if meaning.plain else " (WordNet)")
            action = self.menu.addAction(words.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(meaning is meanings[0])
            action.setData(meaning.sense)

    def open_menu(self) -> None:
        self.menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        self.menu.setActiveAction(self.menu.actions()[0])
