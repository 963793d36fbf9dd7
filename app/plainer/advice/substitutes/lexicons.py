"""Everything that is known about words, gathered for the suggester."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from plainer.lexicon.ngrams import Ngrams
from plainer.lexicon.norms import Norms
from plainer.lexicon.offensive import Offensive
from plainer.lexicon.opposites import Opposites
from plainer.lexicon.precedents import Precedents
from plainer.lexicon.space import Space
from plainer.lexicon.thesaurus import Thesaurus
from plainer.lexicon.valency import Valency
from plainer.lexicon.vectors import load_vectors
from plainer.lexicon.wordnet import WordNet

if TYPE_CHECKING:
    from gensim.models import KeyedVectors


@dataclass(frozen=True, slots=True)
class Lexicons:
    norms: Norms
    ngrams: Ngrams
    wordnet: WordNet
    space: Space
    precedents: Precedents
    thesaurus: Thesaurus
    opposites: Opposites
    offensive: Offensive
    valency: Valency

    @classmethod
    def load(
        cls, norms: Norms, ngrams: Ngrams, wordnet: WordNet, vectors: "KeyedVectors", precedents: Precedents
    ) -> Self:
        space = Space(vectors, load_vectors("usage"))
        lists = Thesaurus.load(), Opposites.load(space), Offensive.load(), Valency.load()
        return cls(norms, ngrams, wordnet, space, precedents, *lists)

    def knows(self, lemma: str, pos: str) -> bool:
        return bool(self.thesaurus.entry(lemma, pos)) or self.wordnet.has(lemma, pos)
