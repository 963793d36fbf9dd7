"""Fills the three lists on the left, and goes where their rows point."""

from collections.abc import Iterable

import numpy as np

from plainer.article.decisions import Decision, move_decision
from plainer.article.quoting import Quoting
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.current import place_of
from plainer.gui.state.open_article import Change
from plainer.gui.state.review import FILTERS, kind_of
from plainer.gui.widgets.basics import shortened
from plainer.gui.widgets.sidebar import DoneRow, ReviewRow

DONE_NOTES = {"keep": "kept", "explain": "explained", "remove": "removed", "cut": "cut", "drafted": "draft"}


def done_row(decision: Decision) -> DoneRow:
    (words, replacement), note = map(shortened, decision.words), DONE_NOTES.get(decision.kind, "")
    if decision.kind in ("keep", "explain"):
        return DoneRow("", words, note)
    return DoneRow(words, replacement, note)


class ReviewLists:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation, self._review, self._sidebar = (
            parts,
            navigation,
            parts.review,
            parts.sidebar,
        )
        self._groups: list[list[int]] = []
        self._notes: list[int] = []
        self._review.changed.connect(self._list_words)
        self._review.notes_changed.connect(self._list_sentences)
        parts.article.opened.connect(self._list_done)
        parts.article.changed.connect(self._follow)
        parts.current.changed.connect(self._show_current)
        self._sidebar.words.list.chosen.connect(self._go_to_word)
        self._sidebar.sentences.list.chosen.connect(lambda row: navigation.go_to_note(self._notes[row]))
        self._sidebar.done.list.chosen.connect(self._go_to_decision)
        self._sidebar.words.list.confirmed.connect(parts.panel.word.substitutes.list.setFocus)
        for name in FILTERS:
            action = parts.commands[f"filter_{name}"]
            action.toggled.connect(lambda is_on, name=name: self._review.set_filter(name, is_on))
        worst_first = parts.commands["worst_first"]
        worst_first.toggled.connect(lambda is_on: self._review.set_order("worst" if is_on else "position"))
        self._sidebar.order.clicked.connect(worst_first.toggle)
        self._list_words()

    def _list_words(self) -> None:
        review = self._review
        self._groups = review.groups()
        rows, quoting = [], Quoting(self._parts.article.now)
        for group in self._groups:
            mark = review.marks.values[group[0]]
            words = mark.text if mark.text.isalpha() else quoting.between(*review.marks.span(group[0]))
            words = words.lower() if len(group) > 1 and words.istitle() else words
            rows.append(ReviewRow(words.replace("\n", " "), f"{kind_of(mark)} · {mark.label}", len(group)))
        self._sidebar.words.show_rows(rows, len(rows))
        self._sidebar.order.setText("worst first ▾" if review.order == "worst" else "in order ▾")
        self._sidebar.order.setVisible(bool(rows))
        self._sidebar.hint.setText(self._why_empty())
        self._sidebar.hint.setVisible(not rows)
        self._show_current()

    def _why_empty(self) -> str:
        if not self._parts.article.text:
            return "Hard words and metaphors will be listed here."
        if self._review.notice:
            return self._review.notice
        is_filtered = len(self._review.filters) < len(FILTERS)
        return "Nothing matches these filters." if is_filtered else "Nothing left to review."

    def _list_sentences(self) -> None:
        notes, quoting = self._review.notes, Quoting(self._parts.article.now)
        self._notes = np.flatnonzero(notes.alive).tolist()
        rows = [
            ReviewRow(shortened(quoting.between(*notes.span(number))), notes.values[number].kind)
            for number in self._notes
        ]
        self._sidebar.sentences.show_rows(rows, len(rows))
        self._sidebar.sentences.setVisible(bool(rows))
        self._show_current()

    def _follow(self, change: Change) -> None:
        if not change.is_typing or len(change.before.decisions) != len(self._parts.article.work.decisions):
            self._list_done()
            self._show_newest(change)

    def _show_newest(self, change: Change) -> None:
        earlier = set(change.mapper.carry(change.before.decisions, move_decision))
        if (row := _first(each not in earlier for each in self._parts.article.work.decisions)) is not None:
            self._sidebar.done.list.reveal_row(row)

    def _list_done(self) -> None:
        rows = [done_row(decision) for decision in self._parts.article.work.decisions]
        self._sidebar.done.show_rows(rows, len(rows))
        self._sidebar.done.setVisible(bool(rows))
        self._show_current()

    def _show_current(self) -> None:
        current = self._parts.current
        mark = self._review.mark_at(*current.word) if current.word else None
        note, decision = self._navigation.current_note, current.decision
        decisions = self._parts.article.work.decisions if decision else ()
        self._sidebar.words.list.show_row(_first(mark in group for group in self._groups))
        self._sidebar.sentences.list.show_row(_first(note == number for number in self._notes))
        self._sidebar.done.list.show_row(_first(decision is each for each in decisions))

    def _go_to_word(self, row: int) -> None:
        """A second click on a repeated word goes to its next place."""
        group = [number for number in self._groups[row] if self._review.marks.alive[number]]
        word = self._parts.current.word
        mark = self._review.mark_at(*word) if word else None
        if group:
            self._navigation.go_to_mark(group[(group.index(mark) + 1) % len(group) if mark in group else 0])

    def _go_to_decision(self, row: int) -> None:
        self._navigation.go(place_of(self._parts.article.work.decisions[row]))


def _first(matches: Iterable[bool]) -> int | None:
    return next((number for number, is_match in enumerate(matches) if is_match), None)
