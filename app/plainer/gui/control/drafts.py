"""Draft confident changes: many replacements, rewrites and cuts, as one undo step."""

from functools import partial
from time import monotonic

from plainer import Proposal
from plainer.article.edits import Span
from plainer.article.mapper import EditMapper
from plainer.article.recording import moved_since
from plainer.gui.control.navigation import Navigation
from plainer.gui.dialogs.whole_draft import WholeDraft
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place, place_of
from plainer.gui.state.open_article import Change
from plainer.gui.state.time_left import TimeLeft
from plainer.gui.widgets.basics import counted
from plainer.gui.worker import article_jobs
from plainer.gui.worker.runner import Urgency

WORKING = "Drafting{}. You can go on working."


class Drafts:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._so_far: list[Proposal] = []
        self._parts, self._navigation, self._article = parts, navigation, parts.article
        self._since: list[EditMapper] = []
        self._place: Place | None = None
        self._channel = parts.channel(Urgency.DRAFT, self._fail)
        parts.commands.on(draft=self._start, whole_draft=self._ask)
        parts.article.opened.connect(self._cancel)
        parts.article.changed.connect(self._follow)

    def _ask(self) -> None:
        dialog = WholeDraft(self._parts.window, self._parts.standing.target_length)
        dialog.accepted.connect(lambda: self._start(*dialog.choices))
        dialog.open()

    def _start(self, rewrite: bool = False, length: int | None = None) -> None:
        work = self._article.work
        self._since, self._so_far = [], []
        decided = [Span(each.start, each.end) for each in work.decisions if each.is_about_words]
        passages = [each for each in work.decisions if each.about in ("cut", "sentence") and not each.author]
        notice = self._parts.notices.tell("draft", WORKING.format(""), ("Stop", self._stop))
        notice.show_progress(WORKING.format(""), 0, 0)
        self._place, time_left = self._parts.current.place, TimeLeft()

        def hear(news: tuple[int, int] | list[Proposal]) -> None:
            if isinstance(news, list):
                self._so_far = news
            else:
                left = time_left.in_words(*news, monotonic())
                notice.show_progress(WORKING.format(left and f": {left} left"), *news)

        self._channel.ask(
            article_jobs.draft,
            *(work.article, work.audience, self._parts.house.lists, decided, passages, rewrite, length),
            meanwhile=hear,
            then=self._apply,
        )

    def _follow(self, change: Change) -> None:
        work = self._article.work
        if work.reader != change.before.reader or work.source is not change.before.source:
            self._cancel()
        elif self._channel.is_busy:
            self._since.append(change.mapper)
        else:
            # Its Undo button would now take back something else.
            self._parts.notices.dismiss("draft")

    def _stop(self) -> None:
        """The cuts and rewrites are kept, if they are ready."""
        self._cancel()
        if self._so_far:
            self._apply(self._so_far)

    def _cancel(self) -> None:
        self._channel.cancel()
        self._parts.notices.dismiss("draft")

    def _fail(self, message: str) -> None:
        self._cancel()
        self._parts.notices.complain(message)

    def _apply(self, proposals: list[Proposal]) -> None:
        choices = (moved_since(each.choose(each.options[0]), self._since) for each in proposals)
        is_watching = self._parts.current.place == self._place and not any(each.edits for each in self._since)
        decisions = self._article.decide([choice for choice in choices if choice]).decisions
        if not decisions:
            self._parts.notices.tell(
                "draft", "Plainer is not sure enough of any change. The marks are yours to judge."
            )
            return
        message = f"Drafted {counted(len(decisions), 'change')}, shown in blue. Check each one."
        undo = ("Undo", self._parts.commands["undo"].trigger)
        first = partial(self._navigation.go, place_of(decisions[0]))
        # The caret stays with an editor who has gone on working.
        self._parts.notices.tell("draft", message, undo, *[("Show the first", first)] * (not is_watching))
        if is_watching:
            first()
