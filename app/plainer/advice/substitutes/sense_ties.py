"""How each candidate is tied to the senses that the word may have here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.target import Target
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import Entry
from plainer.lexicon.space import unit
from plainer.lexicon.wordnet import Relation

TIES = ("offered", "firm", "foremost", "offers_back", "in_synset", "beside_synset", "in_definition")
_PULL = np.array([2.0, 1.0, 0.0, 1.5, 1.5, 0.7, 0.5])
"""How strongly each kind of tie claims a word for a sense."""
_PULL_OF_LIKENESS = 7
_NEAR: tuple[Relation, ...] = ("hypernym", "similar", "verb_group", "also_see")
_MOST_SENSES, _MOST_SYNSETS, _MOST_NEAR = 12, 3, 12
_FUNCTION_ZIPF = 5.6


class _Profile(NamedTuple):
    ties: dict[str, FloatArray]
    """For each word, a value for each of `TIES`."""
    centre: FloatArray


class Ties(NamedTuple):
    """One target's."""

    chances: FloatArray
    profiles: list[_Profile]
    weighed: dict[str, FloatArray]
    """For each word, its ties summed over the senses, each by its chance."""

    def of(self, lemma: str) -> FloatArray:
        return self.weighed.get(lemma, np.zeros(len(TIES)))

    def tie(self, lemma: str, name: str) -> float:
        return float(self.of(lemma)[TIES.index(name)])

    def shares(self, lemmas: Sequence[str], vectors: FloatArray) -> tuple[FloatArray, FloatArray, FloatArray]:
        """For each word: how far it belongs to the likeliest sense and to all, and its likeness to them."""
        if not self.profiles:
            return np.ones(len(lemmas)), np.ones(len(lemmas)), np.zeros(len(lemmas))
        likeness = vectors @ np.array([profile.centre for profile in self.profiles]).T
        pulls = [
            [each.ties[lemma] @ _PULL if lemma in each.ties else 0 for each in self.profiles]
            for lemma in lemmas
        ]
        claims = _PULL_OF_LIKENESS * likeness + pulls
        belongs = np.exp(claims - claims.max(axis=1, keepdims=True))
        offered = [
            [lemma in each.ties and each.ties[lemma][0] > 0 for each in self.profiles] for lemma in lemmas
        ]
        belongs = np.maximum(belongs, offered)
        return belongs[:, self.chances.argmax()], belongs @ self.chances, likeness @ self.chances


class SenseTies:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._profile = lru_cache(maxsize=2000)(self._read_profile)

    def of(self, target: Target) -> Ties:
        senses = sorted(target.senses, key=lambda sense: sense.entry is None and sense.chance < 0.05)[
            :_MOST_SENSES
        ]
        profiles = [self._profile(each.lemma, each.pos, each.entry, each.synsets) for each in senses]
        weighed: dict[str, FloatArray] = defaultdict(lambda: np.zeros(len(TIES)))
        for sense, profile in zip(senses, profiles, strict=True):
            for word, row in profile.ties.items():
                weighed[word] = weighed[word] + sense.chance * row
        return Ties(np.array([sense.chance for sense in senses]), profiles, dict(weighed))

    def _read_profile(self, lemma: str, pos: str, entry: Entry | None, synsets: tuple[str, ...]) -> _Profile:
        ties: dict[str, FloatArray] = defaultdict(lambda: np.zeros(len(TIES)))
        for word, name, value in (*self._in_dictionary(lemma, pos, entry), *self._in_wordnet(synsets)):
            ties[word][TIES.index(name)] = max(value, ties[word][TIES.index(name)])
        ties.pop(lemma, None)
        words = list(ties)
        pulls = np.reshape([ties[word] for word in words], (-1, len(TIES))) @ _PULL
        return _Profile(dict(ties), unit(pulls @ self._lexicons.space.meaning.of(words)))

    def _in_dictionary(self, lemma: str, pos: str, entry: Entry | None) -> Iterator[tuple[str, str, float]]:
        if entry is None:
            return
        dictionary = self._lexicons.dictionary
        for place, (word, loose, *_) in enumerate(entry.substitutes):
            yield word, "offered", 1
            yield word, "firm", not loose
            yield word, "foremost", 1 / (1 + place)
        own = {each.lemma for each in entry.substitutes}
        for head in dictionary.offered_for(lemma, pos):
            for other in dictionary.senses(head, pos):
                offers = {each.lemma for each in other.substitutes}
                is_alike = bool(set(other.synsets) & set(entry.synsets) or (offers | {head}) & own)
                if lemma in offers and (is_alike or len(dictionary.senses(lemma, pos)) == 1):
                    yield head, "offers_back", 1
        for word in entry.definition.replace(",", " ").split():
            if self._lexicons.norms.of(word).zipf < _FUNCTION_ZIPF:
                yield word, "in_definition", 1

    def _in_wordnet(self, synsets: Sequence[str]) -> Iterator[tuple[str, str, float]]:
        wordnet = self._lexicons.wordnet
        for place, synset in enumerate(map(wordnet.synset, synsets[:_MOST_SYNSETS])):
            yield from ((word, "in_synset", 1 / (1 + place / 2)) for word in synset.lemmas)
            near = [other for relation in _NEAR for other in wordnet.related(synset, relation)]
            for other in near[:_MOST_NEAR]:
                yield from ((word, "beside_synset", 1 / (1 + place / 2)) for word in other.lemmas[:4])
