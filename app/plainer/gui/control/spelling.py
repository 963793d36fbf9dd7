"""Underlines misspellings as the editor types, and offers their corrections."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from plainer import Option, Proposal
from plainer.article.edits import Span
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.state.tracked import Tracked
from plainer.gui.widgets.basics import announce, shortened
from plainer.gui.widgets.ink import Ink, Stroke
from plainer.gui.worker import spelling_jobs
from plainer.gui.worker.runner import Urgency
from plainer.house.lists import HouseEntry

PAUSE_MILLISECONDS = 250


class Spelling:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._article, self._editor = parts, parts.article, parts.editor
        self._found: Tracked[Span] = Tracked()
        self._typing_at: int | None = None
        # The marks need the same files, and say so if one cannot be read.
        self._checking = parts.channel(Urgency.LISTS, lambda _: None)
        self._correcting = parts.channel(Urgency.NOW)
        self._pause = parts.delay(PAUSE_MILLISECONDS, self._check)
        self._editor.misspellings = self._strokes
        self._editor.cursorPositionChanged.connect(self._stop_typing)
        parts.article.opened.connect(self._start_afresh)
        parts.article.changed.connect(self._follow)
        parts.house.changed.connect(self._pause.start)
        parts.commands.on(next_misspelling=self._go_to_next)

    def underlined(self, start: int, end: int) -> list[Span]:
        """The word that is being typed is not judged until the caret leaves it."""
        spans = map(self._found.span, self._found.touching(start, end, self._found.alive))
        at = self._typing_at
        return [span for span in spans if at is None or not span.start <= at <= span.end]

    def add_choices(self, menu: QMenu) -> None:
        """Begin a menu with what can be done about a misspelling at the caret, if there is one."""
        self._typing_at = None
        start, end = self._editor.selection()
        span = next(
            (each for each in self.underlined(start, end) if each.start <= start and end <= each.end), None
        )
        if span is None:
            return
        word, run = self._article.text[slice(*span)], self._parts.commands.run
        waiting = menu.addAction("Looking for corrections…")
        waiting.setEnabled(False)
        keep = partial(self._article.decide, (), word)
        always = partial(self._parts.house.change, [HouseEntry("keep", word)])
        for title, handler in (("&Keep This Spelling", keep), ("&Always Keep This Spelling", always)):
            menu.addAction(title).triggered.connect(lambda _=False, handler=handler: run(handler))
        menu.addSeparator()
        menu.aboutToHide.connect(self._correcting.cancel)
        show = partial(self._show_corrections, menu, waiting)
        self._correcting.ask(spelling_jobs.corrections, self._article.now, span, then=show)

    def _show_corrections(self, menu: QMenu, waiting: QAction, proposal: Proposal) -> None:
        actions = [QAction(option.text.replace("&", "&&"), menu) for option in proposal.options]
        for action, option in zip(actions, proposal.options, strict=True):
            action.triggered.connect(partial(self._correct, option))
        menu.insertActions(waiting, actions)
        waiting.setText("No corrections")
        waiting.setSeparator(bool(actions))
        if actions:
            menu.setDefaultAction(actions[0])
            menu.setActiveAction(actions[0])

    def _correct(self, option: Option, _is_checked: bool = False) -> None:
        self._parts.commands.run(lambda: self._article.edit(option.edits))
        growth = sum(len(edit.text) - (edit.end - edit.start) for edit in option.edits)
        self._editor.put_caret(option.edits[-1].end + growth)

    def _go_to_next(self) -> None:
        self._typing_at = None
        spans, (start, end) = self.underlined(0, len(self._article.text)), self._editor.selection()
        if not spans:
            is_waiting = self._pause.isActive() or self._checking.is_busy
            message = "Plainer is still checking the spelling." if is_waiting else "No misspellings found."
            self._parts.notices.tell("done", message, passing=True)
            return
        span = next((each for each in spans if each.end >= end and each != (start, end)), spans[0])
        self._editor.reveal(*span)
        self._editor.select(*span)
        announce(self._editor, f"Misspelt: {shortened(self._article.text[slice(*span)])}")
        menu = QMenu(self._editor)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.add_choices(menu)
        menu.popup(self._editor.viewport().mapToGlobal(self._editor.area_of(*span).bottomLeft()))

    def _strokes(self, start: int, end: int) -> Iterator[Stroke]:
        return (Stroke(*span, Ink.MISSPELT) for span in self.underlined(start, end))

    def _start_afresh(self) -> None:
        self._found, self._typing_at = Tracked(), None
        self._correcting.cancel()
        self._check()

    def _follow(self, change: Change) -> None:
        edits = change.mapper.edits
        if not edits and self._article.now.kept == change.before.article.kept:
            return
        for edit in edits:
            if len(edits) == 1 and (edit.start < edit.end or edit.text.isalpha()):
                # A letter at either edge makes it another word.
                self._found.alive[self._found.touching(edit.start, edit.end, self._found.alive)] = False
        self._found.follow(change.mapper)
        is_key = len(edits) == 1 and len(edits[0].text) <= 1 and not change.is_undo
        self._typing_at = edits[0].start + len(edits[0].text) if is_key else None
        self._checking.cancel()
        self._correcting.cancel()
        self._pause.start()

    def _stop_typing(self) -> None:
        if self._typing_at is not None and self._editor.selection().end != self._typing_at:
            self._typing_at = None
            self._editor.viewport().update()

    def _check(self) -> None:
        if self._article.text.strip():
            article, house = self._article.now, self._parts.house.lists
            self._checking.ask(spelling_jobs.misspellings, article, house, then=self._show)
        else:
            self._checking.cancel()

    def _show(self, spans: list[Span]) -> None:
        self._found = Tracked(spans)
        self._editor.viewport().update()
