"""Sentences: their notes, splits and cuts."""

from plainer import Engine, Proposal
from plainer.article.edits import Span
from plainer.article.raised import with_raised_forms
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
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

    def _note(self) -> Proposal | None:
        """The current note, moved to where its sentence is now."""
        number, notes = self._navigation.current_note, self._parts.review.notes
        if number is None:
            return None
        return notes.values[number].moved(notes.span(number).start - notes.values[number].start)

    def _show_note(self) -> None:
        panel, place, note = self._parts.panel.sentence, self._parts.current.place, self._note()
        self._parts.commands.enable(bool(note and note.options), "mend_sentence")
        if note is None:
            if place and place.kind == "sentence":
                self._parts.current.go(None)
            return
        panel.heading.setText(HEADINGS[note.kind])
        is_stuck = note.kind == "long" and not note.options
        panel.card.show_lines([*note.reasons, NO_SPLIT] if is_stuck else note.reasons, "change")
        shown = with_raised_forms(self._parts.article.now)
        edit = note.options[0].preview(shown) if note.options else None
        panel.preview.show_edit(shown, Span(note.start, note.end), edit)
        panel.mend.setText("Cut aside" if note.options and note.options[0].action == "cut" else "Split")
        panel.mend.setVisible(edit is not None)
        panel.cut_aside.setVisible(len(note.options) > 1)
        if panel.accessibleDescription() != (message := f"{HEADINGS[note.kind]}. {note.reasons[0]}"):
            announce(panel, message)

    def _mend(self) -> None:
        if (note := self._note()) and note.options:
            self._carry_out(note)

    def _ask_cut(self, *kinds: str) -> None:
        self._navigation.catch_up()
        article, note, place = self._parts.article.now, self._note(), self._parts.current.place
        caret = self._parts.editor.selection().start
        start, end = (note and note.focus) or (place.span if place else (caret, caret))
        # Between words, the caret belongs to the word that it has just passed.
        span = Engine.words_at(article, start, start) or Engine.words_at(
            article, max(start - 3, 0), min(end, start + 9) + 1
        )

        def cut(found: list[Proposal]) -> None:
            smallest = next((each for each in found if each.kind in kinds), None)
            if smallest and self._parts.article.text == article.text:
                self._carry_out(smallest)

        if span is None:
            self._parts.notices.tell("done", "Put the caret in the sentence to cut.", passing=True)
        else:
            self._channel.ask(word_jobs.cuts_at, article, span, then=cut)

    def _carry_out(self, proposal: Proposal) -> None:
        before, was_reviewing, option = self._parts.article.now, self._note() is not None, proposal.options[0]
        edits = self._parts.article.decide([proposal.choose(option)]).edits
        start = edits[0].start if option.action == "cut" else proposal.start
        self._parts.editor.reveal(start, start)
        self._cautions.check(before, edits)
        if was_reviewing:
            self._navigation.go_to_note_after(start)
