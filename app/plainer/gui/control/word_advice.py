"""Fills the word panel, and works ahead on the next marks so that Next never waits."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from plainer import Article, Engine, Mark, Option, Proposal
from plainer.article.edits import Span
from plainer.article.quoting import Quoting, quoted_change
from plainer.article.recording import without_kept
from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change
from plainer.gui.widgets.basics import announce, shortened
from plainer.gui.worker import word_jobs
from plainer.gui.worker.runner import Urgency
from plainer.gui.worker.word_jobs import Desk, Details

AHEAD = 4
MOST_REMEMBERED = 500

Key = tuple[Article, int, int]
"""A sentence and a span of it. Details hold for as long as that sentence stands, wherever it moves."""


def _advice(mark: Mark) -> str:
    """The odds are learned from single words, and are given only where they speak for the label."""
    verb, share = ("change", mark.change) if mark.label == "change" else ("keep", 1 - mark.change)
    is_telling = mark.change < 1 and mark.kind == "word" and round(share, 2) > 0.5
    odds = [f"Editors {verb} {min(share, 0.99):.0%} of words like it."] if is_telling else []
    return " ".join((*mark.reasons, *odds))


class WordAdvice(QObject):
    answered = Signal(object)
    """Carries the `Details` of the current word, once they have its substitutes."""

    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        super().__init__(parts.window)
        self._parts, self._navigation, self._panel = parts, navigation, parts.panel.word
        self.details: Details | None = None
        self._key: Key | None = None
        self._own: tuple[Proposal, Proposal] | None = None
        self._remembered: dict[Key, Details] = {}
        self._now = parts.channel(Urgency.NOW, self._fail)
        self._trying = parts.channel(Urgency.NOW)
        # A failure here shows again, with its message, if the editor reaches that word.
        self._ahead = parts.channel(Urgency.AHEAD, lambda _: None)
        self._pause = parts.delay(300, self._look_up)
        self._soon = parts.delay(0, self._work_ahead)
        parts.current.changed.connect(self._start)
        parts.article.changed.connect(self._follow)
        parts.article.opened.connect(self._remembered.clear)
        parts.review.changed.connect(self._refresh)
        parts.steps.changed.connect(self._refresh)
        parts.steps.check.changed.connect(self._refresh)
        parts.house.changed.connect(self.forget)
        parts.habits.changed.connect(self._forget_words)
        self._panel.release.clicked.connect(self._stop_keeping)
        self._panel.substitutes.picked.connect(self._try_choice)
        self._panel.meaning.chosen.connect(self._correct_sense)
        parts.commands.on(own=self._panel.substitutes.type_own, meaning=self._panel.meaning.open_menu)
        for number in range(1, 10):
            parts.commands.on(
                **{f"pick_{number}": lambda number=number: self._panel.substitutes.pick(number)}
            )
        self._start()

    @property
    def mark(self) -> Mark | None:
        word, review = self._parts.current.word, self._parts.review
        number = review.mark_at(*word) if word else None
        if number is not None:
            return review.marks.values[number]
        return self.details.proposal.mark if self.details else None

    @property
    def choice(self) -> Option | None:
        """The substitute that Replace would put in, if its edits are ready."""
        substitutes, own = self._panel.substitutes, self._own_choice
        if substitutes.offer and self.details:
            return self._here(self.details.proposal, substitutes.offer)
        return own if own and own.text == substitutes.own_words else None

    @property
    def _own_choice(self) -> Option | None:
        proposal = self._own and self._own[self._panel.substitutes.exactly.isChecked()]
        return self._here(proposal, proposal.options[0]) if proposal else None

    @property
    def _desk(self) -> Desk:
        return Desk(self._parts.article.reader, self._parts.house.lists, self._parts.habits.now)

    @property
    def _kept_term(self) -> str | None:
        word, kept = self._parts.current.word, self._parts.article.now.kept
        if not (word and kept and self.details):
            return None
        lemmas = self.details.proposal.lemma, self.mark.lemma if self.mark else ""
        forms = {each.lower() for each in (self._parts.article.text[slice(*word)], *lemmas)}
        return next((term for term in kept if term.lower() in forms), None)

    @property
    def _hard_word(self) -> Proposal | None:
        """The item of Check that the current word is, while that step is open."""
        steps = self._parts.steps
        item = steps.check.current if steps.name == "check" and self._parts.current.word else None
        return item.value if item else None

    def _was_kept(self, item: Proposal) -> bool:
        keeps = (each for each in self._parts.article.work.decisions if each.kind == "keep")
        terms = [*self._parts.house.lists.words_on("keep"), *(each.lemma for each in keeps)]
        return item.lemma in terms

    def _here(self, proposal: Proposal, option: Option) -> Option | None:
        """The word may have moved since its options were found."""
        word = self._parts.current.word
        return option.moved(word.start - proposal.start) if word else None

    def forget(self) -> None:
        self._remembered.clear()
        self._ahead.cancel()
        self._start()

    def _forget_words(self, lemmas: set[str]) -> None:
        """Their habits have changed. What is known of other words still holds."""
        known = self._remembered.items()
        for key in [key for key, details in known if details.proposal.lemma.lower() in lemmas]:
            del self._remembered[key]
        self._ahead.cancel()
        self._soon.start()
        is_stale = self._now.is_busy or (self.details and self.details.proposal.lemma.lower() in lemmas)
        if self._parts.current.word and is_stale:
            self.details = None
            self._panel.substitutes.show_waiting()
            self._look_up()

    def _stop_keeping(self) -> None:
        if term := self._kept_term:
            self._parts.article.change(without_kept(self._parts.article.work, term))

    def _start(self) -> None:
        word = self._parts.current.word
        self.details = self._own = self._key = None
        self._now.cancel()
        self._trying.cancel()
        self._parts.commands.enable(False, "meaning")
        self._panel.start(shortened(Quoting(self._parts.article.now).between(*word)) if word else "")
        self._look_up()

    def _correct_sense(self, sense: str) -> None:
        if word := self._parts.current.word:
            work = self._parts.article.work
            self._parts.article.change(replace(work, article=work.article.with_sense(*word, sense)))

    def _follow(self, change: Change) -> None:
        word = self._parts.current.word
        if change.before.reader != self._parts.article.work.reader:
            self.forget()
        elif word and not change.mapper.edits and self._key_for(word) != self._key:
            self._start()
        elif word and change.mapper.edits and self._key_for(word) != self._key:
            # The offers' edits were made for the old sentence.
            self.details = self._own = None
            self._now.cancel()
            self._trying.cancel()
            self._panel.substitutes.show_waiting()
            self._show_choice()
            self._pause.start()

    def _sentence_around(self, span: Span) -> Span:
        touched = Engine.sentences_at(self._parts.article.now, *span) or [span]
        return Span(min(span.start, touched[0].start), max(span.end, touched[-1].end))

    def _key_for(self, span: Span) -> Key:
        start, end = self._sentence_around(span)
        return self._parts.article.now.excerpt(start, end), span.start - start, span.end - start

    def _look_up(self) -> None:
        self._pause.stop()
        article, word = self._parts.article, self._parts.current.word
        if word is None:
            self._show_choice()
            return
        key = self._key = self._key_for(word)
        is_marked = self._parts.review.mark_at(*word) is not None
        known = self._remembered.get(key)
        if known and (is_marked or known.proposal.mark):
            self._show(known)
        else:
            self._show_advice()
            self._show_choice()
            arguments = article.now, word, self._desk, is_marked
            self._now.ask(
                word_jobs.look_up, *arguments, meanwhile=self._show, then=lambda done: self._keep(key, done)
            )
        self._soon.start()

    def _work_ahead(self) -> None:
        article, marks = self._parts.article, self._parts.review.marks
        keys = {span: self._key_for(span) for span in map(marks.span, self._navigation.upcoming()[:AHEAD])}
        if spans := [span for span, key in keys.items() if key not in self._remembered and key != self._key]:
            arguments = article.now, spans, self._desk
            self._ahead.ask(
                word_jobs.look_ahead, *arguments, meanwhile=lambda at: self._keep(keys[at[0]], at[1])
            )

    def _keep(self, key: Key, details: Details) -> None:
        if len(self._remembered) >= MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        self._remembered[key] = details

    def _refresh(self) -> None:
        if self._parts.current.word:
            self._show_advice()
            self._soon.start()

    def _show(self, details: Details) -> None:
        is_first = not (self.details and self.details.has_options)
        self.details, proposal = details, details.proposal
        self._panel.meaning.show_meanings(proposal.pos, proposal.meanings)
        self._parts.commands.enable(len(proposal.meanings) > 1, "meaning")
        if details.has_options and is_first:
            self._panel.substitutes.show_offers(proposal.options)
            self._panel.votes.show_offers(proposal.options)
            self._announce()
            self.answered.emit(details)
        self._show_advice()

    def _show_advice(self) -> None:
        mark, word = self.mark, self._parts.current.word
        is_marked = word is not None and self._parts.review.mark_at(*word) is not None
        self._panel.release.setVisible(is_kept := not is_marked and self._kept_term is not None)
        if item := self._hard_word:
            self._panel.card.show_note("Hard word.", " ".join(item.reasons), (), "change")
        elif is_kept:
            self._panel.card.show_note("Kept.", "You keep it everywhere in this article.", (), "preserve")
        elif mark is None:
            self._panel.card.hide()
        elif is_marked:
            self._panel.card.show_note(f"{mark.label.capitalize()}.", _advice(mark), (), mark.label)
        else:
            # The reasons after the first are for a label, and it has none.
            self._panel.card.show_note("Not marked.", mark.reasons[0], ())
        has_none = self.details and self.details.has_options and not self._panel.substitutes.safe
        is_preserved = mark and is_marked and mark.label == "preserve"
        if has_none or (mark and is_marked and (mark.quoted or mark.key_term)):
            self._panel.advise("explain")
        elif item:
            # Keeping it brings the target no nearer.
            self._panel.advise("explain" if is_preserved or is_kept or self._was_kept(item) else "replace")
        else:
            self._panel.advise("keep" if is_preserved else "replace")

    def _announce(self) -> None:
        mark, safe = self.mark, self._panel.substitutes.safe
        kind = mark and ("metaphor" if mark.is_metaphor and mark.kind != "idiom" else mark.kind)
        advice = f"{kind} to {mark.label}" if mark else "not marked"
        advice = "above your readers" if self._hard_word else advice
        first = f"First substitute: {safe[0].text}" if safe else "No safe substitute"
        first += ", which you chose before" if safe and safe[0].habit else ""
        announce(self._panel, f"{self._panel.word.text()}, {advice}. {first}.")

    def _try_choice(self) -> None:
        word, words = self._parts.current.word, self._panel.substitutes.own_words
        if word and words:
            self._trying.ask(word_jobs.try_own, self._parts.article.now, word, words, then=self._take_own)
        self._show_choice()

    def _take_own(self, offers: tuple[Proposal, Proposal]) -> None:
        self._own = offers
        self._show_choice()

    def _show_choice(self) -> None:
        commands, word = self._parts.commands, self._parts.current.word
        is_typed = bool(self._panel.substitutes.own_words)
        choice = self.choice or (self._own_choice if is_typed else None)
        self._panel.substitutes.exactly.setVisible(
            bool(is_typed and self._own and self._own[0] != self._own[1])
        )
        commands.enable(word is not None and (is_typed or choice is not None), "replace", "house_replace")
        commands.enable(word is not None, "keep", "explain", "remove", "own", "house_known", "house_keep")
        self._panel.show_cautions(choice.cautions if choice else ())
        if word and choice and choice.edits:
            change = quoted_change(self._parts.article.now, self._sentence_around(word), choice.edits)
            self._panel.preview.show_change(change)
        else:
            self._panel.preview.hide()

    def _fail(self, message: str) -> None:
        if not (self.details and self.details.has_options):
            self._panel.substitutes.show_waiting("No substitutes could be found.")
        self._parts.notices.complain(message)
