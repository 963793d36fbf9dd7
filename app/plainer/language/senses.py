"""What a word or phrase means in its sentence. Definitions, marks and substitutes all ask here."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import log, log1p
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.language.headwords import Headword, Headwords
from plainer.language.slot import Slot
from plainer.language.tokens import Phrase, Sentence
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import Dictionary, Entry, cue_of
from plainer.lexicon.wordnet import Listing, WordNet
from plainer.networks.odds import log_softmax
from plainer.networks.senses import SenseModel, priors

WEIGHTS_FILE = "senses/entries.json"
_SIGNS = (
    "context",
    "wordnet",
    "place",
    "count",
    "unlisted",
    "figurative",
    "level",
    "met",
    "cue beside",
    "cue",
)
EVIDENCE = (*_SIGNS, *(f"{name}, if well attested" for name in _SIGNS))
"""What speaks for each of the dictionary's senses. For a word that SemCor has often, WordNet says more."""
_WELL_ATTESTED = 150
_UNCOVERED = 0.2, 0.7
"""A sense of WordNet's that the dictionary left out is mostly dated or rare, so its chance is scaled down:
by the first for a word that SemCor lacks, and the second for a well attested one."""
_LEAST_CHANCE = 0.02


class Sense(NamedTuple):
    """The dictionary's sense or, where it has none, WordNet's."""

    lemma: str
    pos: str
    chance: float
    entry: Entry | None
    listing: Listing | None
    """The likeliest of the WordNet senses that it covers."""

    @property
    def id(self) -> str:
        return self.entry.id if self.entry else self.listing.key if self.listing else ""

    @property
    def synsets(self) -> tuple[str, ...]:
        return self.entry.synsets if self.entry else (self.listing.id,) if self.listing else ()

    @property
    def flags(self) -> frozenset[str]:
        return self.entry.flags if self.entry else frozenset()


class _Known(NamedTuple):
    """All about one word's senses that does not depend on the sentence."""

    listings: list[Listing]
    entries: tuple[Entry, ...]
    vectors: FloatArray
    """The listings', and then the entries'."""
    prior: FloatArray
    covers: FloatArray
    """1 where an entry (row) covers a listing (column)."""
    evidence: FloatArray
    attested: float
    """From 0 to 1."""
    uncovered: FloatArray
    """How much of each listing's chance it keeps for itself."""
    cues: frozenset[str]
    """Those of all the entries, if there are several."""


class Senses:
    def __init__(self, dictionary: Dictionary, wordnet: WordNet, model: SenseModel) -> None:
        self._dictionary, self._wordnet, self._model = dictionary, wordnet, model
        self.headwords = Headwords(dictionary, wordnet)
        self._known = lru_cache(maxsize=4000)(self._look_up)
        with reading_bundled(paths.model(WEIGHTS_FILE)) as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            self._weights = np.array([stored["evidence"][name] for name in EVIDENCE], dtype=np.float32)

    def of(self, slot: Slot) -> list[Sense]:
        """The likeliest first, or none for a name. A sense that the editor chose is certain."""
        sentence = slot.sentence
        if phrase := slot.phrase:
            return self.of_phrase(sentence, phrase, slot.chosen_sense)
        at = sentence.tokens.index(slot.head)
        return self._weighed(self.headwords.of_slot(slot), sentence, at, slot.chosen_sense)

    def id_of(self, slot: Slot) -> str:
        """The likeliest sense's. Two uses have the same sense if this is the same."""
        return next((sense.id for sense in self.of(slot)), "")

    def of_word(self, sentence: Sentence, at: int, chosen: str = "") -> list[Sense]:
        return self._weighed(self.headwords.of_word(sentence.tokens, at), sentence, at, chosen)

    def likeliest_entry(self, sentence: Sentence, at: int) -> tuple[Entry | None, float]:
        """The entry that leads `of_word`, if one does, and its chance. It is quick for a word with one."""
        headwords = self.headwords.of_word(sentence.tokens, at)
        entries = [entry for lemma, pos, _ in headwords for entry in self._dictionary.senses(lemma, pos)]
        if len(entries) < 2:
            return (entries[0], 1) if entries else (None, 0)
        found = [
            pair
            for lemma, pos, weight in headwords
            for pair in zip_longest(
                (weight * self._shares(lemma, pos, sentence, at)[0]).tolist(),
                self._dictionary.senses(lemma, pos),
            )
        ]
        chance, entry = max(found, key=itemgetter(0))
        return entry, chance / sum(map(itemgetter(0), found))

    def of_phrase(self, sentence: Sentence, phrase: Phrase, chosen: str = "") -> list[Sense]:
        content = [at for at in phrase.words if sentence.tokens[at].is_content] or phrase.words
        at = content[-1 if phrase.pos == "noun" or phrase.hides_verb else 0]
        return self._weighed([Headword(phrase.head, phrase.pos, 1)], sentence, at, chosen)

    def evidence(self, lemma: str, pos: str, sentence: Sentence, at: int) -> tuple[FloatArray, FloatArray]:
        """The chance of each of WordNet's senses, and a row of `EVIDENCE` for each of the dictionary's."""
        known, tokens = self._known(lemma, pos), sentence.tokens
        scores, count = known.vectors @ sentence.queries[at], len(known.listings)
        chances = np.exp(log_softmax(scores[:count] + known.prior)) if count else scores[:0]
        evidence = known.evidence.copy()
        evidence[:, 0] = scores[count:]
        evidence[:, 1] = np.log((known.covers * chances).sum(axis=1) + _LEAST_CHANCE)
        evidence[:, 5] *= tokens[at].metaphor - 0.5
        if cues := [
            (cue_of(token.key), at == token.head or tokens[at].head == place or abs(place - at) == 1)
            for place, token in enumerate(tokens)
            if cue_of(token.key) in known.cues and token.is_content
        ]:
            for row, entry in zip(evidence, known.entries, strict=True):
                met = [is_beside for cue, is_beside in cues if cue in entry.cues]
                row[-2:] = sum(met) ** 0.5, len(met) ** 0.5
        return chances, np.concatenate([evidence, evidence * known.attested], axis=1)

    def _weighed(
        self, headwords: Sequence[Headword], sentence: Sentence, at: int, chosen: str
    ) -> list[Sense]:
        senses = [sense for headword in headwords for sense in self._senses(headword, sentence, at)]
        total = sum(sense.chance for sense in senses)
        senses.sort(key=lambda sense: (sense.id != chosen, -sense.chance))
        if senses and senses[0].id == chosen:
            return [sense._replace(chance=float(sense.id == chosen)) for sense in senses]
        return [sense._replace(chance=sense.chance / total) for sense in senses]

    def _senses(self, headword: Headword, sentence: Sentence, at: int) -> Iterator[Sense]:
        lemma, pos, weight = headword
        known = self._known(lemma, pos)
        shares, chances = self._shares(lemma, pos, sentence, at)
        own, left = shares[: len(known.entries)].tolist(), shares[len(known.entries) :].tolist()
        for entry, share, covered in zip(known.entries, own, known.covers * chances, strict=True):
            listing = known.listings[covered.argmax()] if covered.any() else None
            yield Sense(lemma, pos, weight * share, entry, listing)
        for listing, share in zip(known.listings, left, strict=True):
            if share:
                yield Sense(lemma, pos, weight * share, None, listing)

    def _shares(self, lemma: str, pos: str, sentence: Sentence, at: int) -> tuple[FloatArray, FloatArray]:
        """The chances of the entries and then of the listings that none covers; and of all the listings."""
        chances, evidence = self.evidence(lemma, pos, sentence, at)
        left = chances * self._known(lemma, pos).uncovered
        if not len(evidence):
            return left, chances
        shares = np.exp(log_softmax(evidence @ self._weights)) * (1 - left.sum())
        return np.concatenate([shares, left]), chances

    def _look_up(self, lemma: str, pos: str) -> _Known:
        listings, entries = self._wordnet.listings(lemma, pos), self._dictionary.senses(lemma, pos)
        counts = [listing.uses for listing in listings]
        covers = np.array(
            [[each.id in entry.synsets for each in listings] for entry in entries], dtype=np.float32
        )
        covers = covers.reshape(len(entries), len(listings))
        evidence = [
            (
                0,
                0,
                log(entry.number),
                log1p(uses),
                not entry.synsets,
                "fig" in entry.flags,
                entry.cefr,
                log1p(self._model.met(entry.id)),
                0,
                0,
            )
            for entry, uses in zip(entries, (covers @ counts).tolist(), strict=True)
        ]
        vectors = [
            self._model.vectors([each.id for each in listings]),
            self._model.vectors_with_new([each.id for each in entries]),
        ]
        attested = min(1.0, log1p(sum(counts)) / log(_WELL_ATTESTED)) ** 2
        least, most = _UNCOVERED if entries else (1, 1)
        return _Known(
            listings,
            entries,
            np.concatenate(vectors),
            priors(counts) @ self._model.prior,
            covers,
            np.array(evidence, dtype=np.float32).reshape(-1, len(_SIGNS)),
            attested,
            np.where(covers.any(axis=0), 0, least + attested * (most - least)),
            frozenset[str]().union(*(entry.cues for entry in entries if len(entries) > 1)),
        )
