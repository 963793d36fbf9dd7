"""WordNet 3.0: senses, definitions and relations."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import unpack_words
from plainer.lexicon.table import Table

Relation = Literal["hypernym", "hyponym", "similar", "also_see", "verb_group"]
Link = Literal["antonym", "derivation", "pertainym", "also_see"]

FILE = "wordnet.npz"
LETTERS = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
POINTERS = {
    "hypernym": "@",
    "hyponym": "~",
    "similar": "&",
    "also_see": "^",
    "verb_group": "$",
    "antonym": "!",
    "derivation": "+",
    "pertainym": "\\",
    "usage": ";u",
}
_PARTS = {letter: pos for pos, letter in LETTERS.items()}
_ENDINGS = {
    "n": "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
    "v": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "a": "er> est> er>e est>e",
    "r": "",
}


@dataclass(frozen=True, slots=True)
class Synset:
    """One meaning, and the words that can express it."""

    id: str
    """The part of speech's letter and WordNet 3.0's offset, such as "n02084071"."""
    pos: str
    lemmas: tuple[str, ...]
    """With WordNet's capitals, and spaces between the words of a phrase."""
    definition: str
    examples: tuple[str, ...]
    lexname: str
    """The lexicographers' class, such as "verb.motion"."""


@dataclass(frozen=True, slots=True)
class Sense:
    """One word in one meaning."""

    lemma: str
    number: int
    """From 1, for the word's most frequent sense in this part of speech."""
    count: int
    """Uses in WordNet's sense-tagged texts."""
    synset: Synset
    frames: tuple[int, ...]
    """WordNet's numbers for the sentence frames that a verb fits."""
    key: str
    """Such as "bank%1:17:01::"."""

    @property
    def id(self) -> str:
        return self.synset.id

    @property
    def definition(self) -> str:
        return self.synset.definition


class Listing(NamedTuple):
    """A sense as the index has it, which is far quicker to read than the sense itself."""

    id: str
    uses: int
    key: str


class _Record(NamedTuple):
    synset: Synset
    pointers: list[tuple[str, str, int, int]]
    """A symbol, a synset, and the members that it leads from and to: from 1, or 0 for the whole."""
    frames: list[tuple[int, int]]


class WordNet:
    """Parts of speech are "noun", "verb", "adjective" and "adverb"; any other has no words."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._index, self._exceptions = self._table("index"), self._table("exceptions")
        with reading_bundled(path), np.load(path) as stored:
            self._lexnames = unpack_words(stored["lexnames"])
        self.senses = lru_cache(maxsize=5000)(self._senses)
        self.related = lru_cache(maxsize=5000)(self._related)
        self._listings = lru_cache(maxsize=20_000)(self._read_listings)
        self._record = lru_cache(maxsize=10_000)(self._read_record)

    @classmethod
    def load(cls) -> Self:
        return cls(paths.resource(FILE))

    def has(self, lemma: str, pos: str) -> bool:
        return pos in self._listings(lemma)

    def listings(self, lemma: str, pos: str) -> list[Listing]:
        return self._listings(lemma).get(pos, [])

    def sense_uses(self, lemma: str) -> dict[str, list[tuple[str, int]]]:
        """For each part of speech, the id and count of each sense in order."""
        return {pos: [each[:2] for each in found] for pos, found in self._listings(lemma).items()}

    def base_forms(self, word: str, pos: str) -> list[str]:
        """The lemmas that `word` may be a form of, itself first if it is one."""
        if pos not in LETTERS:
            return []
        form, rules = _index_form(word), (rule.split(">") for rule in _ENDINGS[LETTERS[pos]].split())
        forms = self._exceptions.get(f"{LETTERS[pos]} {form}").split() or [
            form.removesuffix(old) + new for old, new in rules if form.endswith(old)
        ]
        return [each.replace("_", " ") for each in dict.fromkeys((form, *forms)) if self.has(each, pos)]

    def synset(self, synset_id: str) -> Synset:
        return self._record(synset_id).synset

    def members(self, synset: Synset) -> tuple[Sense, ...]:
        return tuple(self._member(synset.id, place) for place in range(1, len(synset.lemmas) + 1))

    def linked(self, sense: Sense, link: Link) -> tuple[Sense, ...]:
        """The senses that WordNet joins to this very word, and not to its synonyms."""
        return tuple(self._member(*target) for target in self._targets(sense, link))

    def usages(self, meaning: Sense | Synset) -> frozenset[str]:
        """Labels such as "slang", "ethnic slur" and "obscenity"."""
        domains = self._targets(self.synset(meaning.id), "usage")
        if isinstance(meaning, Sense):
            domains += self._targets(meaning, "usage")
        return frozenset(self.synset(domain).lemmas[0] for domain, _ in domains)

    def lemmas(self) -> Iterator[str]:
        return (key.replace("_", " ") for key in self._index.keys())  # noqa: SIM118

    def synsets(self, pos: str) -> Iterator[Synset]:
        return (self.synset(key) for key in self._synsets.keys() if key[0] == LETTERS[pos])  # noqa: SIM118

    @cached_property
    def _synsets(self) -> Table:
        """The marks need only the index."""
        return self._table("synsets")

    def _table(self, name: str) -> Table:
        with reading_bundled(self._path), np.load(self._path) as stored:
            return Table(stored[name])

    def _senses(self, lemma: str, pos: str) -> tuple[Sense, ...]:
        """The senses of a dictionary form, most frequent first."""
        senses = []
        for listing in self.listings(lemma, pos):
            # A synset may hold both "Earth" and "earth", so the small letters come first.
            names = self.synset(listing.id).lemmas
            alike = [name for name in names if _index_form(name) == _index_form(lemma)]
            name = min(alike, key=lambda name: name != name.lower())
            senses.append(self._member(listing.id, names.index(name) + 1))
        return tuple(senses)

    def _related(self, synset: Synset, relation: Relation) -> tuple[Synset, ...]:
        return tuple(self.synset(target) for target, _ in sorted(set(self._targets(synset, relation))))

    def _targets(self, source: Sense | Synset, pointer: str) -> list[tuple[str, int]]:
        place = source.synset.lemmas.index(source.lemma) + 1 if isinstance(source, Sense) else 0
        return [
            (target, member)
            for symbol, target, origin, member in self._record(source.id).pointers
            if symbol == POINTERS[pointer] and origin == place
        ]

    def _member(self, synset_id: str, place: int) -> Sense:
        synset, _, frames = self._record(synset_id)
        lemma = synset.lemmas[place - 1]
        listings = self.listings(lemma, synset.pos)
        at = [listing.id for listing in listings].index(synset_id)
        own = tuple(frame for frame, member in frames if member in (0, place))
        return Sense(lemma, at + 1, listings[at].uses, synset, own, listings[at].key)

    def _read_listings(self, lemma: str) -> dict[str, list[Listing]]:
        found: dict[str, list[Listing]] = {}
        name = _index_form(lemma)
        for synset_id, uses, rest in (entry.split(",") for entry in self._index.get(name).split()):
            found.setdefault(_PARTS[synset_id[0]], []).append(Listing(synset_id, int(uses), f"{name}%{rest}"))
        return found

    def _read_record(self, synset_id: str) -> _Record:
        lexname, names, pointers, frames, definition, *examples = self._synsets.get(synset_id).split("\t")
        lemmas = tuple(name.replace("_", " ") for name in names.split())
        pos, lexname = _PARTS[synset_id[0]], self._lexnames[int(lexname)]
        return _Record(
            Synset(synset_id, pos, lemmas, definition, tuple(examples), lexname),
            [(a, b, int(c), int(d)) for a, b, c, d in (each.split(",") for each in pointers.split())],
            [(int(frame), int(member)) for frame, member in (each.split(",") for each in frames.split())],
        )


def _index_form(lemma: str) -> str:
    return lemma.lower().replace(" ", "_")
