"""Chooses the open step, and what is current: by a click, by the caret, or by Next and Previous."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

import numpy as np

from plainer.gui.control.caret import place_at
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place, place_of
from plainer.gui.state.open_article import Change
from plainer.gui.state.steps import STEPS, StepName

CARET_PAUSE_MILLISECONDS = 150


class Navigation:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._review, self._current = parts, parts.review, parts.current
        self._steps = parts.steps
        self._awaits_first_mark = self._awaits_first_item = self._has_typed = False
        self._was_led = False
        """Whether Plainer chose the current item, perhaps from a list that was about to be renewed."""
        self._pause = parts.delay(CARET_PAUSE_MILLISECONDS, self.follow_caret)
        parts.editor.clicked.connect(self.follow_caret)
        parts.editor.moved.connect(self._stop_waiting)
        parts.editor.moved.connect(self._pause.start)
        parts.article.opened.connect(self._start_afresh)
        parts.article.changed.connect(self._follow)
        # The figures come last. Any sooner, loading the models for substitutes would hold up the marks.
        parts.standing.changed.connect(self._offer_first_mark)
        for name, listed in self._steps.lists.items():
            listed.changed.connect(partial(self._follow_list, name))
        parts.commands.before_item = self.catch_up
        parts.commands.on(
            next=partial(self.step_items, 1),
            previous=partial(self.step_items, -1),
            next_step=lambda: self.open_step(self._steps.following or STEPS[0]),
            previous_step=lambda: self.open_step(STEPS[STEPS.index(self._steps.name) - 1]),
            next_decision=partial(self.step_decisions, 1),
            previous_decision=partial(self.step_decisions, -1),
            **{f"step_{name}": partial(self.open_step, name) for name in STEPS},
        )

    def open_step(self, name: StepName, place: Place | None = None) -> None:
        """With no place, it opens at its first item, as soon as it has one."""
        self._steps.open(name)
        if place:
            self.go(place)
        elif self._steps.listed is None:
            self.go_to_first(self._review.in_order())
        else:
            self.move_on(0)

    def go(self, place: Place) -> None:
        self._stop_waiting()
        self._parts.editor.reveal(*place.span)
        self._show_the_end(place)
        self._current.go(place)

    def go_to_mark(self, number: int) -> None:
        self.go(Place("word", self._review.marks.span(number)))

    def go_to_first(self, marks: Sequence[int]) -> None:
        """Go to the first of these marks that is still to review. Any other step goes to its own item."""
        shown = self._review.shown
        if self._steps.listed is not None:
            if item := self._steps.listed.current:
                self._steps.listed.drop(item)
            self.move_on(self._position())
        elif (number := next((number for number in marks if shown[number]), None)) is None:
            self._current.go(None)
        else:
            self.go_to_mark(number)

    def move_on(self, index: int) -> None:
        """Go to the open step's next item, after a decision at this place in the text."""
        listed, order = self._steps.listed, self._review.order
        if listed is None:
            self.go_to_first(self.upcoming())
        elif items := listed.in_order(order):
            later = (each for each in items if order == "worst" or max(each.start, each.end - 1) >= index)
            self.go(next(later, items[0]).place)
            self._was_led = True
        else:
            self._stop_waiting()
            self._current.go(None)
            self._awaits_first_item = True

    def upcoming(self, *, backwards: bool = False) -> list[int]:
        """Every mark to review, in the order that stepping on from here would reach them."""
        review, word = self._review, self._current.word
        order = review.in_order()
        mark = review.mark_at(*word) if word else None
        if mark in order:
            at = order.index(mark) + (0 if backwards else 1)
        elif review.order == "position":
            later = np.flatnonzero(review.marks.ends[order] > self._position())
            at = int(later[0]) if len(later) else 0
        else:
            at = 0
        onward = order[at:] + order[:at]
        return onward[::-1] if backwards else onward

    def step_items(self, step: int) -> None:
        self.catch_up()
        if self._steps.listed is None:
            self.go_to_first(self.upcoming(backwards=step < 0))
        elif places := [item.place for item in self._steps.listed.in_order(self._review.order)]:
            self._step(places, step, is_sorted=self._review.order == "position")
        else:
            self.move_on(0)

    def step_decisions(self, step: int) -> None:
        self._step([place_of(decision) for decision in self._parts.article.work.decisions], step)

    def follow_caret(self) -> None:
        self._stop_waiting()
        self._current.go(place_at(self._parts, self._parts.editor.selection()))

    def catch_up(self) -> None:
        """Call before acting on what is current, in case the caret has only just moved."""
        if self._pause.isActive():
            self.follow_caret()

    def _show_the_end(self, place: Place) -> None:
        """Scroll on until all of a passage is in view, but never past its start."""
        editor = self._parts.editor
        bar, line = editor.verticalScrollBar(), 2 * editor.pixels
        least = editor.height_of(place.span.end) + 2 * line - editor.viewport().height()
        if bar.value() < least:
            bar.setValue(min(least + line, editor.height_of(place.span.start) - line // 2))

    def _position(self) -> int:
        place = self._current.place
        return place.span.start if place else self._parts.editor.selection().start

    def _step(self, places: list[Place], step: int, *, is_sorted: bool = True) -> None:
        if not places:
            return
        if self._current.place in places:
            at = places.index(self._current.place) + step
        else:
            here = bisect_left(places, self._position(), key=lambda place: place.span.end) if is_sorted else 0
            at = here + min(step, 0)
        self.go(places[at % len(places)])

    def _stop_waiting(self) -> None:
        self._pause.stop()
        self._awaits_first_item = self._has_typed = self._was_led = False

    def _start_afresh(self) -> None:
        self._stop_waiting()
        self._steps.open("words")
        self._awaits_first_mark = True

    def _follow(self, change: Change) -> None:
        self._stop_waiting()
        self._awaits_first_mark, self._has_typed = False, change.is_typing
        if self._parts.article.work.source is not change.before.source:
            self._start_afresh()

    def _follow_list(self, name: StepName) -> None:
        """New items never move the caret of an editor who is at work on the page."""
        listed, place = self._steps.listed, self._current.place
        if name != self._steps.name or listed is None or not listed.is_ready:
            return
        if self._awaits_first_item and listed:
            self.move_on(0)
        elif self._was_led and place and listed.current is None:
            self.move_on(place.span.start)
        elif self._has_typed and name != "check":
            self.follow_caret()
        elif place and place.kind in ("sentence", "cut", "check") and listed.current is None:
            self._current.go(place_at(self._parts, self._parts.editor.selection()))

    def _offer_first_mark(self) -> None:
        """A new article starts on its first mark, without moving the caret."""
        if self._awaits_first_mark and self._parts.standing.now and self._review.shown.any():
            self._awaits_first_mark = False
            if self._current.place is None and self._steps.name == "words":
                self._current.go(Place("word", self._review.marks.span(self.upcoming()[0])))
