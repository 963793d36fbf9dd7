"""The format bar and its keys, and what typing does besides adding a letter."""

from functools import partial

from plainer.article.edits import Edit, Span
from plainer.article.formatting.emphasis import emphasise, has_emphasis, type_with, word_around
from plainer.article.formatting.paragraphs import (
    LIST_KINDS,
    ListKind,
    block_at,
    list_kind,
    new_line,
    set_heading,
    toggle_list,
)
from plainer.article.formatting.quotation_marks import curled
from plainer.article.formatting.result import Formatted
from plainer.article.formatting.stretches import EMPHASES, Emphasis
from plainer.gui.parts import Parts
from plainer.gui.widgets.basics import announce
from plainer.gui.widgets.format_bar import STYLES


class Formatting:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._article, self._editor = parts, parts.article, parts.editor
        self._wanted: dict[Emphasis, bool] = {}
        """What the editor asked of the letters to come. It holds while they type on from `_caret`."""
        self._caret = 0
        # The caret moves before the article has taken the key.
        self._soon = parts.delay(0, self._show_state)
        for signal in (
            self._editor.cursorPositionChanged,
            self._editor.selectionChanged,
            parts.article.changed,
        ):
            signal.connect(lambda *_: self._soon.start())
        parts.article.opened.connect(self._start_afresh)
        self._editor.takes_enter = self._new_line
        parts.commands.on(
            **{kind: partial(self._emphasise, kind) for kind in EMPHASES},
            **{name: partial(self._set_heading, level) for level, name in enumerate(STYLES)},
            **{kind: partial(self._toggle_list, kind) for kind in LIST_KINDS},
        )

    def type(self, edit: Edit, back: Edit) -> None:
        """Record an edit that the page already shows."""
        if self._wanted and edit.text and edit.start == self._caret:
            result = type_with(self._article.work, edit, self._wanted)
            if result.edits == [edit]:
                self._article.change(result.work, [edit], is_typing=True)
            else:
                self._editor.apply([back], self._article.now)
                self._make(result)
            end = self._caret = result.selection.end
        else:
            self._article.type(edit)
            end = edit.start + len(edit.text)
        # A step of its own, so that Undo gives the straight mark back.
        if len(edit.text) == 1 and (curl := curled(self._article.now, end - 1)):
            self._article.edit([curl])
            self._editor.select(end, end)

    def _start_afresh(self) -> None:
        self._wanted = {}
        self._soon.start()

    def _has(self, kind: Emphasis) -> bool:
        selection = self._editor.selection()
        if selection != (self._caret, self._caret):
            self._wanted = {}
        return self._wanted.get(kind, has_emphasis(self._article.now, selection, kind))

    def _emphasise(self, kind: Emphasis) -> None:
        on, selection = not self._has(kind), self._editor.selection()
        if selection.start < selection.end:
            self._make(emphasise(self._article.work, selection, kind, on=on))
        elif not self._wanted and (word := word_around(self._article.text, selection.start)):
            result = emphasise(self._article.work, word, kind, on=on)
            caret = result.selection.start + selection.start - word.start
            self._make(result._replace(selection=Span(caret, caret)))
        else:
            self._wanted[kind], self._caret = on, selection.start
        self._say(f"{kind.capitalize()} {'on' if self._has(kind) else 'off'}")

    def _set_heading(self, level: int) -> None:
        self._soon.start()
        self._make(set_heading(self._article.work, self._editor.selection(), level))
        self._say(self._parts.commands[STYLES[level]].iconText())

    def _toggle_list(self, kind: ListKind) -> None:
        self._soon.start()
        self._make(toggle_list(self._article.work, self._editor.selection(), kind))
        is_on = list_kind(block_at(self._article.work, self._editor.selection().start)) == kind
        self._say(f"{self._parts.commands[kind].iconText()} {'on' if is_on else 'off'}")

    def _new_line(self) -> bool:
        selection = self._editor.selection()
        result = new_line(self._article.work, selection)
        if result:
            self._parts.commands.run(lambda: self._make(result))
            if selection.start == self._caret:
                self._caret = self._editor.selection().start
        return result is not None

    def _make(self, result: Formatted) -> None:
        self._article.change(result.work, result.edits)
        self._editor.select(*result.selection)

    def _say(self, message: str) -> None:
        self._show_state()
        self._editor.setFocus()
        announce(self._editor, message)

    def _show_state(self) -> None:
        commands, block = self._parts.commands, block_at(self._article.work, self._editor.selection().start)
        for kind in EMPHASES:
            commands[kind].setChecked(self._has(kind))
        for name in LIST_KINDS:
            commands[name].setChecked(list_kind(block) == name)
        for level, style in enumerate(STYLES):
            commands[style].setChecked(block.heading == level)
        self._parts.sheets.format_bar.show_heading(block.heading)
