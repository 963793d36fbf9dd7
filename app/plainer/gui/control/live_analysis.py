"""Keeps the marks and the figures up with the text."""

from uuid import uuid4

from PySide6.QtCore import QObject

from plainer.article.figures import Progress
from plainer.article.work import Work
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.worker import article_jobs
from plainer.gui.worker.article_jobs import Marks
from plainer.gui.worker.runner import Urgency

PAUSE_MILLISECONDS = 200


def _reads_the_same(before: Work, after: Work) -> bool:
    is_alike = before.article is after.article and before.targets == after.targets
    return is_alike and before.explained_words == after.explained_words


class LiveAnalysis(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._article = parts, parts.article
        self._standing = parts.standing
        self._is_whole = False
        self._analysis = parts.channel(Urgency.MARKS, self._fail)
        self._original = parts.channel(Urgency.DRAFT)
        self._pause = parts.delay(PAUSE_MILLISECONDS, self._analyse)
        self._soon = parts.delay(0, self._analyse)
        parts.article.opened.connect(self._start_afresh)
        parts.article.changed.connect(self._follow)
        parts.house.changed.connect(self._reconsider)
        parts.editor.verticalScrollBar().valueChanged.connect(self._follow_scrolling)
        parts.toolbar.reader.activated.connect(self._choose_reader)
        parts.commands.on(reader=self._open_reader_menu)
        self._start_afresh()

    @property
    def target_length(self) -> int:
        return self._standing.target_length

    @property
    def before(self) -> Progress | None:
        return self._standing.before

    @property
    def now(self) -> Progress | None:
        return self._standing.now

    @property
    def is_measured(self) -> bool:
        is_due = self._pause.isActive() or self._soon.isActive()
        return not (is_due or self._analysis.is_busy or self._original.is_busy)

    def _start_afresh(self) -> None:
        self._standing.now, self._is_whole, self._opening = None, False, uuid4().hex
        self._parts.review.notice = "Reading the article…" if self._article.text else ""
        self._parts.review.changed.emit()
        self._reconsider()

    def _reconsider(self) -> None:
        menu, work = self._parts.toolbar.reader, self._article.work
        menu.setCurrentIndex(menu.findData(work.reader))
        self._standing.before = None
        self._original.cancel()
        self._analysis.cancel()
        # Finding what is in view makes Qt lay out a new page, which is stall enough by itself.
        self._soon.start()
        self._standing.changed.emit()

    def _follow(self, change: Change) -> None:
        work, edits = self._article.work, change.mapper.edits
        if work.source is not change.before.source:
            self._start_afresh()
        elif work.reader != change.before.reader:
            self._reconsider()
        elif change.is_typing:
            self._analysis.cancel()
            self._pause.start()
        elif _reads_the_same(change.before, work):
            self._standing.changed.emit()
        else:
            self._is_whole &= sum(len(edit.text) for edit in edits) < 5 * article_jobs.QUICK
            self._analyse()
            self._standing.changed.emit()

    def _follow_scrolling(self) -> None:
        if not self._is_whole and self._analysis.is_busy:
            self._pause.start()

    def _analyse(self) -> None:
        self._pause.stop()
        self._soon.stop()
        work, house = self._article.work, self._parts.house.lists
        if not work.text.strip():
            self._analysis.cancel()
            self._show_marks(Marks((), ""))
            self._show_now(None)
            return
        known = house.known_words | work.explained_words
        first = None if self._is_whole else self._parts.editor.visible_span()
        self._parts.figures.activity.setText("" if self._is_whole else "Reading…")
        arguments = self._opening, work.article, work.audience, house, known, first
        self._analysis.ask(article_jobs.analyse, *arguments, meanwhile=self._show_marks, then=self._show_now)

    def _show_marks(self, found: Marks) -> None:
        self._is_whole = found.within is None and bool(self._article.text)
        self._parts.review.notice = found.notice
        self._parts.review.set_marks(found.marks)

    def _show_now(self, now: Progress | None) -> None:
        self._parts.figures.activity.clear()
        self._standing.now = now
        self._standing.changed.emit()
        original = self._article.work.source.article
        if now and original.text.strip() and self._standing.before is None and not self._original.is_busy:
            arguments = original, self._article.work.reader, self._parts.house.lists.known_words
            self._original.ask(article_jobs.measure, *arguments, then=self._show_before)

    def _show_before(self, before: Progress) -> None:
        self._standing.before = before
        self._standing.changed.emit()

    def _fail(self, message: str) -> None:
        self._show_marks(Marks((), "The article could not be analysed."))
        self._show_now(None)
        self._parts.notices.complain(message)

    def _open_reader_menu(self) -> None:
        self._parts.toolbar.reader.showPopup()

    def _choose_reader(self) -> None:
        name = self._parts.toolbar.reader.currentData()
        self._parts.settings.set("reader", name)
        self._article.set_reader(name)
