"""The strip along the top: files, the reader, the filters and the draft."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFrame, QStyledItemDelegate

from plainer.article.readers import READERS
from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.state.review import FILTERS
from plainer.gui.widgets import ink
from plainer.gui.widgets.basics import STRETCH, button_for, key_name, label, row

ROOMY = 1220
"""In a narrower window the buttons have shorter names."""


class Chip(QAbstractButton):
    """A filter that is also the key to its own kind of mark."""

    def __init__(self, name: str, action: QAction) -> None:
        super().__init__()
        self._ink = ink.Ink[name.upper()]
        self.setText(name.capitalize())
        self.setCheckable(True)
        self.setChecked(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(f"Show or hide these marks  {key_name(action)}")
        self.toggled.connect(action.setChecked)
        action.toggled.connect(self.setChecked)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 38, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        pill = QRectF(0.5, 3.5, self.width() - 1, 25)
        words = QRectF(26, 8, self.width() - 38, 16)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = colours.hover if self.isChecked() else colours.outline
            painter.setPen(QPen(QColor(colours.accent if self.hasFocus() else edge), 1))
            painter.setBrush(QColor(colours.hover if self.isChecked() else colours.surface))
            painter.drawRoundedRect(pill, 12.5, 12.5)
            if self.isChecked():
                ink.paint_under(painter, words.adjusted(-2, 0, 2, 0), self._ink, colours)
                ink.paint_over(painter, words.adjusted(0, 0, 0, 1), self._ink, colours)
                painter.setPen(QColor(colours.text))
                painter.drawText(QRectF(8, 8, 16, 16), Qt.AlignmentFlag.AlignCenter, "✓")
            painter.setPen(QColor(colours.text if self.isChecked() else colours.muted))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self.text())


class Toolbar(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.open = button_for(commands["open"], "Open")
        self.export = button_for(commands["export_word"], "Export to Word")
        self.original = button_for(commands["show_original"], "Show original")
        self.reader = QComboBox()
        # The usual delegate ignores the style sheet.
        self.reader.setItemDelegate(QStyledItemDelegate(self.reader))
        self.reader.setAccessibleName("Reader")
        self.reader.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reader.setMaxVisibleItems(len(READERS))
        for reader in READERS.values():
            self.reader.addItem(reader.title, reader.name)
        self._caption = label("Reader", "muted")
        self._caption.setContentsMargins(6, 0, 0, 0)
        self.chips = {name: Chip(name, commands[f"filter_{name}"]) for name in FILTERS}
        self.draft = button_for(commands["draft"], "Draft confident changes", "primary")
        self.whole_draft = button_for(commands["whole_draft"], "…")
        self.whole_draft.setAccessibleName(commands["whole_draft"].iconText())
        left = (self.open, self.export, self.original, self._caption, self.reader)
        parts = (*left, STRETCH, *self.chips.values(), STRETCH, row(self.draft, self.whole_draft, spacing=3))
        self.setLayout(row(*parts, spacing=10, margins=(14, 8, 14, 8)))
        self.setMinimumWidth(1)
        self._wording = [
            (self.export, self.export.text(), "Export"),
            (self.original, self.original.text(), "Original"),
            (self.draft, self.draft.text(), "Draft"),
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < ROOMY
        for each, full, short in self._wording:
            each.setText(short if is_narrow else full)
        self._caption.setVisible(not is_narrow)
        super().resizeEvent(event)
