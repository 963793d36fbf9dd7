"""Tells a synonym from an opposite and from a stranger, by the dictionary, WordNet and word vectors."""

import re
from functools import cached_property, lru_cache

from plainer.advice.facts.sides import Side, stems
from plainer.editing.syntax import Node
from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.norms import Norms
from plainer.lexicon.opposites import Opposites
from plainer.lexicon.space import Space
from plainer.lexicon.wordnet import Relation, WordNet

_SENSES = 4
_ANYONE = ("person", "people")
_NEAR: tuple[Relation, ...] = ("hypernym", "similar", "also_see", "verb_group")
_OPPOSED = """before after, above below, more less, more fewer, most least, most few, many few, all some,
    all few, first last, inside outside, up down, early late, earlier later, higher lower, with against,
    increase reduce, increase fall, increase drop, increase cut, increase lower, rise drop, rise decrease,
    raise cut, raise reduce, grow shrink, grow fall, allow ban, allow prevent, for against, cause prevent,
    approve reject, support oppose, accept deny, admit deny, confirm deny, start stop,
    start end, begin stop, win lose, profit loss, pass fail, safe harmful, improve worsen,
    guilty innocent, include exclude, always sometimes, buy sell, lend borrow, to from"""
_PAIRS = [pair.split() for pair in _OPPOSED.split(",")]
"""Opposites that WordNet does not link."""


class Likeness:
    def __init__(self, wordnet: WordNet, norms: Norms) -> None:
        self.wordnet, self.norms, self._dictionary = wordnet, norms, Dictionary.load()
        self._antonyms = lru_cache(maxsize=5000)(self._find_antonyms)
        self._relatives = lru_cache(maxsize=5000)(self._find_relatives)

    @cached_property
    def space(self) -> Space:
        """Half a second to load, and many rewrites bring no new word."""
        return Space.load()

    @cached_property
    def opposites(self) -> Opposites:
        return Opposites.load(self.space)

    def are_opposed(self, first: Node, second: Node) -> bool:
        one, other = first.lemma.lower(), second.lemma.lower()
        return (
            other in self._antonyms(one, first.token.pos)
            or one in self._antonyms(other, second.token.pos)
            or second.key in self._antonyms(first.key, "other")
        )

    def are_linked(self, first: Node, its_side: Side, second: Node, other_side: Side) -> bool:
        """Whether the dictionary or WordNet gives either word for the other."""
        if not (first.token.pos != "other" and second.token.pos != "other"):
            return False
        return any(
            other.lemma.lower() in self._relatives(one.lemma.lower(), one.token.pos)
            or any(
                other.lemma == word.lemma.split()[0]
                for each in side.entries_of(one)
                for word in each.substitutes
            )
            for one, side, other in ((first, its_side, second), (second, other_side, first))
        )

    def is_defined_by(self, word: Node, side: Side, other: Node) -> bool:
        wanted = stems(other.token)
        return any(
            each[:5] in wanted for gloss in side.glosses_of(word) for each in re.findall(r"\w+", gloss)
        )

    def are_siblings(self, first: Node, second: Node) -> bool:
        """True of two kinds of one thing, such as "cat" and "dog"."""
        return not self._kinds(first).isdisjoint(self._kinds(second))

    def _kinds(self, node: Node) -> set[str]:
        senses = self.wordnet.senses(node.lemma, node.token.pos)[:2]
        parents = [each for sense in senses for each in self.wordnet.related(sense.synset, "hypernym")]
        parents += [each for parent in parents for each in self.wordnet.related(parent, "hypernym")]
        return {each.id for each in parents}

    def _find_antonyms(self, lemma: str, pos: str) -> frozenset[str]:
        senses = self.wordnet.senses(lemma, pos)[:_SENSES]
        linked = (each for sense in senses for each in self.wordnet.linked(sense, "antonym"))
        listed = (word for pair in _PAIRS if lemma in pair for word in pair if word != lemma)
        return frozenset((*(word for each in linked for word in each.synset.lemmas), *listed))

    def _find_relatives(self, lemma: str, pos: str) -> frozenset[str]:
        """Its synonyms, the words one step more general, and its own family."""
        wordnet, found = self.wordnet, set[str]()
        for sense in wordnet.senses(lemma, "noun" if pos == "name" else pos)[: 2 * _SENSES]:
            near = (each for relation in _NEAR for each in wordnet.related(sense.synset, relation))
            found.update(word.lower() for each in (sense.synset, *near) for word in each.lemmas)
            found.update(_ANYONE if sense.synset.lexname == "noun.person" else ())
            found.update(
                each.lemma for link in ("derivation", "pertainym") for each in wordnet.linked(sense, link)
            )
        for entry in self._dictionary.senses(lemma, pos):
            found.update(each.lemma.split()[0] for each in entry.substitutes)
        return frozenset(found)
