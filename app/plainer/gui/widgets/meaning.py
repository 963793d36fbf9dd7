"""What the current word means here, and the way to choose another meaning."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from plainer import Meaning
from plainer.gui.widgets.basics import column, key_name, rich_label, shortened

LONGEST = 110
# On the same line, since a small screen has none to spare.
_ANOTHER = " &nbsp;<a href='#' style='text-decoration: none'>Another&nbsp;meaning&nbsp;▾</a>"


class MeaningBox(QWidget):
    chosen = Signal(str)
    """Carries a `Meaning.sense`."""
    _picked = Signal(str)

    def __init__(self, another: QAction) -> None:
        super().__init__()
        self.line = rich_label()
        flags = Qt.TextInteractionFlag
        self.line.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self._tip = f"{another.iconText()}  {key_name(another)}"
        self.line.linkActivated.connect(lambda _: another.trigger())
        self.menu = QMenu(self)
        # Queued, since the answer refills the menu whose action is still being triggered.
        self.menu.triggered.connect(lambda action: self._picked.emit(action.data()))
        self._picked.connect(self.chosen, Qt.ConnectionType.QueuedConnection)
        self.setLayout(column(self.line))

    def show_meanings(self, pos: str = "", meanings: Sequence[Meaning] = ()) -> None:
        if meanings:
            link = _ANOTHER if len(meanings) > 1 else ""
            lead = "Here it means:" if meanings[0].plain else "In WordNet’s words:"
            self.line.setText(f"{lead} <b>{escape(shortened(meanings[0].definition, LONGEST))}</b>{link}")
        else:
            self.line.setText("&nbsp;" if pos in ("", "other") else escape(pos))
        has_others = len(meanings) > 1
        self.line.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_others else Qt.FocusPolicy.NoFocus)
        self.line.setToolTip(self._tip if has_others else "")
        self.menu.clear()
        for meaning in meanings:
            words = shortened(meaning.definition, LONGEST) + ("" if meaning.plain else " (WordNet)")
            action = self.menu.addAction(words.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(meaning is meanings[0])
            action.setData(meaning.sense)

    def open_menu(self) -> None:
        self.menu.popup(self.line.mapToGlobal(self.line.rect().bottomLeft()))
        self.menu.setActiveAction(self.menu.actions()[0])
