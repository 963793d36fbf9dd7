"""The page that can be typed in. It reports each change as an `Edit`, and keeps no history of its own."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextDocument,
)

from plainer.article.edits import Edit, edit_between
from plainer.gui.widgets.page import Page
from plainer.gui.widgets.typesetting import BREAK


class Editor(Page):
    typed = Signal(object, object)
    """The edit, already on the page, and the edit that would take it back."""
    pasted = Signal(object)
    """The clipboard's or a drop's QMimeData. Nothing has been inserted."""
    dragged = Signal(object, int)
    """A span, and the index to move it to."""
    moved = Signal()
    """The editor moved the caret or changed the selection, other than by typing."""
    clicked = Signal()

    def __init__(self) -> None:
        self._changed: tuple[int, int, int] | None = None
        super().__init__("Article")
        self.setReadOnly(False)
        self.setAcceptRichText(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        is_history = isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))
        if is_history and event.type() == QEvent.Type.ShortcutOverride:
            # The article's history answers these, since it also holds decisions.
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text, selection = self.text, self.selection()
        keys = QKeySequence.StandardKey
        if event.matches(keys.InsertParagraphSeparator) or event.matches(keys.InsertLineSeparator):
            # In an empty block, Qt would only reset the block's format.
            self.textCursor().insertText("\n")
            self.ensureCursorVisible()
        elif event.matches(keys.Paste):
            # Qt would go on to scroll to the caret, but a new article is read from its top.
            self.paste()
        elif not self._is_for_a_command(event):
            super().keyPressEvent(event)
        if self.text is text and self.selection() != selection:
            self.moved.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.pasted.emit(source)

    def dropEvent(self, event: QDropEvent) -> None:
        # Qt's own drop works in one edit block, where a change of ours would be reported as typing.
        index = self.index_at(event.position().toPoint())
        self.dragLeaveEvent(QDragLeaveEvent())
        if event.source() in (self, self.viewport()) and event.dropAction() == Qt.DropAction.MoveAction:
            self.dragged.emit(self.selection(), index)
        else:
            self.select(index, index)
            self.pasted.emit(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _is_for_a_command(self, event: QKeyEvent) -> bool:
        """The key of a disabled command comes here, and on Linux Qt takes Ctrl+K to delete a line."""
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        keys = QKeySequence(event.keyCombination())
        actions = self.window().findChildren(QAction, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return any(keys in action.shortcuts() for action in actions if not action.isEnabled())

    def _watch(self, document: QTextDocument) -> None:
        document.contentsChange.connect(self._note_change)
        # The document must not be changed from contentsChange, so the work waits for this one.
        document.contentsChanged.connect(self._report_change)

    def _note_change(self, position: int, removed: int, added: int) -> None:
        if not self.is_updating:
            self._changed = position, removed, added

    def _report_change(self) -> None:
        if self._changed is None:
            return
        (position, removed, added), self._changed = self._changed, None
        start, end = (min(self._offsets.from_qt(at), len(self.text)) for at in (position, position + removed))
        cursor = self._cursor(start, start)
        cursor.setPosition(
            min(position + added, self.document().characterCount() - 1), cursor.MoveMode.KeepAnchor
        )
        old, new = self._shown[start:end], cursor.selectedText()
        if old == new:
            return
        # Qt often reports a whole block when a part of it changed.
        inner = edit_between(old, new)
        edit = Edit(start + inner.start, start + inner.end, inner.text.replace(BREAK, "\n"))
        back = Edit(edit.start, edit.start + len(edit.text), self.text[edit.start : edit.end])
        with self._updating():
            self._record(edit)
        self.typed.emit(edit, back)
