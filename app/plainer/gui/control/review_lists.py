"""Fills the open step's list, the steps' counts and the list of what is done, and goes where a row points."""

from collections.abc import Iterable
from functools import lru_cache, partial

from plainer.article.decisions import REWORDING, Decision
from plainer.article.quoting import Quoting
from plainer.gui.control.caret import whole_words
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.current import place_of
from plainer.gui.state.open_article import Change
from plainer.gui.state.review import FILTERS, kind_of
from plainer.gui.state.steps import StepName
from plainer.gui.widgets.basics import shortened
from plainer.gui.widgets.sidebar import DoneRow, ReviewRow

DONE_NOTES = {
    "keep": "kept",
    "explain": "explained",
    "remove": "removed",
    "cut": "cut",
    "drafted": "draft",
    "rewrite": "rewritten",
}
TO_COME: dict[StepName, str] = {
    "shorten": "Sentences that could be cut will be listed here.",
    "sentences": "Long and hard sentences will be listed here.",
    "words": "Hard words and metaphors will be listed here.",
    "check": "Anything that needs a second look will be listed here.",
}
ROW_CHARACTERS = 120
MANY_ROWS = 200


def done_row(decision: Decision, quoting: Quoting, text: str) -> DoneRow:
    (words, replacement), note = map(shortened, decision.words), DONE_NOTES.get(decision.kind, "")
    if decision.kind in ("keep", "explain"):
        return DoneRow("", words or shortened("".join(decision.reasons[:1])), note)
    if decision.is_about_words or decision.kind not in REWORDING:
        return DoneRow(words, replacement, note)
    # A split records little more than a full stop, so the words around it name the place.
    start = whole_words(text, decision.start, decision.end).start
    start = text.rfind(" ", max(start - ROW_CHARACTERS, 0), start) + 1 or start
    return DoneRow("", shortened(quoting.between(start, min(start + ROW_CHARACTERS, len(text)))), note)


class ReviewLists:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation = parts, navigation
        self._review, self._steps, self._sidebar = parts.review, parts.steps, parts.sidebar
        self._groups: list[list[int]] = []
        self._grouped = self._review.marks
        self._soon = parts.delay(0, self._take_marks)
        self._review.changed.connect(self._follow_marks)
        for name in self._steps.lists:
            self._steps.lists[name].changed.connect(partial(self._take_items, name))
        self._steps.changed.connect(self._show_step)
        parts.article.opened.connect(self._list_done)
        parts.article.changed.connect(self._follow)
        parts.current.changed.connect(self._show_current)
        self._sidebar.list.chosen.connect(self._go_to_row)
        self._sidebar.list.confirmed.connect(self._enter_panel)
        self._sidebar.done.list.chosen.connect(self._go_to_decision)
        self._sidebar.done.unfolded.connect(self._show_current)
        for kind in FILTERS:
            parts.commands[f"filter_{kind}"].toggled.connect(partial(self._review.set_filter, kind))
        parts.commands["worst_first"].toggled.connect(self._sort)
        self._list_done()
        self._show_step()

    def _sort(self, is_worst_first: bool) -> None:
        self._review.set_order("worst" if is_worst_first else "position")
        self._list_items()

    def _show_step(self) -> None:
        self._parts.toolbar.steps.tabs[self._steps.name].setChecked(True)
        self._parts.sheets.show_legend(self._steps.name == "words")
        self._list_items()
        self._sidebar.list.scrollToTop()

    def _follow_marks(self) -> None:
        """Rows that still point at the right marks can wait, so that a decision is not one long stall."""
        if self._review.marks is self._grouped and len(self._groups) > MANY_ROWS:
            self._soon.start()
        else:
            self._take_marks()

    def _take_marks(self) -> None:
        self._soon.stop()
        self._groups, self._grouped = self._review.groups(), self._review.marks
        is_known = bool(self._groups) or bool(self._parts.article.text and not self._review.notice)
        self._parts.toolbar.steps.tabs["words"].show_count(len(self._groups) if is_known else None)
        if not self._steps.listed:
            self._list_items()

    def _take_items(self, name: StepName) -> None:
        listed = self._steps.lists[name]
        is_known = bool(listed) or bool(
            listed.is_ready and self._parts.article.text and not self._review.notice
        )
        self._parts.toolbar.steps.tabs[name].show_count(len(listed) if is_known else None)
        if name == self._steps.name:
            self._list_items()

    def _list_items(self) -> None:
        listed, quoting = self._steps.listed, Quoting(self._parts.article.now)
        if listed is None:
            rows = [self._word_row(group, quoting) for group in self._groups]
        else:
            rows = [
                ReviewRow(
                    shortened(
                        item.text or quoting.between(item.start, min(item.end, item.start + ROW_CHARACTERS))
                    ),
                    item.note,
                    is_passage=not item.text,
                )
                for item in listed.in_order(self._review.order)
            ]
        self._sidebar.show_rows(self._steps.name.capitalize(), rows, self._why_empty())
        self._show_current()

    def _word_row(self, group: list[int], quoting: Quoting) -> ReviewRow:
        marks = self._review.marks
        mark = marks.values[group[0]]
        words = mark.text if mark.text.isalpha() else quoting.between(*marks.span(group[0]))
        return _row_of(words, kind_of(mark), mark.label, len(group))

    def _why_empty(self) -> str:
        listed = self._steps.listed
        if not self._parts.article.text:
            return TO_COME[self._steps.name]
        if self._review.notice:
            return self._review.notice
        if listed is not None:
            return listed.empty if listed.is_ready else "Reading the article…"
        is_filtered = len(self._review.filters) < len(FILTERS)
        return "Nothing matches these filters." if is_filtered else "No marks are left."

    def _follow(self, change: Change) -> None:
        if not change.is_typing or len(change.before.decisions) != len(self._parts.article.work.decisions):
            self._list_done()

    def _list_done(self) -> None:
        article, done = self._parts.article, self._sidebar.done
        earlier = done.list.rows
        done.show_rows(len(article.work.decisions), self._done_rows)
        if len(done.list.rows) > len(earlier):
            newest = _first(new != old for new, old in zip(done.list.rows, earlier, strict=False))
            done.list.reveal_row(len(earlier) if newest is None else newest)
        self._show_current()

    def _done_rows(self) -> list[DoneRow]:
        work = self._parts.article.work
        quoting = Quoting(work.article)
        return [done_row(each, quoting, work.text) for each in work.decisions]

    def _show_current(self) -> None:
        current, listed, done = self._parts.current, self._steps.listed, self._sidebar.done
        if listed is None:
            mark = self._review.mark_at(*current.word) if current.word else None
            row = _first(mark in group for group in self._groups)
        else:
            row = _first(item.place == current.place for item in listed.in_order(self._review.order))
        self._sidebar.list.show_row(row)
        if done.is_open:
            decision = current.decision
            done.list.show_row(
                _first(decision is each for each in self._parts.article.work.decisions) if decision else None
            )

    def _go_to_row(self, row: int) -> None:
        """A second click on a repeated word goes to its next place."""
        if self._steps.listed is not None:
            self._navigation.go(self._steps.listed.in_order(self._review.order)[row].place)
            return
        group = [number for number in self._groups[row] if self._review.marks.alive[number]]
        word = self._parts.current.word
        mark = self._review.mark_at(*word) if word else None
        if group:
            self._navigation.go_to_mark(group[(group.index(mark) + 1) % len(group) if mark in group else 0])

    def _enter_panel(self) -> None:
        if way_in := self._parts.panel.way_in():
            way_in.setFocus()

    def _go_to_decision(self, row: int) -> None:
        self._navigation.go(place_of(self._parts.article.work.decisions[row]))


@lru_cache(maxsize=10_000)
def _row_of(words: str, kind: str, label: str, times: int) -> ReviewRow:
    """Each decision lists every word again, and few have changed."""
    words = words.lower() if times > 1 and words.istitle() else words
    return ReviewRow(words.replace("\n", " "), f"{kind} · {label}", times)


def _first(matches: Iterable[bool]) -> int | None:
    return next((number for number, is_match in enumerate(matches) if is_match), None)
