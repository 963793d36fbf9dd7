"""Finds, ranks and labels the substitutes for a slot."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from plainer import paths
from plainer.advice.facts.comparing import changes_a_fact
from plainer.advice.substitutes.candidates import Gatherer, Pool, likeliest
from plainer.advice.substitutes.evidence import Columns, Evidence
from plainer.advice.substitutes.figurative import find_figurative, is_metaphor
from plainer.advice.substitutes.leading import EASIER, find_lead, is_plain_wording, level_here, merit
from plainer.advice.substitutes.levels import rated_in_sense, sense_as_substitute
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.panel import Ballot, Panel, ask, behind_the_favourite, combine
from plainer.advice.substitutes.phrasings import is_phrase, phrasings
from plainer.advice.substitutes.ranks import places
from plainer.advice.substitutes.simplex import SimpLex
from plainer.advice.substitutes.simplicity import SimplicityRanker
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.advice.substitutes.surroundings import around
from plainer.advice.substitutes.target import SURE, Target, find_target
from plainer.advice.substitutes.vouching import verdict
from plainer.article.readers import Reader
from plainer.editing.replacement import ready_text, replacement
from plainer.errors import ModelError, reading_bundled
from plainer.language.parser import Parser
from plainer.language.slot import Slot
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms
from plainer.lexicon.precedents import Precedents
from plainer.lexicon.wordnet import WordNet
from plainer.networks.download import damage_message, model_status
from plainer.networks.masked import MaskedModel

FOLDER = "substitutes"
MOST = 10
WEAK = 0.3
HOPELESS = 0.04
"""Below this fit a candidate is not even listed."""
UNTIED = 0.1
"""The same for one that nothing ties to the sense."""
STRONG = 0.45
"""The dictionary often lacks a metaphor's sense, so a candidate with this fit needs no tie to it."""
LONGEST_SPAN = 60


class Ranked(NamedTuple):
    """A substitute, before the reader is thought of."""

    form: str
    lemma: str
    pos: str
    fit: float
    is_weak: bool
    is_sure: bool
    scores: dict[str, float]
    """From each ranker."""


class Suggester:
    def __init__(
        self, method: str, parser: Parser, lexicons: Lexicons, paper: SimpLex, masked: MaskedModel | None
    ) -> None:
        self.masked_model_problem = ""
        self._is_published = method == "published"
        self._parser = parser
        self.lexicons = lexicons
        self.paper = paper
        self._masked = masked
        self._gatherer = Gatherer(lexicons)
        self._evidence = Evidence(lexicons)
        self._panel = Panel.load(paths.model(FOLDER), "masked" if masked else "bundled")
        with reading_bundled(paths.model(FOLDER) / "simplicity.json") as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            self._rankers = (SimplicityRanker(lexicons, stored["features"]), *paper.rankers)
            self._simplest_first: dict[str, float] = stored["rankers"]
        with reading_bundled(paths.model(FOLDER) / "phrases.json") as path:
            self._usable: dict[str, float] = json.loads(path.read_text(encoding="utf-8"))["usable"]

    @classmethod
    def load(
        cls,
        method: str,
        language_model: bool,
        parser: Parser,
        norms: Norms,
        wordnet: WordNet,
    ) -> Self:
        """A masked model that will not load is left out, and `masked_model_problem` says so."""
        status, masked, problem = model_status(), None, ""
        is_wanted = language_model and method != "published" and status.installed
        with ThreadPoolExecutor(1) as pool:
            opening = pool.submit(MaskedModel, status.folder) if is_wanted else None
            paper = SimpLex.load(norms)
            precedents = Precedents.load(paths.model(FOLDER) / "precedents.npz")
            lexicons = Lexicons.load(norms, paper.ngrams, wordnet, precedents)
        try:
            masked = opening.result() if opening else None
        except ModelError:
            problem = damage_message(status.folder)
        suggester = cls(method, parser, lexicons, paper, masked)
        suggester.masked_model_problem = problem
        return suggester

    @property
    def uses_masked_model(self) -> bool:
        return self._masked is not None

    def suggest(self, slot: Slot, reader: Reader) -> list[Suggestion]:
        """Up to ten, best first, and the weak ones last."""
        if len(slot.tokens) > LONGEST_SPAN:
            return []
        target = find_target(slot, self.lexicons, self._parser.senses)
        if target is None:
            return self._for_hardest_word(slot, reader)
        ranked = self._for_phrase(target) if is_phrase(target) else self._for_word(target)
        is_a_term = target.pos == "noun" and " " in target.lemma
        if ranked or is_phrase(target) or is_a_term:
            return self._for_reader(target, ranked, reader)
        # A phrase that a dictionary has seldom survives a change to one of its words.
        return [
            replace(each, weak=each.weak or not target.preposition)
            for each in self._for_hardest_word(slot, reader)
        ]

    def rank(self, slot: Slot, candidates: Sequence[str]) -> list[str]:
        """The same strings, simplest first, whatever order they came in."""
        if self._is_published or not candidates:
            return self.paper.rank(slot, candidates)
        scores = combine(ask(self._rankers, slot, candidates), self._simplest_first)
        return [candidate for _, candidate in sorted(zip(-scores, candidates, strict=True))]

    def _for_word(self, target: Target) -> list[Ranked]:
        masked = self._masked
        guesses = masked.guess(*around(target.slot)) if masked else None
        pool = self._gatherer.gather(target, likeliest(guesses, masked.words) if masked and guesses else ())
        if not pool.candidates:
            return []
        columns = self._evidence.of_meaning(pool) | self._evidence.of_context(pool)
        if masked and guesses:
            columns |= self._evidence.of_guesses(pool, guesses, masked)
        ballot = self._panel.poll(pool, columns, self._rankers)
        fits = self._panel.chances(ballot, combine(ballot.scores, self._panel.weights), columns)
        return self._vetted(pool, columns, ballot, fits)

    def _vetted(self, pool: Pool, columns: Columns, ballot: Ballot, fits: FloatArray) -> list[Ranked]:
        target, wordnet = pool.target, self.lexicons.wordnet
        fits = behind_the_favourite(fits, combine(ballot.scores, self._panel.weights))
        ranked, spares = [], set()
        for at in np.argsort(-fits, kind="stable"):
            row = ballot.rows[at]
            candidate, fit = pool.candidates[row], float(fits[at])
            ruling = verdict(candidate, columns["sense_share"][row], columns["in_sense"][row], pool, wordnet)
            if ruling != "barred" and fit >= STRONG and target.is_doubtful_metaphor:
                ruling = "safe"
            is_offered = columns["offered"][row] >= SURE
            if ruling == "barred" or (fit < (UNTIED if ruling != "safe" else HOPELESS) and not is_offered):
                continue
            if changes_a_fact(target.key, candidate.form, is_vouched=columns["offered"][row] > 0):
                continue
            if ruling == "spare":
                spares.add(candidate.form)
            is_weak = ruling != "safe" or (fit < WEAK and not (is_offered and fit >= WEAK / 2))
            is_firm = columns["firm"][row] >= SURE and not columns["in_a_compound"][row]
            is_sure = is_firm and fit >= self._panel.confident
            scores = {name: float(values[at]) for name, values in ballot.scores.items()}
            ranked.append(
                Ranked(candidate.form, candidate.lemma, candidate.pos, fit, is_weak, is_sure, scores)
            )
        has_firm = not all(each.is_weak for each in ranked)
        return [each for each in ranked if not (has_firm and each.form in spares)][:MOST]

    def _for_phrase(self, target: Target) -> list[Ranked]:
        found = [each for each in phrasings(target, self._usable) if each.fit >= 2 * HOPELESS][:MOST]
        polled = ask(self._rankers, target.slot, [each.lemma for each in found]) if found else {}
        return [
            Ranked(
                each.words,
                each.lemma,
                target.pos,
                each.fit,
                each.fit < WEAK,
                each.is_safe and each.fit >= self._panel.confident,
                {"sense": each.fit} | {name: float(scores[at]) for name, scores in polled.items()},
            )
            for at, each in enumerate(found)
        ]

    def _for_reader(self, target: Target, ranked: Sequence[Ranked], reader: Reader) -> list[Suggestion]:
        ranked = [each for each in ranked if not _doubles_a_word(target.slot, each.form)]
        if not ranked:
            return []
        slot, norms, forms = target.slot, self.lexicons.norms, [each.form for each in ranked]
        meant = target.senses[0].entry if target.senses else None
        levels = [
            rated_in_sense(each.lemma, sense_as_substitute(each.lemma, each.pos, meant), norms)
            for each in ranked
        ]
        figurative = (
            find_figurative(slot, forms, self._parser, norms) if is_metaphor(slot) and not slot.phrase else []
        )
        voters = [ranker.name for ranker in self.paper.rankers] if self._is_published else ranked[0].scores
        votes = {name: places(np.array([each.scores[name] for each in ranked])) for name in voters}
        is_unsafe = slot.splits_a_phrase or (slot.head.pos == "name" and not is_phrase(target))
        suggestions = [
            Suggestion(
                text=ready_text(slot, each.form),
                fit=each.fit,
                level=reader.level_name(levels[at]),
                above_reader=reader.is_above(levels[at]),
                figurative=bool(figurative) and figurative[at],
                weak=each.is_weak or is_unsafe,
                confident=False,
                votes=tuple((name, int(place[at])) for name, place in votes.items()),
            )
            for at, each in enumerate(ranked)
        ]
        original = level_here(target, norms, reader)
        if self._is_published:
            merits = self.paper.score(slot, forms).tolist()
        else:
            merits = [
                merit(each, target, is_easier=reader.level(level) < original - EASIER)
                for each, level in zip(suggestions, levels, strict=True)
            ]
        order = sorted(range(len(ranked)), key=lambda at: (suggestions[at].weak, -merits[at]))
        ordered = [suggestions[at] for at in order]
        lemmas = [ranked[at].lemma for at in order]
        is_harder = [
            reader.level(levels[at]) > original
            and not (is_phrase(target) or is_plain_wording(lemma, target, norms, reader))
            for at, lemma in zip(order, lemmas, strict=True)
        ]
        lead = find_lead(ordered, is_harder, is_metaphor(slot))
        if lead is None:
            return []
        first = ordered.pop(lead.at)
        is_weak = first.weak if self._is_published else lead.is_weak
        confident = ranked[order[lead.at]].is_sure and target.is_sure and not (is_weak or self._is_published)
        # With nothing safe to lead, a harder word must not be all that the editor sees.
        rest = (replace(each, weak=each.weak or is_weak) for each in ordered)
        return [replace(first, weak=is_weak, confident=bool(confident)), *rest]

    def _for_hardest_word(self, slot: Slot, reader: Reader) -> list[Suggestion]:
        """For a span that no dictionary has, the span with its hardest word changed."""
        words = [token for token in slot.tokens if token.is_content]
        if len(slot.tokens) < 2 or not words:
            return []
        hardest = max(words, key=lambda token: self.lexicons.norms.of(token.lemma).difficulty)
        at = len(slot.before) + slot.tokens.index(hardest)
        tokens = slot.sentence.tokens
        inner = Slot(
            slot.article, hardest.start, hardest.end, slot.sentence, tokens[:at], (hardest,), tokens[at + 1 :]
        )
        found = []
        for suggestion in self.suggest(inner, reader):
            edit = replacement(inner, suggestion.text)
            # A mended "a" before the span is left to the replacement of the whole span.
            lead = edit.text[edit.text.rfind(suggestion.text) :] if edit.start < slot.start else edit.text
            text = slot.article[slot.start : edit.start] + lead + slot.article[edit.end : slot.end]
            if edit.end <= slot.end and (edit.start >= slot.start or suggestion.text in edit.text):
                found.append(replace(suggestion, text=text, confident=False))
        return found


def _doubles_a_word(slot: Slot, words: str) -> bool:
    """As "just" would for the "only" of "only just"."""
    keys = words.lower().split()
    return any(each.key == keys[0] for each in slot.before[-1:] if each.is_content) or any(
        each.key == keys[-1] for each in slot.after[:1] if each.is_content
    )
