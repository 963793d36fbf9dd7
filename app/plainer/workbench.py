"""Plainer's parts, each made when it is first needed.

Imports wait too: nltk, gensim and scikit-learn take seconds, and the first marks need none of them.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from plainer.advice.marks.change import ChangeModel, LearnedChange, PaperChange
from plainer.advice.marks.marker import Marker
from plainer.advice.spelling.speller import Speller
from plainer.errors import InputError
from plainer.language.parser import Parser
from plainer.language.senses import Senses
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

    from plainer.advice.draft import Drafter
    from plainer.advice.substitutes.suggester import Suggester

METHODS = ("plainer", "published")


class Workbench:
    def __init__(self, method: str = "plainer", language_model: bool = True) -> None:
        if method not in METHODS:
            raise InputError(f"There is no method called {method!r}. Choose {' or '.join(METHODS)}.")
        self.method = method
        self._language_model = language_model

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

    def forget_suggester(self) -> None:
        """Look for the masked model again before the next suggestion."""
        vars(self).pop("suggester", None)

    def _change_model(self) -> ChangeModel:
        if self.method == "plainer":
            return LearnedChange()
        from plainer.published.change import PublishedChange

        return PaperChange(PublishedChange.load(self.norms, self.wordnet, self.vectors).predict)
