"""The words that the dictionaries and past substitutions link to a target, and how strongly."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.target import Lexeme
from plainer.lexicon.dictionary import Entry
from plainer.lexicon.precedents import PURPOSES
from plainer.lexicon.wordnet import Relation

LINKS = (
    "listed", "listed_sense", "listed_place", "listed_back",
    "synonym", "broader", "narrower", "similar", "defining", "defining_early",
    *(f"{purpose}_share" for purpose in PURPOSES), *(f"{purpose}_weight" for purpose in PURPOSES),
    "precedent_back", "two_steps",
)  # fmt: skip
MOST_SENSES = 10
_NEAREST_STEPS = 12
_RELATIONS: tuple[tuple[Relation, str], ...] = (
    ("hypernym", "broader"),
    ("hyponym", "narrower"),
    ("similar", "similar"),
    ("also_see", "similar"),
    ("verb_group", "similar"),
)
_MOST_RELATED = 12
_COLUMN = {name: column for column, name in enumerate(LINKS)}


class Relatives(NamedTuple):
    links: dict[str, list[float]]
    """For each lemma, a value for each of `LINKS`."""
    synsets: dict[str, tuple[float, float]]
    """By synset id, the share of the target's uses that have that meaning, and a meaning next to it."""
    senses: int
    entry_size: int
    precedent: float


class RelativeFinder:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self.of = lru_cache(maxsize=200)(self._find)
        self._steps = lru_cache(maxsize=2000)(self._steps_from)

    def _find(self, reading: Lexeme) -> Relatives:
        links: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(LINKS))
        synsets: dict[str, tuple[float, float]] = {}
        found = (*self._listed(reading), *self._in_wordnet(reading, synsets), *self._written(reading))
        for word, name, value in found:
            links[word][_COLUMN[name]] += value
        for step, weight in self._steps(reading):
            for word, onward in self._steps(Lexeme(step, reading.pos)):
                links[word][_COLUMN["two_steps"]] += weight * onward
        lexicons = self._lexicons
        precedent = float(np.sum(list(lexicons.precedents.substitutes(*reading).values())))
        sizes = (
            len(lexicons.wordnet.senses(*reading)),
            sum(len(entry.substitutes) for entry in lexicons.dictionary.senses(*reading)),
        )
        return Relatives(dict(links), synsets, *sizes, precedent)

    def _listed(self, reading: Lexeme) -> Iterator[tuple[str, str, float]]:
        """What the dictionary offers in any of the word's senses, and the words that it is offered for."""
        dictionary, seen = self._lexicons.dictionary, set()
        for entry in dictionary.senses(*reading):
            for place, substitute in enumerate(entry.substitutes):
                if (word := substitute.lemma) not in seen:
                    seen.add(word)
                    yield word, "listed", _weight(entry, place)
                    yield word, "listed_sense", 1 / entry.number
                    yield word, "listed_place", 1 / (1 + place)
        for head in dictionary.offered_for(*reading):
            weights = (
                _weight(entry, place)
                for entry in dictionary.senses(head, reading.pos)
                for place, substitute in enumerate(entry.substitutes)
                if substitute.lemma == reading.lemma
            )
            yield head, "listed_back", max(weights)

    def _in_wordnet(
        self, reading: Lexeme, synsets: dict[str, tuple[float, float]]
    ) -> Iterator[tuple[str, str, float]]:
        wordnet = self._lexicons.wordnet
        senses = [sense for sense in wordnet.senses(*reading) if sense.lemma.islower()][:MOST_SENSES]
        for sense, share in zip(senses, sense_shares([sense.count for sense in senses]), strict=True):
            synsets[sense.id] = share, synsets.get(sense.id, (0, 0))[1]
            yield from ((lemma, "synonym", share) for lemma in sense.synset.lemmas)
            for relation, name in _RELATIONS:
                related = wordnet.related(sense.synset, relation) if share > 0.05 or name == "broader" else ()
                for other in related if len(related) <= _MOST_RELATED else ():
                    same, near = synsets.get(other.id, (0.0, 0.0))
                    synsets[other.id] = same, near + share
                    yield from ((lemma, name, share) for lemma in other.lemmas)
            words = re.findall("[a-z-]{3,}", re.sub(r"\(.*?\)", "", sense.definition))
            for place, word in enumerate(dict.fromkeys(words)):
                yield word, "defining", share
                yield word, "defining_early", share / (1 + place)

    def _written(self, reading: Lexeme) -> Iterator[tuple[str, str, float]]:
        precedents = self._lexicons.precedents
        written = precedents.substitutes(*reading)
        most = np.max(list(written.values()), axis=0) + 1 if written else 1
        for word, weights in written.items():
            for purpose, weight, share in zip(
                PURPOSES, weights.tolist(), (weights / most).tolist(), strict=True
            ):
                yield word, f"{purpose}_weight", weight
                yield word, f"{purpose}_share", share
        yield from (
            (word, "precedent_back", weight) for word, weight in precedents.originals(*reading).items()
        )

    def _steps_from(self, reading: Lexeme) -> list[tuple[str, float]]:
        """The likeliest moves of a walk over the dictionary and past substitutions, either way."""
        lexicons = self._lexicons
        weights: dict[str, float] = defaultdict(float)
        for word, name, value in self._listed(reading):
            weights[word] += {"listed": 1.0, "listed_back": 0.4}.get(name, 0) * value
        for word, row in lexicons.precedents.substitutes(*reading).items():
            weights[word] += 0.5 * sum(row.tolist()) ** 0.5
        for word, weight in lexicons.precedents.originals(*reading).items():
            weights[word] += 0.3 * weight**0.5
        best = sorted(weights.items(), key=lambda item: -item[1])[:_NEAREST_STEPS]
        total = 0.5 + sum(weight for _, weight in best)
        return [(word, weight / total) for word, weight in best]


def _weight(entry: Entry, place: int) -> float:
    return 1 / ((0.5 + entry.number / 2) * (1 + place / 2))


def sense_shares(counts: list[int]) -> list[float]:
    """The share of a word's uses that each sense has, from WordNet's counts and its order."""
    weights = [(count + 2 / number) ** 0.7 for number, count in enumerate(counts, 1)]
    total = sum(weights)
    return [weight / total for weight in weights]
