"""Finds, ranks and labels the substitutes for a slot."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Self

import numpy as np
from scipy.stats import rankdata

from plainer import paths
from plainer.advice.substitutes.candidates import Gatherer, likeliest
from plainer.advice.substitutes.evidence import Evidence
from plainer.advice.substitutes.figurative import find_figurative, is_metaphor
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.panel import Panel, ask, combine
from plainer.advice.substitutes.simplex import SimpLex
from plainer.advice.substitutes.simplicity import SimplicityRanker
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.advice.substitutes.surroundings import around
from plainer.advice.substitutes.target import Target, find_target
from plainer.advice.substitutes.terms import is_mere_neighbour, splits_a_set_phrase
from plainer.article.readers import Reader
from plainer.editing.replacement import ready_text, replacement
from plainer.errors import ModelError, reading_bundled
from plainer.language.parser import Parser
from plainer.language.slot import Slot
from plainer.lexicon.norms import Norms
from plainer.lexicon.precedents import Precedents
from plainer.lexicon.wordnet import WordNet
from plainer.networks.download import damage_message, model_status
from plainer.networks.masked import MaskedModel

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

FOLDER = "substitutes"
MOST = 10
WEAK = 0.3
HOPELESS = 0.04
"""Below this fit a candidate is not even listed."""
PLAIN_BONUS = 0.03
"""A plain substitute for a metaphor passes a figurative one that fits this little better."""
LONGEST_SPAN = 60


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

    @classmethod
    def load(
        cls,
        method: str,
        language_model: bool,
        parser: Parser,
        norms: Norms,
        wordnet: WordNet,
        vectors: "KeyedVectors",
    ) -> Self:
        """A masked model that will not load is left out, and `masked_model_problem` says so."""
        paper = SimpLex.load(norms)
        precedents = Precedents.load(paths.model(FOLDER) / "precedents.npz")
        lexicons = Lexicons.load(norms, paper.ngrams, wordnet, vectors, precedents)
        status, masked, problem = model_status(), None, ""
        if language_model and method != "published" and status.installed:
            try:
                masked = MaskedModel(status.folder)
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
        target = find_target(slot, self.lexicons)
        found = self._for_target(target, reader) if target else []
        if found:
            return found
        # A phrase that a dictionary has seldom survives a change to one of its words.
        is_fixed = target is not None and not target.preposition
        return [replace(each, weak=each.weak or is_fixed) for each in self._for_hardest_word(slot, reader)]

    def rank(self, slot: Slot, candidates: Sequence[str]) -> list[str]:
        """The same strings, simplest first, whatever order they came in."""
        if self._is_published or not candidates:
            return self.paper.rank(slot, candidates)
        scores = combine(ask(self._rankers, slot, candidates), self._simplest_first)
        return [candidate for _, candidate in sorted(zip(-scores, candidates, strict=True))]

    def _for_target(self, target: Target, reader: Reader) -> list[Suggestion]:
        slot, norms, masked = target.slot, self.lexicons.norms, self._masked
        guesses = masked.guess(*around(slot)) if masked else None
        pool = self._gatherer.gather(target, likeliest(guesses, masked.words) if masked and guesses else ())
        if not pool.candidates:
            return []
        columns = self._evidence.of_meaning(pool) | self._evidence.of_context(pool)
        if masked and guesses:
            columns |= self._evidence.of_guesses(pool, guesses, masked)
        ballot = self._panel.poll(pool, columns, self._rankers)
        fits = self._panel.chances(ballot, combine(ballot.scores, self._panel.weights), columns)
        kept = [at for at in np.argsort(-fits, kind="stable")[:MOST] if fits[at] >= HOPELESS]
        candidates = [pool.candidates[ballot.rows[at]] for at in kept]
        forms = [candidate.form for candidate in candidates]
        figurative = find_figurative(slot, forms, self._parser, norms) if is_metaphor(slot) else []
        voters = [ranker.name for ranker in self.paper.rankers] if self._is_published else ballot.scores
        places = {name: rankdata(-ballot.scores[name][kept], method="min") for name in voters}
        is_unsafe = slot.head.pos == "name" or splits_a_set_phrase(slot, self.lexicons.thesaurus)
        suggestions = [
            Suggestion(
                text=ready_text(slot, candidate.form),
                fit=float(fits[at]),
                level=reader.level_name(norms.of(candidate.lemma)),
                above_reader=reader.is_above(norms.of(candidate.lemma)),
                figurative=bool(figurative) and figurative[index],
                weak=bool(fits[at] < WEAK)
                or is_unsafe
                or is_mere_neighbour(candidate, pool, self.lexicons.wordnet),
                confident=False,
                votes=tuple((name, int(place[index])) for name, place in places.items()),
            )
            for index, (at, candidate) in enumerate(zip(kept, candidates, strict=True))
        ]
        if self._is_published:
            merits = self.paper.score(slot, forms).tolist() if forms else []
        else:
            merits = [each.fit - PLAIN_BONUS * each.figurative for each in suggestions]
        order = sorted(range(len(kept)), key=lambda index: (suggestions[index].weak, -merits[index]))
        original = reader.level(norms.of(target.lemma))
        is_harder = [reader.level(norms.of(candidate.lemma)) > original for candidate in candidates]
        lead = next((at for at in order if not (suggestions[at].above_reader and is_harder[at])), None)
        return (
            []
            if lead is None
            else self._led_by(suggestions[lead], [suggestions[at] for at in order if at != lead])
        )

    def _led_by(self, first: Suggestion, rest: list[Suggestion]) -> list[Suggestion]:
        confident = first.fit >= self._panel.confident and not first.weak and not self._is_published
        # With nothing safe to lead, a harder word must not be all that the editor sees.
        return [
            replace(first, confident=confident),
            *(replace(each, weak=each.weak or first.weak) for each in rest),
        ]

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
