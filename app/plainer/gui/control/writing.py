"""Typing, the clipboard and undo: keeps the page and the article the same."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QTextEdit

from plainer import Engine
from plainer.article.edits import Edit, Span
from plainer.article.limits import check_length
from plainer.article.source import UNTITLED, Source, clean_text, plain_source
from plainer.formats.web.reading import html_article
from plainer.gui.control.files import SAMPLE
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.widgets.basics import counted

WRAPPED_LINES = 2
"""So many line ends inside sentences suggest that a paste came from a PDF."""
CONTEXT_MENU = ("cut", "copy", "paste", "", "keep", "explain", "remove", "", "cut_sentence", "cut_paragraph")


def headings_in(text: str, source: Source) -> list[str]:
    return [line for line, part in zip(text.split("\n"), source.article.blocks, strict=False) if part.heading]


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class Writing:
    def __init__(self, parts: Parts, open_file: Callable[[Path], None]) -> None:
        self._parts, self._open_file = parts, open_file
        self._article, self._editor = parts.article, parts.editor
        run = parts.commands.run
        self._editor.typed.connect(lambda edit, back: run(lambda: self._take_typing(edit, back)))
        self._editor.pasted.connect(lambda data: run(lambda: self._paste(data)))
        self._editor.dragged.connect(lambda span, index: run(lambda: self._move(span, index)))
        self._editor.customContextMenuRequested.connect(self._show_menu)
        parts.commands.on(
            undo=self._article.undo,
            redo=self._article.redo,
            cut=lambda: self._focused().cut(),
            copy=lambda: self._focused().copy(),
            paste=lambda: self._focused().paste(),
            select_all=lambda: self._focused().selectAll(),
            join_lines=self._join_lines,
        )
        self._enable()

    def show_opened(self) -> None:
        work = self._article.work
        lines = zip(work.text.split("\n"), work.article.blocks, strict=True)
        self._editor.show_text(work.text, [line for line, part in lines if part.heading])
        self._editor.setFocus()
        self._enable()

    def show_change(self, change: Change) -> None:
        edits, work = change.mapper.edits, self._article.work
        if work.source is not change.before.source:
            self.show_opened()
        elif edits and not change.is_typing:
            self._editor.apply(edits)
            if change.is_undo:
                first = edits[0]
                self._editor.reveal(first.start, first.start + len(first.text))
        self._enable()

    def _enable(self) -> None:
        commands, history = self._parts.commands, self._article.history
        commands.enable(bool(history.done), "undo")
        commands.enable(bool(history.undone), "redo")
        needing_text = ("export_word", "export_text", "export_report", "easier", "join_lines", "draft")
        commands.enable(bool(self._article.text), *needing_text, "cut_aside", "cut_sentence", "cut_paragraph")
        self._parts.sheets.invitation.setVisible(not self._article.text)

    def _focused(self) -> QLineEdit | QTextEdit:
        widget = QApplication.focusWidget()
        return widget if isinstance(widget, QLineEdit | QTextEdit) else self._editor

    def _take_typing(self, edit: Edit, back: Edit) -> None:
        if self._article.takes_as_typed(edit):
            self._article.type(edit)
        else:
            self._editor.apply([back])
            self._editor.select(edit.start, edit.start)
            self._insert(Span(edit.start, edit.end), clean_text(edit.text))

    def _paste(self, data: QMimeData) -> None:
        if path := dropped_file(data):
            self._open_file(path)
            return
        text = data.text() or html_article(data.html()).text
        check_length(text)
        text, selection = clean_text(text), self._editor.selection()
        if not text:
            return
        self._parts.notices.dismiss("problem")
        if self._brings_the_original(selection):
            before = self._article.text[: selection.start]
            self._article.start_from(plain_source((before if before.strip() else "") + text))
            self._editor.put_caret_at_end()
        else:
            self._insert(selection, text)
        if len(Engine.join_lines(text[:20_000])) >= WRAPPED_LINES:
            message = "Some lines end in the middle of a sentence, as they do in a PDF."
            self._parts.notices.tell(
                "lines", message, ("Join lines", self._parts.commands["join_lines"].trigger)
            )

    def _brings_the_original(self, selection: Span) -> bool:
        """Whether a paste here is a new article, or the next part of one that is still arriving."""
        work = self._article.work
        if work.text[selection.end :].strip():
            return False
        if not work.text[: selection.start].strip():
            return work.source.name in (UNTITLED, SAMPLE) or not work.original
        is_untouched = not (work.decisions or work.glossary) and work.original.strip() in (
            "",
            work.text[: selection.start].strip(),
        )
        return work.source.name == UNTITLED and is_untouched and work.text[: selection.start].endswith("\n")

    def _insert(self, span: Span, text: str) -> None:
        self._article.edit([Edit(*span, text)])
        self._editor.select(span.start + len(text), span.start + len(text))
        self._editor.ensureCursorVisible()

    def _move(self, span: Span, index: int) -> None:
        if not span.start <= index <= span.end:
            edits = [Edit(*span, ""), Edit(index, index, self._article.text[span.start : span.end])]
            self._article.edit(sorted(edits, key=lambda edit: edit.start))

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
        for name in CONTEXT_MENU:
            if name:
                menu.addAction(self._parts.commands[name])
            else:
                menu.addSeparator()
        menu.addMenu(self._parts.commands.menus["house"])
        menu.popup(self._editor.viewport().mapToGlobal(point))
