"""Sentences: their notes, splits and cuts."""

from dataclasses import replace

from plainer.advice.sentence_notes import SentenceNote
from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span
from plainer.editing.cuts import Cut
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.places import words_at
from plainer.gui.state.recording import record
from plainer.gui.widgets.basics import announce
from plainer.gui.worker import word_jobs
from plainer.gui.worker.runner import Urgency

HEADINGS = {"long": "A long sentence", "passive": "A passive sentence", "aside": "An aside"}
NO_SPLIT = "Plainer sees no safe place to split it. You can rewrite it on the page."


class SentenceAdvice:
    def __init__(self, parts: Parts, navigation: Navigation, cautions: Cautions) -> None:
        self._parts, self._navigation, self._cautions = parts, navigation, cautions
        self._channel = parts.channel(Urgency.NOW)
        parts.current.changed.connect(self._show_note)
        parts.review.notes_changed.connect(self._show_note)
        parts.commands.on(
            mend_sentence=self._mend,
            cut_aside=lambda: self._ask_cut("aside", "sentence", "paragraph"),
            cut_sentence=lambda: self._ask_cut("sentence", "paragraph"),
            cut_paragraph=lambda: self._ask_cut("paragraph"),
        )
        self._show_note()

    def _note(self) -> SentenceNote | None:
        """The current note, moved to where its sentence is now."""
        number, notes = self._navigation.current_note, self._parts.review.notes
        if number is None:
            return None
        note, (start, end) = notes.values[number], notes.span(number)
        by = start - note.start
        edit = note.edit and Edit(note.edit.start + by, note.edit.end + by, note.edit.text)
        return replace(
            note, start=start, end=end, focus=Span(note.focus.start + by, note.focus.end + by), edit=edit
        )

    def _show_note(self) -> None:
        panel, place, note = self._parts.panel.sentence, self._parts.current.place, self._note()
        self._parts.commands.enable(bool(note and note.edit), "mend_sentence")
        if note is None:
            if place and place.kind == "sentence":
                self._parts.current.go(None)
            return
        panel.heading.setText(HEADINGS[note.kind])
        is_stuck = note.kind == "long" and note.edit is None
        panel.card.show_lines([note.reason, NO_SPLIT] if is_stuck else [note.reason], "change")
        panel.preview.show_edit(self._parts.article.text, Span(note.start, note.end), note.edit)
        panel.mend.setText("Split" if note.kind == "long" else "Cut aside")
        panel.mend.setVisible(note.edit is not None)
        if panel.accessibleDescription() != (message := f"{HEADINGS[note.kind]}. {note.reason}"):
            announce(panel, message)

    def _mend(self) -> None:
        note, text = self._note(), self._parts.article.text
        if note is None or note.edit is None:
            return
        if note.kind == "aside":
            self._cut(note.focus, note.edit)
        else:
            self._parts.article.edit([note.edit])
            self._cautions.check(text, [note.edit])
            self._navigation.go_to_note_after(note.start)

    def _ask_cut(self, *kinds: str) -> None:
        self._navigation.catch_up()
        text, note, place = self._parts.article.text, self._note(), self._parts.current.place
        caret = self._parts.editor.selection().start
        near = note.focus if note else place.span if place else Span(caret, caret)
        # Between words, the caret belongs to the word that it has just passed.
        span = words_at(text, near) or words_at(text, Span(max(near.start - 3, 0), near.end + 1))

        def cut(found: Cut | None) -> None:
            if found and self._parts.article.text == text:
                self._cut(Span(found.start, found.end), found.edit)

        if span is None:
            self._parts.notices.tell("done", "Put the caret in the sentence to cut.", passing=True)
        else:
            self._channel.ask(word_jobs.cut_at, text, span, kinds, then=cut)

    def _cut(self, span: Span, edit: Edit) -> None:
        article = self._parts.article
        text, was_reviewing = article.text, self._note() is not None
        edits, decisions = record(text, [(Decision("cut", 0, 0, ""), span, edit)])
        article.edit(edits, made=decisions)
        self._parts.editor.reveal(edit.start, edit.start)
        self._cautions.check(text, edits)
        if was_reviewing:
            self._navigation.go_to_note_after(edit.start)
