"""Chooses what is current: by a click, by the caret, or by Next and Previous."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from plainer import Engine
from plainer.article.edits import Span
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place, place_of
from plainer.gui.state.open_article import Change

CARET_PAUSE_MILLISECONDS = 150


class Navigation:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._review, self._current = parts, parts.review, parts.current
        self._awaits_first_mark = False
        self._pause = parts.delay(CARET_PAUSE_MILLISECONDS, self.follow_caret)
        parts.editor.clicked.connect(self.follow_caret)
        parts.editor.moved.connect(self._pause.start)
        parts.article.opened.connect(self._await_first_mark)
        parts.article.changed.connect(self._follow)
        # The notes come last. Any sooner, loading the models for substitutes would hold up the marks.
        parts.review.notes_changed.connect(self._offer_first_mark)
        parts.commands.on(
            next=lambda: self.go_to_first(self.upcoming()),
            previous=lambda: self.go_to_first(self.upcoming(backwards=True)),
            next_sentence=lambda: self.step_sentences(1),
            previous_sentence=lambda: self.step_sentences(-1),
            next_decision=lambda: self.step_decisions(1),
            previous_decision=lambda: self.step_decisions(-1),
        )

    @property
    def current_note(self) -> int | None:
        place, notes = self._current.place, self._review.notes
        if place is None or place.kind != "sentence":
            return None
        return next(
            (n for n in notes.touching(*place.span, notes.alive) if self._note_place(n) == place), None
        )

    def go(self, place: Place) -> None:
        self._pause.stop()
        self._parts.editor.reveal(*place.span)
        self._current.go(place)

    def go_to_mark(self, number: int) -> None:
        self.go(Place("word", self._review.marks.span(number)))

    def go_to_note(self, number: int) -> None:
        if self._review.notes.alive[number]:
            self.go(self._note_place(number))

    def go_to_note_after(self, index: int) -> None:
        notes = self._review.notes
        if later := np.flatnonzero(notes.alive & (notes.starts >= index)).tolist():
            self.go_to_note(later[0])

    def go_to_first(self, marks: Sequence[int]) -> None:
        """Go to the first of these marks that is still to be reviewed."""
        shown = self._review.shown
        number = next((number for number in marks if shown[number]), None)
        if number is None:
            self._current.go(None)
        else:
            self.go_to_mark(number)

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

    def step_sentences(self, step: int) -> None:
        self._step(
            [self._note_place(int(number)) for number in np.flatnonzero(self._review.notes.alive)], step
        )

    def step_decisions(self, step: int) -> None:
        self._step([place_of(decision) for decision in self._parts.article.work.decisions], step)

    def follow_caret(self) -> None:
        self._pause.stop()
        self._current.go(self._place_at(self._parts.editor.selection()))

    def catch_up(self) -> None:
        """Call before acting on what is current, in case the caret has only just moved."""
        if self._pause.isActive():
            self.follow_caret()

    def _place_at(self, selection: Span) -> Place | None:
        article, marks = self._parts.article.now, self._review.marks
        if not (words := Engine.words_at(article, *selection)):
            return None
        is_caret = selection.start == selection.end
        around = marks.touching(words.start + 1, words.end - 1, marks.alive) if is_caret else []
        innermost = min(around, key=lambda number: marks.ends[number] - marks.starts[number], default=None)
        decided = [
            each
            for each in self._parts.article.work.decisions
            if each.is_about_words and each.start <= words.start and words.end <= each.end
            if is_caret or (each.start, each.end) == words
        ]
        if innermost is not None and self._review.shown[innermost]:
            decided = [each for each in decided if each.about == "word"]
        if decided:
            return place_of(min(decided, key=lambda each: each.end - each.start))
        if is_caret:
            return Place("word", words if innermost is None else marks.span(innermost))
        is_in_one_sentence = len(Engine.sentences_at(article, *words)) == 1
        return Place("word", words) if is_in_one_sentence else None

    def _position(self) -> int:
        place = self._current.place
        return place.span.start if place else self._parts.editor.selection().start

    def _step(self, places: list[Place], step: int) -> None:
        if not places:
            return
        if self._current.place in places:
            at = places.index(self._current.place) + step
        else:
            at = bisect_left(places, self._position(), key=lambda place: place.span.end) + min(step, 0)
        self.go(places[at % len(places)])

    def _note_place(self, number: int) -> Place:
        note = self._review.notes.values[number]
        focus = note.focus or note
        return Place("sentence", self._review.notes.span(number), f"{note.kind} {focus.start - note.start}")

    def _await_first_mark(self) -> None:
        self._awaits_first_mark = True

    def _follow(self, change: Change) -> None:
        self._pause.stop()
        self._awaits_first_mark = self._parts.article.work.source is not change.before.source

    def _offer_first_mark(self) -> None:
        """A new article starts on its first mark, without moving the caret."""
        if self._awaits_first_mark and self._review.shown.any():
            self._awaits_first_mark = False
            if self._current.place is None:
                self._current.go(Place("word", self._review.marks.span(self.upcoming()[0])))
