"""The page that can be typed in. It reports each change as an `Edit`, and keeps no history of its own."""

import sys
from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QDragLeaveEvent,
    QDropEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
    QTextDocument,
)

from plainer.article.edits import Edit, Span, edit_between
from plainer.gui.widgets.page import Page
from plainer.gui.widgets.typesetting import BREAK, text_between

_MOVES = QTextCursor.MoveOperation
_DELETING = {
    QKeySequence.StandardKey.Delete: _MOVES.NextCharacter,
    QKeySequence.StandardKey.Backspace: _MOVES.PreviousCharacter,
    QKeySequence.StandardKey.DeleteStartOfWord: _MOVES.PreviousWord,
    QKeySequence.StandardKey.DeleteEndOfWord: _MOVES.NextWord,
    QKeySequence.StandardKey.DeleteEndOfLine: _MOVES.EndOfBlock,
    QKeySequence.StandardKey.DeleteCompleteLine: _MOVES.NoMove,
}


class Editor(Page):
    typed = Signal(object, object)
    """The edit, already on the page, and the edit that would take it back."""
    requested = Signal(object)
    """Edits that reach across a table's cells, which Qt would make in its own way. None has been made."""
    pasted = Signal(object)
    """The clipboard's or a drop's QMimeData. Nothing has been inserted."""
    dragged = Signal(object, int)
    """A span, and the index to move it to."""
    moved = Signal()
    """The editor moved the caret or changed the selection, other than by typing."""
    clicked = Signal()

    def __init__(self) -> None:
        self._changed: tuple[int, int, int] | None = None
        self._caret = 0
        super().__init__("Article")
        self.takes_enter: Callable[[], bool] = lambda: False
        """Whether Enter has been dealt with, as it is in a list."""
        self.setReadOnly(False)
        self.setAcceptRichText(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.cursorPositionChanged.connect(self._leave_spare_block)

    def cut(self) -> None:
        if self._selects_across_cells():
            self.copy()
            self.request("")
        else:
            super().cut()

    def request(self, text: str) -> None:
        """Ask for this text in place of the selection, which may be a rectangle of a table's cells."""
        cursor, spans = self.textCursor(), [self.selection()]
        if cursor.hasComplexSelection() and (table := cursor.currentTable()):
            top, rows, left, columns = cast(tuple[int, int, int, int], cursor.selectedTableCells())
            cells = (
                table.cellAt(top + row, left + column) for row in range(rows) for column in range(columns)
            )
            edges = {(cell.firstPosition(), cell.lastPosition()) for cell in cells}
            filled = (at for at in sorted(edges) if not self._is_spare(at[0]))
            spans = [Span(*map(self._offsets.from_qt, at)) for at in filled] or spans
        self.requested.emit([Edit(*span, "" if number else text) for number, span in enumerate(spans)])

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if (event.commitString() or event.preeditString()) and self._selects_across_cells():
            self.request("")
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        is_history = isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))
        if is_history and event.type() == QEvent.Type.ShortcutOverride:
            # The article's history answers these, since it also holds decisions.
            event.ignore()
            return False
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and _is_alt_gr(event)
        ):
            event.accept()
            return True
        if isinstance(event, QContextMenuEvent) and event.reason() == QContextMenuEvent.Reason.Keyboard:
            # Qt would give a point outside the viewport's own coordinates.
            self.customContextMenuRequested.emit(self.cursorRect().center())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text, selection = self.text, self.selection()
        keys = QKeySequence.StandardKey
        is_enter = event.matches(keys.InsertParagraphSeparator) or event.matches(keys.InsertLineSeparator)
        if self._walls and not self._is_for_a_command(event) and self._takes_key_at_table(event, is_enter):
            event.accept()
        elif is_enter:
            # In an empty block, Qt would only reset the block's format.
            if not self.takes_enter():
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

    def _selects_across_cells(self) -> bool:
        cursor = self.textCursor()
        ends = cursor.anchor(), cursor.position()
        return (
            cursor.hasComplexSelection()
            or any(map(self._is_spare, ends))
            or self._crosses_wall(*self.selection())
        )

    def _takes_key_at_table(self, event: QKeyEvent, is_enter: bool) -> bool:
        """Deal with a key that would change text on both sides of a cell's edge."""
        cursor, keys = self.textCursor(), QKeySequence.StandardKey
        move = next((move for key, move in _DELETING.items() if event.matches(key)), None)
        if event.key() == Qt.Key.Key_Backspace and move is None:
            move = _MOVES.PreviousCharacter
        if move is not None and not cursor.hasSelection():
            if event.matches(keys.DeleteCompleteLine):
                return True  # Qt would take the mark of the cell with its line.
            cursor.movePosition(move)
            reach = sorted((self.selection().start, self._offsets.from_qt(cursor.position())))
            is_at_wall = self.textCursor().atBlockEnd() and move == _MOVES.EndOfBlock
            end = min(reach[1] + is_at_wall, len(self.text))
            if crosses := self._crosses_wall(reach[0], end):
                self.requested.emit([Edit(reach[0], end, "")])
            return crosses or self._is_spare(cursor.position())
        if not self._selects_across_cells():
            return False
        if event.matches(keys.Cut):
            self.cut()
        elif is_enter or move is not None:
            self.request("\n" * is_enter)
        elif (
            event.text()
            and (event.text().isprintable() or event.text() == "\xa0")
            and not _is_shortcut(event)
        ):
            self.request(event.text())
        else:
            return False
        return True

    def _leave_spare_block(self) -> None:
        cursor = self.textCursor()
        position, came_from, self._caret = cursor.position(), self._caret, cursor.position()
        if self.is_updating or self._changed or cursor.hasSelection() or not self._is_spare(position):
            return
        index = self._offsets.from_qt(position)
        is_onward = came_from < position and self._offsets.to_qt(index) < position
        self.select(index + is_onward, index + is_onward)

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
        if removed and added and self.document().findBlock(position + added).position() == position + added:
            # Where Qt reports a whole block, the mark that ends it is still there.
            last = self._offsets.from_qt(position + removed - 1)
            ends_block = self._shown[last : last + 1] in ("", BREAK)
            removed, added = removed - ends_block, added - ends_block
        start, end = (self._offsets.from_qt(at) for at in (position, position + removed))
        old, new = self._shown[start:end], text_between(self.document(), position, position + added)
        if old == new:
            # A line end typed over another leaves the text alone, but not Qt's formats.
            self._unset.append(Span(start, end))
            self.catch_up(self.article)
            return
        # Qt often reports a whole block when a part of it changed.
        inner = edit_between(old, new)
        edit = Edit(start + inner.start, start + inner.end, inner.text.replace(BREAK, "\n"))
        back = Edit(edit.start, edit.start + len(edit.text), self.text[edit.start : edit.end])
        with self._updating():
            self._record(edit)
        self.typed.emit(edit, back)


def _is_alt_gr(event: QKeyEvent) -> bool:
    """On many keyboards the keys of Ctrl+Alt+2 also type "@", and then typing comes first."""
    both = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    text = event.text()
    is_another = text.isprintable() and not (text.isascii() and text.isalnum())
    return event.modifiers() & both == both and bool(text) and is_another and sys.platform != "darwin"


def _is_shortcut(event: QKeyEvent) -> bool:
    """AltGr, which types letters, comes as Ctrl with Alt."""
    held = event.modifiers()
    return bool(held & Qt.KeyboardModifier.ControlModifier) and not held & Qt.KeyboardModifier.AltModifier
