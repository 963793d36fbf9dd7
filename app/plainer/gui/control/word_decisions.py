"""Replace, Keep, Explain and Remove, and taking a decision back."""

import re
from collections.abc import Sequence
from typing import Literal

from plainer.article.decisions import Decision, DecisionKind
from plainer.article.edits import Edit, Span
from plainer.article.glossary import define
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.navigation import Navigation
from plainer.gui.control.word_advice import WordAdvice
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place
from plainer.gui.state.recording import record
from plainer.gui.widgets.basics import counted
from plainer.gui.worker import word_jobs
from plainer.gui.worker.runner import Urgency
from plainer.gui.worker.word_jobs import Outcome, Verb
from plainer.house.lists import HouseEntry

KINDS: dict[Verb, DecisionKind] = {
    "replace": "replace",
    "type": "replace",
    "type exactly": "replace",
    "keep": "keep",
    "explain": "explain",
    "explain in line": "explain",
    "remove": "remove",
}
_INDEFINITE = re.compile(r"an?\s\W*(?=\w)", re.IGNORECASE)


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
        known = self._word_advice.details or self._word_advice.mark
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
        self._panel.explain.start(listed or ours or (details.meaning if details else ""))

    def _explain(self, definition: str, in_line: bool) -> None:
        self._parts.commands.run(
            lambda: self._decide("explain in line" if in_line else "explain", definition)
        )

    def _decide(self, verb: Verb, words: str = "") -> None:
        self._navigation.catch_up()
        word, text, choice = self._parts.current.word, self._article.text, self._word_advice.choice
        if word is None:
            return
        mark, details = self._word_advice.mark, self._word_advice.details
        reasons, meaning = mark.reasons if mark else (), details.meaning if details else ""
        made = Decision(KINDS[verb], 0, 0, "", words, reasons, self._lemma, meaning)

        def carry_out(outcomes: list[Outcome]) -> None:
            if self._article.text == text:
                self._carry_out(made, word, outcomes, in_glossary=verb == "explain")
            else:
                self._parts.notices.complain("The text changed before that decision was made. Make it again.")

        everywhere = self._panel.everywhere.isChecked()
        if not everywhere and verb in ("keep", "explain"):
            carry_out([Outcome(word, None)])
        elif not everywhere and made.kind == "replace" and choice:
            carry_out([Outcome(word, choice.edit_at(word.start))])
        else:
            self._channel.ask(word_jobs.outcomes, text, word, verb, words, everywhere, then=carry_out)

    def _carry_out(
        self, made: Decision, word: Span, outcomes: Sequence[Outcome], *, in_glossary: bool
    ) -> None:
        work = self._article.work
        # Elsewhere, the editor's earlier decisions stand.
        settled = {
            (decision.start, decision.end) for decision in work.decisions if decision.kind != "drafted"
        }
        outcomes = [outcome for outcome in outcomes if outcome.span == word or outcome.span not in settled]
        edits, decisions = record(work.text, [(made, outcome.span, outcome.edit) for outcome in outcomes])
        glossary = define(work.glossary, made.lemma, made.replacement) if in_glossary else None
        upcoming, was_current = self._navigation.upcoming(), self._parts.current.word == word
        boxes = self._panel.substitutes.own, self._panel.substitutes.exactly, self._panel.explain
        typed_here = any(box.isAncestorOf(self._parts.window.focusWidget()) for box in boxes)
        self._article.edit(edits, made=decisions, glossary=glossary)
        self._cautions.check(work.text, edits)
        if len(decisions) > 1:
            self._parts.notices.tell("done", f"Done in {counted(len(decisions), 'place')}.", passing=True)
        if typed_here:
            self._parts.editor.setFocus()
        if was_current:
            self._navigation.go_to_first(upcoming)

    def _revert(self) -> None:
        decision, work = self._parts.current.decision, self._article.work
        if decision is None:
            return
        edits, glossary = [], work.glossary
        if decision.kind in ("replace", "drafted"):
            edits = [Edit(decision.start, decision.end, decision.original)]
        elif decision.kind == "explain":
            definition = re.escape(" ".join(decision.replacement.split()).removesuffix("."))
            in_line = re.compile(rf"\S{{0,20}}?( [(\[]{definition}[)\]])").match(work.text, decision.end)
            edits = [Edit(*in_line.span(1), "")] if in_line else []
            if sum(each.kind == "explain" and each.lemma == decision.lemma for each in work.decisions) == 1:
                glossary = define(glossary, decision.lemma, "")
        self._parts.editor.reveal(decision.start, decision.end)
        self._article.edit(edits, withdrawn=[decision], glossary=glossary)
        if decision.kind == "drafted":
            self._navigation.step_decisions(1)

    def _reconsider(self) -> None:
        """Another substitute must stand for the word that was there at first, so that comes back."""
        decision = self._parts.current.decision
        if decision is None:
            return
        start, end = decision.start, decision.end
        if decision.kind in ("replace", "drafted"):
            self._article.edit([Edit(start, end, decision.original)], withdrawn=[decision])
            end = start + len(decision.original)
            if _INDEFINITE.match(decision.replacement) and (mended := _INDEFINITE.match(decision.original)):
                start += mended.end()
        self._navigation.go(Place("word", Span(start, end)))

    def _add_to_house(self, kind: Literal["known", "keep", "replace"]) -> None:
        choice, lemma = self._word_advice.choice, self._lemma
        value = (choice.text if choice else self._panel.substitutes.own_words) if kind == "replace" else ""
        value = value.lower() if self._words[:1].isupper() else value
        self._parts.house.change(add=[HouseEntry(kind, lemma, value)])
        self._parts.notices.tell("done", f"Added “{lemma}” to the house lists.", passing=True)
