"""The original beside the text, scrolling in step, with the differences shown."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator

from plainer.article.diff import Difference
from plainer.article.edits import Span
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.state.tracked import Tracked
from plainer.gui.widgets.ink import Ink, Stroke
from plainer.gui.widgets.page import Page
from plainer.gui.worker import article_jobs
from plainer.gui.worker.runner import Urgency


class OriginalView:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._original, self._editor = parts, parts.sheets.original, parts.editor
        self._action = parts.commands["show_original"]
        self._old: list[Span] = []
        self._new: Tracked[Span] = Tracked()
        self._is_scrolling = False
        self._channel = parts.channel(Urgency.NOW)
        self._pause = parts.delay(250, self._compare)
        self._action.toggled.connect(self._toggle)
        parts.article.opened.connect(self._show_original)
        parts.article.changed.connect(self._follow)
        self._original.strokes = self._deletions
        marks = self._editor.strokes
        self._editor.strokes = lambda start, end: (*self._additions(start, end), *marks(start, end))
        for page in (self._editor, self._original):
            page.verticalScrollBar().valueChanged.connect(lambda _, page=page: self._scroll_with(page))

    def _toggle(self, is_shown: bool) -> None:
        self._parts.sheets.show_original(is_shown)
        self._show_original()

    def _show_original(self) -> None:
        self._take([])
        self._channel.cancel()
        if self._action.isChecked():
            self._original.show_article(self._parts.article.work.source.article)
            self._compare()

    def _follow(self, change: Change) -> None:
        if self._parts.article.work.source is not change.before.source:
            self._show_original()
        elif self._action.isChecked() and change.mapper.edits:
            self._new.follow(change.mapper)
            self._channel.cancel()
            self._pause.start()

    def _compare(self) -> None:
        work = self._parts.article.work
        if self._action.isChecked():
            self._channel.ask(article_jobs.compare, work.original, work.text, then=self._take)

    def _take(self, differences: list[Difference]) -> None:
        self._old = [Span(each.old_start, each.old_end) for each in differences]
        self._new = Tracked([Span(each.new_start, each.new_end) for each in differences])
        for page in (self._editor, self._original):
            page.viewport().update()
        self._scroll_with(self._editor)

    def _deletions(self, start: int, end: int) -> Iterator[Stroke]:
        first = bisect_left(self._old, start, key=lambda span: span.end)
        last = bisect_right(self._old, end, key=lambda span: span.start)
        return (Stroke(*span, Ink.DELETED) for span in self._old[first:last] if span.start < span.end)

    def _additions(self, start: int, end: int) -> Iterator[Stroke]:
        spans = map(self._new.span, self._new.touching(start, end, self._new.alive))
        return (Stroke(*span, Ink.ADDED) for span in spans if span.start < span.end)

    def _scroll_with(self, leader: Page) -> None:
        if self._is_scrolling or not self._action.isChecked() or self._original.is_updating:
            return
        follower = self._original if leader is self._editor else self._editor
        top, index = leader.verticalScrollBar().value(), leader.visible_span().start
        height = follower.height_of(self._counterpart(index, leader)) + top - leader.height_of(index)
        self._is_scrolling = True
        follower.verticalScrollBar().setValue(height if top else 0)
        self._is_scrolling = False

    def _counterpart(self, index: int, page: Page) -> int:
        """The place in the other page that answers to `index` in this one."""
        sides: list[Callable[[int], Span]] = [self._old.__getitem__, self._new.span]
        here, there = sides if page is self._original else reversed(sides)
        number = bisect_right(range(len(self._old)), index, key=lambda each: here(each).start) - 1
        if number < 0:
            return index
        if index < here(number).end:
            return there(number).start
        return there(number).end + index - here(number).end
