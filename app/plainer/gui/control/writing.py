"""Typing and undo: keeps the page and the article the same."""

from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QTextEdit

from plainer import Engine
from plainer.article.edits import Edit
from plainer.article.source import clean_text
from plainer.gui.control.formatting import Formatting
from plainer.gui.control.pasting import Pasting
from plainer.gui.control.spelling import Spelling
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.widgets.basics import counted

CONTEXT_MENU = ("cut", "copy", "paste", "", "keep", "explain", "remove", "", "cut_sentence", "cut_paragraph")


class Writing:
    def __init__(self, parts: Parts, open_file: Callable[[Path], None]) -> None:
        self._parts = parts
        self._article, self._editor = parts.article, parts.editor
        run = parts.commands.run
        self._editor.typed.connect(lambda edit, back: run(lambda: self._take_typing(edit, back)))
        self._editor.requested.connect(lambda edits: run(lambda: self._make(edits)))
        self._pasting = Pasting(parts, open_file)
        self._formatting = Formatting(parts)
        self.spelling = Spelling(parts)
        self._editor.customContextMenuRequested.connect(self._show_menu)
        parts.commands.on(
            undo=self._article.undo,
            redo=self._article.redo,
            cut=lambda: self._focused().cut(),
            copy=lambda: self._focused().copy(),
            paste=lambda: self._focused().paste(),
            select_all=self._select_all,
            join_lines=self._join_lines,
        )
        self._enable()

    def show_opened(self) -> None:
        self._editor.origin = uuid4().hex
        self._editor.show_article(self._article.now)
        self._editor.setFocus()
        self._enable()

    def show_change(self, change: Change) -> None:
        edits, work = change.mapper.edits, self._article.work
        if work.source is not change.before.source:
            self.show_opened()
        elif change.is_typing:
            self._editor.catch_up(work.article)
        elif work.article is not change.before.article:
            self._editor.apply(edits, work.article)
            if change.is_undo and edits:
                first = edits[0]
                self._editor.reveal(first.start, first.start + len(first.text))
        self._enable()

    def _enable(self) -> None:
        commands, history = self._parts.commands, self._article.history
        commands.enable(bool(history.done), "undo")
        commands.enable(bool(history.undone), "redo")
        needing_text = ("export_word", "export_text", "export_report", "easier", "join_lines", "draft")
        commands.enable(
            bool(self._article.text),
            *needing_text,
            "export_pdf",
            "print",
            "whole_draft",
            "cut_aside",
            "cut_sentence",
            "cut_paragraph",
        )
        self._parts.sheets.invitation.setVisible(not self._article.text)

    def _focused(self) -> QLineEdit | QTextEdit:
        widget = QApplication.focusWidget()
        return widget if isinstance(widget, QLineEdit | QTextEdit) else self._editor

    def _select_all(self) -> None:
        self._focused().selectAll()
        if self._focused() is self._editor:
            self._editor.moved.emit()

    def _take_typing(self, edit: Edit, back: Edit) -> None:
        if self._article.takes_as_typed(edit):
            self._formatting.type(edit, back)
        else:
            self._editor.apply([back], self._article.now)
            self._editor.select(edit.start, edit.start)
            self._make([Edit(edit.start, edit.end, clean_text(edit.text))])

    def _make(self, edits: list[Edit]) -> None:
        self._article.edit(edits)
        for first in edits[:1]:
            self._editor.put_caret(first.start + len(first.text))

    def _join_lines(self) -> None:
        edits = [edit for edit in Engine.join_lines(self._article.now) if self._article.takes_as_typed(edit)]
        self._article.edit(edits)
        message = f"Joined {counted(len(edits), 'line')}." if edits else "There are no broken lines to join."
        self._parts.notices.tell("lines", message, passing=True)

    def _show_menu(self, point: QPoint) -> None:
        selection = self._editor.selection()
        if selection.start == selection.end:
            index = self._editor.index_at(point)
            self._editor.select(index, index)
        self._editor.clicked.emit()
        menu = QMenu(self._editor)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.spelling.add_choices(menu)
        for name in CONTEXT_MENU:
            if name:
                menu.addAction(self._parts.commands[name])
            else:
                menu.addSeparator()
        menu.addMenu(self._parts.commands.menus["house"])
        menu.popup(self._editor.viewport().mapToGlobal(point))
