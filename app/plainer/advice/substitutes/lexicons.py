"""Everything that is known about words, gathered for the suggester."""

from dataclasses import dataclass
from typing import Self

from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.ngrams import Ngrams
from plainer.lexicon.norms import Norms
from plainer.lexicon.offensive import Offensive
from plainer.lexicon.opposites import Opposites
from plainer.lexicon.precedents import Precedents
from plainer.lexicon.space import Space
from plainer.lexicon.valency import Valency
from plainer.lexicon.wordnet import WordNet


@dataclass(frozen=True, slots=True)
class Lexicons:
    norms: Norms
    ngrams: Ngrams
    wordnet: WordNet
    space: Space
    precedents: Precedents
    dictionary: Dictionary
    opposites: Opposites
    offensive: Offensive
    valency: Valency

    @classmethod
    def load(cls, norms: Norms, ngrams: Ngrams, wordnet: WordNet, precedents: Precedents) -> Self:
        space = Space.load()
        lists = Dictionary.load(), Opposites.load(space), Offensive.load(), Valency.load()
        return cls(norms, ngrams, wordnet, space, precedents, *lists)
