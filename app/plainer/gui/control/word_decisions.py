"""Replace, Keep, Explain and Remove, and taking a decision back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from plainer import Action, Caution, Engine, Option, Proposal
from plainer.article.decisions import REWORDING, Decision
from plainer.article.edits import Span
from plainer.article.recording import Choice, words_taken_back
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.control.word_advice import WordAdvice
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place
from plainer.gui.widgets.basics import counted, shortened
from plainer.gui.worker import word_jobs
from plainer.gui.worker.runner import Urgency
from plainer.house.lists import HouseEntry


class WordDecisions:
    def __init__(
        self, parts: Parts, navigation: Navigation, word_advice: WordAdvice, cautions: Cautions
    ) -> None:
        self._parts, self._article, self._panel = parts, parts.article, parts.panel.word
        self._navigation, self._word_advice, self._cautions = navigation, word_advice, cautions
        self._channel = parts.channel(Urgency.NOW)
        parts.commands.on(
            replace=self._replace,
            keep=lambda: self._decide("keep"),
            explain=self._start_explaining,
            remove=lambda: self._decide("remove"),
            revert=self._revert,
            reconsider=self._reconsider,
            house_known=lambda: self._add_to_house("known"),
            house_keep=lambda: self._add_to_house("keep"),
            house_replace=lambda: self._add_to_house("replace"),
        )
        self._panel.substitutes.confirmed.connect(parts.commands["replace"].trigger)
        self._panel.explain.explained.connect(self._explain)

    @property
    def _lemma(self) -> str:
        details = self._word_advice.details
        known = details.proposal if details else self._word_advice.mark
        return known.lemma if known else self._words.lower()

    @property
    def _words(self) -> str:
        word = self._parts.current.word
        return self._article.text[slice(*word)] if word else ""

    def _replace(self) -> None:
        self._navigation.catch_up()
        choice, typed = self._word_advice.choice, self._panel.substitutes.own_words
        if typed:
            self._decide("type exactly" if self._panel.substitutes.exactly.isChecked() else "type", typed)
        elif choice:
            self._decide("replace", choice.text)

    def _start_explaining(self) -> None:
        self._navigation.catch_up()
        work, terms = self._article.work, (self._lemma, self._words.lower())
        details = self._word_advice.details
        meanings = details.proposal.meanings[:1] if details else ()
        sense = meanings[0].sense if meanings else ""
        definitions = {
            "from the glossary": next(
                (each.meaning for each in work.glossary if each.term.lower() in terms), ""
            ),
            "from your house list": self._parts.house.lists.definition_of(self._words, self._lemma),
            "you wrote this before": self._parts.habits.now.definition_of(self._lemma, sense, work.reader),
            # WordNet's wording is too hard for a reader, and so is never offered as theirs.
            "": "".join(each.definition for each in meanings if each.plain),
        }
        found = ((words, origin) for origin, words in definitions.items() if words)
        self._panel.explain.start(*next(found, ("", "")))

    def _explain(self, definition: str, in_line: bool) -> None:
        self._parts.commands.run(
            lambda: self._decide("explain in line" if in_line else "explain", definition)
        )

    def _decide(self, action: Action, words: str = "") -> None:
        self._navigation.catch_up()
        word, article, choice = self._parts.current.word, self._article.now, self._word_advice.choice
        if word is None:
            return
        here = self._here(word, action)
        # The glossary explains a word wherever it stands.
        is_repeated = sum(mark.lemma == here.lemma for mark in self._parts.review.marks.values) > 1
        everywhere = self._panel.everywhere.isChecked() or (action == "explain" and is_repeated)

        def carry_out(places: Sequence[Proposal]) -> None:
            if self._article.text != article.text:
                self._parts.notices.complain("The text changed before that decision was made. Make it again.")
                return
            known = [caution for each in places for caution in each.options[0].cautions]
            self._carry_out(word, self._choices(here, places), known)

        if everywhere and action == "keep":
            self._keep_everywhere(here)
        elif not everywhere and action in ("keep", "explain"):
            carry_out([replace(here, options=(Option(action, words),))])
        elif not everywhere and action in ("replace", "type", "type exactly") and choice:
            carry_out([replace(here, options=(choice,))])
        else:
            self._channel.ask(word_jobs.act, article, word, action, words, everywhere, then=carry_out)

    def _here(self, word: Span, action: Action) -> Proposal:
        """As much as is known of the current word. It has no part of speech until it has been looked up."""
        mark, details = self._word_advice.mark, self._word_advice.details
        is_phrase = details.proposal.kind == "phrase" if details else bool(mark and " " in mark.lemma)
        # Check lists a word that was kept as a mark, but not one that is kept there.
        is_checked = action == "keep" and self._parts.steps.name == "check"
        return Proposal(
            *word,
            "hard word" if is_checked else "phrase" if is_phrase else "word",
            mark.reasons if mark else (),
            lemma=self._lemma,
            pos=details.proposal.pos if details else "",
            meanings=details.proposal.meanings if details else (),
        )

    def _choices(self, here: Proposal, places: Sequence[Proposal]) -> list[Choice]:
        first, work, lesson = places[0], self._article.work, None
        if not here.pos:
            here = replace(here, lemma=first.lemma, pos=first.pos, meanings=first.meanings)
        if here.pos and self._parts.habits.now.is_on:
            lesson = here.lesson(first.options[0], work.reader, work.text[here.start : here.end])
        # Elsewhere, the editor's earlier decisions stand.
        chosen = (
            replace(here, start=each.start, end=each.end).choose(each.options[0], defers=number > 0)
            for number, each in enumerate(places)
        )
        choices = (each._replace(decision=replace(each.decision, lesson=lesson)) for each in chosen)
        return sorted(choices, key=lambda each: each.decision.start)

    def _keep_everywhere(self, here: Proposal) -> None:
        """The term itself is kept, so that this holds for its other forms and for what is yet to be typed."""
        marks, mark = self._parts.review.marks.values, self._word_advice.mark
        term = mark.lemma if mark else here.lemma
        upcoming = [
            n for n in self._navigation.upcoming() if term not in (marks[n].lemma, *marks[n].lemma.split("-"))
        ]
        self._article.decide([replace(here, lemma=term).choose(Option("keep"))], keep=term)
        self._tell(f"“{shortened(term)}” is kept everywhere in this article.")
        self._navigation.go_to_first(upcoming)

    def _tell(self, message: str) -> None:
        self._parts.notices.tell("done", message, passing=True)

    def _carry_out(self, word: Span, choices: Sequence[Choice], known: Sequence[Caution]) -> None:
        before = self._article.now
        upcoming, was_current = self._navigation.upcoming(), self._parts.current.word == word
        boxes = self._panel.substitutes.own, self._panel.substitutes.exactly, self._panel.explain
        typed_here = any(box.isAncestorOf(self._parts.window.focusWidget()) for box in boxes)
        unmarked = sum(
            self._parts.review.mark_at(each.decision.start, each.decision.end) is None for each in choices
        )
        _, edits, decisions = self._article.decide(choices)
        self._cautions.check(before, edits, known)
        if len(decisions) > 1:
            # The list counts only the marked places.
            is_more = 0 < unmarked < len(choices) == len(decisions)
            beyond = f", including {unmarked:,} with no mark" if is_more else ""
            self._tell(f"Done in {counted(len(decisions), 'place')}{beyond}.")
        if typed_here:
            self._parts.editor.setFocus()
        if was_current:
            self._navigation.go_to_first(upcoming)

    def _revert(self) -> None:
        if decision := self._parts.current.decision:
            self._parts.editor.reveal(decision.start, decision.end)
            self._article.take_back(decision)
            if decision.kind == "drafted":
                self._navigation.step_decisions(1)
            elif decision.is_about_words and decision.start < decision.end:
                self._go_to_words_of(decision)

    def _reconsider(self) -> None:
        """Another substitute must stand for the word that was there at first, so that comes back."""
        decision = self._parts.current.decision
        if decision is None:
            return
        if decision.kind in REWORDING:
            self._article.take_back(decision)
        self._go_to_words_of(decision)

    def _go_to_words_of(self, decision: Decision) -> None:
        span = (
            words_taken_back(decision) if decision.kind in REWORDING else Span(decision.start, decision.end)
        )
        self._navigation.go(Place("word", Engine.words_at(self._article.now, *span) or span))

    def _add_to_house(self, kind: Literal["known", "keep", "replace"]) -> None:
        choice, lemma = self._word_advice.choice, self._lemma
        value = (choice.text if choice else self._panel.substitutes.own_words) if kind == "replace" else ""
        value = value.lower() if self._words[:1].isupper() else value
        self._parts.house.change(add=[HouseEntry(kind, lemma, value)])
        self._tell(f"Added “{lemma}” to the house lists.")
