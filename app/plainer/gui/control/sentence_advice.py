"""Sentences: their notes, rewrites and cuts."""

from collections.abc import Sequence
from functools import partial

from plainer import Engine, Option, Proposal
from plainer.article.edits import Span
from plainer.article.quoting import quoted_change
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.widgets.basics import announce
from plainer.gui.widgets.rewrites import MOST_REWRITES
from plainer.gui.worker import sentence_jobs, word_jobs
from plainer.gui.worker.runner import Urgency

HEADINGS = {"long": "A long sentence", "passive": "A passive sentence", "aside": "An aside"}
NO_REWRITE = "Plainer sees no safe way to rewrite it. You can do so on the page."


class SentenceAdvice:
    def __init__(self, parts: Parts, navigation: Navigation, cautions: Cautions) -> None:
        self._parts, self._navigation, self._cautions = parts, navigation, cautions
        self._channel = parts.channel(Urgency.NOW)
        self._rewriting = parts.channel(Urgency.NOW)
        self._question: tuple[object, ...] = ()
        self._rewrites: Sequence[Option] = ()
        parts.panel.sentence.rewrites.used.connect(
            lambda index: parts.commands.run(partial(self._use, index))
        )
        parts.commands.on(
            **{f"pick_{index + 1}": partial(self._use, index) for index in range(MOST_REWRITES)}
        )
        parts.current.changed.connect(self._show_note)
        parts.review.notes_changed.connect(self._show_note)
        parts.commands.on(
            mend_sentence=partial(self._use, 0),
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
        if note is None:
            self._forget()
            if place and place.kind == "sentence":
                self._parts.current.go(None)
            return
        self._ask_rewrites(note)
        offers, article = self._offers(note), self._parts.article.now
        panel.heading.setText(HEADINGS[note.kind])
        is_stuck = note.kind == "long" and not offers and not self._rewriting.is_busy
        panel.card.show_lines([*note.reasons, NO_REWRITE] if is_stuck else note.reasons, "change")
        span = Span(note.start, note.end)
        panel.rewrites.show_offers([(each, quoted_change(article, span, each.edits)) for each in offers])
        only_cuts = bool(offers) and offers[0].action == "cut"
        self._parts.commands.enable(bool(offers), "mend_sentence")
        panel.mend.setText("Cut aside" if only_cuts else "Use first" if len(offers) > 1 else "Use")
        panel.mend.setVisible(bool(offers))
        panel.cut_aside.setVisible(note.kind == "aside" and not only_cuts)
        if panel.accessibleDescription() != (message := f"{HEADINGS[note.kind]}. {note.reasons[0]}"):
            announce(panel, message)

    def _offers(self, note: Proposal) -> Sequence[Option]:
        """The note's own split or cut stands in until there are rewrites."""
        return self._rewrites or note.options[:1]

    def _ask_rewrites(self, note: Proposal) -> None:
        work, house = self._parts.article.work, self._parts.house.lists
        decided = [Span(each.start, each.end) for each in work.decisions if each.is_about_words]
        question = (work.article, Span(note.start, note.end), work.reader, house, decided)
        if question != self._question:
            self._question, self._rewrites = question, ()
            self._rewriting.ask(sentence_jobs.rewrites, *question, meanwhile=self._take, then=self._take)

    def _take(self, rewrites: Sequence[Option]) -> None:
        self._rewrites = rewrites
        self._show_note()

    def _forget(self) -> None:
        self._question, self._rewrites = (), ()
        self._rewriting.cancel()
        self._parts.commands.enable(False, "mend_sentence")

    def _use(self, index: int) -> None:
        if note := self._note():
            # The article may have changed since the rewrites came, and their edits would be out of place.
            self._ask_rewrites(note)
            if index < len(offers := self._offers(note)):
                self._carry_out(note, offers[index])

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
                self._carry_out(smallest, smallest.options[0])

        if span is None:
            self._parts.notices.tell("done", "Put the caret in the sentence to cut.", passing=True)
        else:
            self._channel.ask(word_jobs.cuts_at, article, span, then=cut)

    def _carry_out(self, proposal: Proposal, option: Option) -> None:
        before, was_reviewing = self._parts.article.now, self._note() is not None
        edits = self._parts.article.decide([proposal.choose(option)]).edits
        start = edits[0].start if option.action == "cut" else proposal.start
        self._parts.editor.reveal(start, start)
        # The cautions of a rewrite were on show when the editor chose it.
        if not option.changes:
            self._cautions.check(before, edits)
        if was_reviewing:
            self._navigation.go_to_note_after(start)
