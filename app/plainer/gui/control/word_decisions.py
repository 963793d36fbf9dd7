"""Replace, Keep, Explain and Remove, and taking a decision back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from plainer import Action, Caution, Engine, Option, Proposal
from plainer.article.decisions import REWORDING
from plainer.article.edits import Span
from plainer.article.recording import Choice, words_taken_back
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.control.word_advice import WordAdvice
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place
from plainer.gui.widgets.basics import counted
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
        terms = (self._lemma, self._words.lower())
        listed = next(
            (each.meaning for each in self._article.work.glossary if each.term.lower() in terms), ""
        )
        ours = self._parts.house.lists.definition_of(self._words, self._lemma)
        details = self._word_advice.details
        # WordNet's wording is too hard for a reader, and so is never offered as theirs.
        plain = [each.definition for each in details.proposal.meanings[:1] if each.plain] if details else []
        self._panel.explain.start(listed or ours or "".join(plain))

    def _explain(self, definition: str, in_line: bool) -> None:
        self._parts.commands.run(
            lambda: self._decide("explain in line" if in_line else "explain", definition)
        )

    def _decide(self, action: Action, words: str = "") -> None:
        self._navigation.catch_up()
        word, article, choice = self._parts.current.word, self._article.now, self._word_advice.choice
        if word is None:
            return
        mark, details = self._word_advice.mark, self._word_advice.details
        is_phrase = details.proposal.kind == "phrase" if details else bool(mark and " " in mark.lemma)
        here = Proposal(
            *word,
            "phrase" if is_phrase else "word",
            mark.reasons if mark else (),
            lemma=self._lemma,
            meanings=details.proposal.meanings if details else (),
        )

        def carry_out(places: Sequence[Proposal]) -> None:
            if self._article.text != article.text:
                self._parts.notices.complain("The text changed before that decision was made. Make it again.")
                return
            # Elsewhere, the editor's earlier decisions stand.
            choices = (
                replace(here, start=each.start, end=each.end).choose(each.options[0], defers=number > 0)
                for number, each in enumerate(places)
            )
            known = [caution for each in places for caution in each.options[0].cautions]
            self._carry_out(word, sorted(choices, key=lambda each: each.decision.start), known)

        everywhere = self._panel.everywhere.isChecked()
        if not everywhere and action in ("keep", "explain"):
            carry_out([replace(here, options=(Option(action, words),))])
        elif not everywhere and action in ("replace", "type", "type exactly") and choice:
            carry_out([replace(here, options=(choice,))])
        else:
            self._channel.ask(word_jobs.act, article, word, action, words, everywhere, then=carry_out)

    def _carry_out(self, word: Span, choices: Sequence[Choice], known: Sequence[Caution]) -> None:
        before = self._article.now
        upcoming, was_current = self._navigation.upcoming(), self._parts.current.word == word
        boxes = self._panel.substitutes.own, self._panel.substitutes.exactly, self._panel.explain
        typed_here = any(box.isAncestorOf(self._parts.window.focusWidget()) for box in boxes)
        _, edits, decisions = self._article.decide(choices)
        self._cautions.check(before, edits, known)
        if len(decisions) > 1:
            self._parts.notices.tell("done", f"Done in {counted(len(decisions), 'place')}.", passing=True)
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

    def _reconsider(self) -> None:
        """Another substitute must stand for the word that was there at first, so that comes back."""
        decision = self._parts.current.decision
        if decision is None:
            return
        span = Span(decision.start, decision.end)
        if decision.kind in REWORDING:
            self._article.take_back(decision)
            span = words_taken_back(decision)
        self._navigation.go(Place("word", Engine.words_at(self._article.now, *span) or span))

    def _add_to_house(self, kind: Literal["known", "keep", "replace"]) -> None:
        choice, lemma = self._word_advice.choice, self._lemma
        value = (choice.text if choice else self._panel.substitutes.own_words) if kind == "replace" else ""
        value = value.lower() if self._words[:1].isupper() else value
        self._parts.house.change(add=[HouseEntry(kind, lemma, value)])
        self._parts.notices.tell("done", f"Added “{lemma}” to the house lists.", passing=True)
