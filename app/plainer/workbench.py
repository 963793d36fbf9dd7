"""Plainer's parts, each made when it is first needed.

Imports wait too: nltk, gensim and scikit-learn take seconds, and the first marks need none of them.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from plainer.advice.marks.change import ChangeModel, LearnedChange, PaperChange
from plainer.advice.marks.marker import Marker
from plainer.advice.spelling.speller import Speller
from plainer.errors import InputError, ModelError
from plainer.language.parser import Parser
from plainer.language.senses import Senses
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

    from plainer.advice.draft import Drafter
    from plainer.advice.facts.comparing import Comparer
    from plainer.advice.proposals import Caution
    from plainer.advice.substitutes.suggester import Suggester
    from plainer.networks.entailment import EntailmentModel
    from plainer.networks.sentence_client import SentenceClient

METHODS = ("plainer", "published")


class Workbench:
    def __init__(self, method: str = "plainer", language_model: bool = True) -> None:
        if method not in METHODS:
            raise InputError(f"There is no method called {method!r}. Choose {' or '.join(METHODS)}.")
        self.method = method
        self._language_model = language_model
        self.comparisons: dict[tuple[object, ...], list[Caution]] = {}
        """Those of the passages that were checked lately, the oldest first."""

    @cached_property
    def norms(self) -> Norms:
        return Norms.load()

    @cached_property
    def parser(self) -> Parser:
        return Parser.load(self.norms, self.wordnet)

    @cached_property
    def marker(self) -> Marker:
        return Marker(self.parser, self.norms, self._change_model())

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.norms, self.wordnet)

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet.load()

    @cached_property
    def vectors(self) -> KeyedVectors:
        from plainer.lexicon.vectors import load_vectors

        return load_vectors()

    @property
    def senses(self) -> Senses:
        return self.parser.senses

    @cached_property
    def suggester(self) -> Suggester:
        from plainer.advice.substitutes.suggester import Suggester

        return Suggester.load(self.method, self._language_model, self.parser, self.norms, self.wordnet)

    @property
    def drafter(self) -> Drafter:
        from plainer.advice.draft import Drafter

        return Drafter(self.parser, self.marker, self.suggester)

    @cached_property
    def comparer(self) -> Comparer:
        from plainer.advice.facts.comparing import Comparer

        return Comparer(self.parser, self.wordnet, self.norms)

    @cached_property
    def entailment(self) -> EntailmentModel | None:
        """None if it is missing or damaged, since the other checks need no model."""
        from plainer.networks.entailment import EntailmentModel
        from plainer.networks.sentence_files import ENTAILMENT_GRAPH, ENTAILMENT_TOKENIZER, sentence_status

        if not self._language_model or not (status := sentence_status()).installed:
            return None
        try:
            return EntailmentModel(status.folder / ENTAILMENT_GRAPH, status.folder / ENTAILMENT_TOKENIZER)
        except ModelError:
            return None

    @cached_property
    def sentence_model(self) -> SentenceClient | None:
        if self._sentence_model_obstacle():
            return None
        from plainer.networks.sentence_client import SentenceClient
        from plainer.networks.sentence_files import sentence_status

        return SentenceClient(sentence_status().folder)

    def sentence_model_problem(self) -> str:
        """Why there is no sentence model to use, or nothing. One that was missing is looked for again."""
        if self.sentence_model and not self.sentence_model.damage:
            return ""
        del self.sentence_model
        return self._sentence_model_obstacle()

    def forget_optional_models(self) -> None:
        """Look for them again when they are next needed. A sentence model that works stays loaded."""
        for name in ("suggester", "entailment"):
            vars(self).pop(name, None)
        self.sentence_model_problem()

    def _sentence_model_obstacle(self) -> str:
        from plainer.networks.memory import memory_problem
        from plainer.networks.sentence_files import sentence_status

        if not self._language_model:
            return "The optional models are turned off."
        status = sentence_status()
        return memory_problem(is_installed=status.installed) or ("" if status.installed else status.message)

    def _change_model(self) -> ChangeModel:
        if self.method == "plainer":
            return LearnedChange()
        from plainer.published.change import PublishedChange

        return PaperChange(PublishedChange.load(self.norms, self.wordnet, self.vectors).predict)
