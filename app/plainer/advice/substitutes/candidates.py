"""Gathers the words that might stand in a slot, and drops those that never should."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from plainer.advice.substitutes.company import can_stand, suits_unlisted
from plainer.advice.substitutes.grammar import Frame
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.relatives import LINKS, RelativeFinder, Relatives
from plainer.advice.substitutes.sense_ties import SenseTies, Ties
from plainer.advice.substitutes.target import Lexeme, Target
from plainer.editing.inflection import inflect
from plainer.editing.patterns import fits
from plainer.language import forms
from plainer.lexicon.dictionary import Substitute
from plainer.lexicon.precedents import PURPOSES
from plainer.lexicon.spellings import Spellings
from plainer.networks.masked import Guesses

FROM_SENSES, FROM_LINKS, FROM_VECTORS, FROM_GUESSES = 16, 34, 18, 30
LEAST_ZIPF = 2.6
LEAST_AGREEMENT = 0.3
"""Opposites that no list has reach about half of this. A word that people have chosen needs only 0."""
_MOST_SYNONYMS = 4
_STRENGTH = {
    "listed": 10, "listed_back": 1, "synonym": 2, "broader": 0.7, "narrower": 0.2, "similar": 0.5,
    "defining_early": 1, "simplifying_share": 5, "metaphor_share": 5, "paraphrase_share": 4,
    "precedent_back": 0.3, "two_steps": 10,
}  # fmt: skip
"""Only for choosing which of a word's many links to score."""
_STRENGTHS = np.array([_STRENGTH.get(name, 0) for name in LINKS])
_UNIVERSAL = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}
_PLAIN_WORDS = re.compile("[a-z]{2,}([ -][a-z]+){0,4}|a [a-z ]+")
_LISTED, _SYNONYM = LINKS.index("listed"), LINKS.index("synonym")
_WRITTEN = [LINKS.index(f"{purpose}_share") for purpose in PURPOSES]
_SPELLING_HABITS = (
    ("[ -]", ""), (r"(.)\1", r"\1"), ("z", "s"), ("our", "or"), ("re$", "er"), ("[ao]e", "e"),
    ("ement", "ment"),
)  # fmt: skip
_NO_LINKS = (0.0,) * len(LINKS)


class Candidate(NamedTuple):
    lemma: str
    pos: str
    form: str
    """As it would stand in the slot, in lower case, with any preposition that it needs."""
    links: Sequence[float]
    """A value for each of `relatives.LINKS`."""
    is_guess: bool
    """True if only the masked model thought of it."""
    is_framed: bool = True
    """False for a verb that the dictionary offers, though running text gives it no such complement."""


@dataclass(frozen=True, slots=True)
class Pool:
    target: Target
    frame: Frame
    relatives: tuple[Relatives, ...]
    """One for each of the target's readings."""
    ties: Ties
    candidates: tuple[Candidate, ...]


class Gatherer:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._relatives = RelativeFinder(lexicons)
        self._ties = SenseTies(lexicons)
        self._lemma = lru_cache(maxsize=20_000)(self._dictionary_form)

    def gather(self, target: Target, guessed: Sequence[str] = ()) -> Pool:
        frame = Frame(target, self._lexicons.valency)
        relatives = tuple(map(self._relatives.of, target.readings))
        ties = self._ties.of(target)
        found: dict[str, Candidate] = {}
        for is_guess, proposals in (
            (False, self._proposals(target, relatives, ties)),
            (True, _each(guessed, target)),
        ):
            for reading in dict.fromkeys(proposals):
                candidate = self._candidate(reading, is_guess, target, frame, relatives)
                if candidate and candidate.form not in found:
                    found[candidate.form] = candidate
        # "make up" has lost something if "make up for" is there too.
        whole = [each for form, each in found.items() if f"{form} {target.preposition}" not in found]
        return Pool(target, frame, relatives, ties, self._without_opposites(target, whole))

    def _proposals(self, target: Target, relatives: Sequence[Relatives], ties: Ties) -> Iterator[Lexeme]:
        for sense in target.senses:
            if sense.entry and Lexeme(sense.lemma, sense.pos) in target.readings:
                yield from (Lexeme(each.lemma, sense.pos) for each in sense.entry.substitutes)
        tied = sorted(ties.weighed, key=lambda word: -ties.weighed[word].sum())[:FROM_SENSES]
        yield from (Lexeme(word, target.pos) for word in tied)
        for reading, linked in zip(target.readings, relatives, strict=True):
            words = list(linked.links)
            strengths = np.reshape(list(linked.links.values()), (-1, len(LINKS))) @ _STRENGTHS
            usable = (words[at] for at in np.argsort(-strengths, kind="stable"))
            known = (word for word in usable if self._lemma(word, reading.pos) or linked.links[word][_LISTED])
            yield from (Lexeme(word, reading.pos) for word, _ in zip(known, range(FROM_LINKS), strict=False))
        if target.pos != "other" and " " not in target.lemma:
            space = self._lexicons.space
            for table, word in ((space.meaning, target.lemma), (space.usage, target.key)):
                yield from _each(list(table.nearest(word))[:FROM_VECTORS], target)

    def _candidate(
        self, proposal: Lexeme, is_guess: bool, target: Target, frame: Frame, relatives: Sequence[Relatives]
    ) -> Candidate | None:
        word, pos = proposal
        related = [
            linked for reading, linked in zip(target.readings, relatives, strict=True) if reading.pos == pos
        ]
        is_listed = any(linked.links.get(word, _NO_LINKS)[_LISTED] for linked in related)
        lemma = word if is_listed else self._lemma(word, pos)
        if not lemma or _repeats(lemma, target, is_listed) or (lemma in _parts(target) and not is_listed):
            return None
        if not related:
            return None
        rows = [linked.links.get(key, _NO_LINKS) for linked in related for key in {lemma, word}]
        words: str | None = lemma
        if pos == "verb":
            is_for_the_phrase = " " in target.lemma and any(relatives[0].links.get(lemma, _NO_LINKS)[:-1])
            words = frame.fitted(lemma, is_for_the_phrase)
        is_framed = words is not None
        if (offer := _offer_of(lemma, target)) and not target.preposition:
            # The dictionary knows its own substitutes better than the counts do.
            is_trusted = bool(offer.patterns) or (words is None and frame.complement in ("object", "nothing"))
            words = None if not fits(target.slot, offer) else lemma if is_trusted else words
        if words is None:
            return None
        form = inflect(target.slot, words, is_lemma=True)
        if offer and ("plural", "plural") in offer.patterns:
            form = lemma
        if not _is_sound(form, lemma, pos, target) or self._is_offensive(form, lemma):
            return None
        if not can_stand(form, pos, target, self._lexicons):
            return None
        if (offer is None or offer.loose) and not suits_unlisted(form, pos, target, self._lexicons):
            return None
        return Candidate(
            lemma, pos, form, rows[0] if len(rows) == 1 else list(map(max, *rows)), is_guess, is_framed
        )

    def _dictionary_form(self, word: str, pos: str) -> str:
        """Empty for a fragment, a rarity, a name, or a word that is seldom this part of speech."""
        lexicons = self._lexicons
        if pos not in _UNIVERSAL or not _PLAIN_WORDS.fullmatch(word):
            return ""
        if not word.isalpha():
            is_known = lexicons.wordnet.has(word, pos) or bool(lexicons.dictionary.offered_for(word, pos))
            return word if is_known and lexicons.ngrams.frequency(word) > 20_000 else ""
        lemmas = forms.readings(word).get(_UNIVERSAL[pos], ())
        # To the tables a participle is only a verb, but WordNet knows those that are adjectives too.
        is_participle = pos == "adjective" and "VERB" in forms.readings(word) and word.endswith(("ed", "ing"))
        lemma = word if word in lemmas or is_participle else next(iter(lemmas), "")
        if pos == "noun" and forms.is_plural(lemma) and not lexicons.dictionary.offered_for(lemma, pos):
            lemma = forms.singular(lemma)
        if not lemma or lexicons.norms.of(lemma).family_zipf < LEAST_ZIPF or lemma not in lexicons.norms:
            return ""
        if lexicons.dictionary.offered_for(lemma, pos):
            return lemma
        uses = {
            part: sum(count for _, count in found)
            for part, found in lexicons.wordnet.sense_uses(lemma).items()
        }
        is_stray = pos not in uses or 50 * (uses[pos] + 0.5) < sum(uses.values())
        is_function_word = lexicons.norms.of(lemma).zipf > 5.7 and not uses.get(pos)
        return "" if is_stray or is_function_word or len(lemma) < 3 else lemma

    def _is_offensive(self, form: str, lemma: str) -> bool:
        return self._lexicons.offensive.found_in(form) or self._lexicons.offensive.found_in(lemma)

    def _without_opposites(self, target: Target, candidates: list[Candidate]) -> tuple[Candidate, ...]:
        opposites = self._lexicons.opposites
        lemmas = [candidate.lemma for candidate in candidates]
        agreement = opposites.agreement(target.lemma, lemmas)
        # The network misses some opposites of a word, but seldom those of its synonyms too.
        synonyms = [each.lemma for each in candidates if each.links[_LISTED] or each.links[_SYNONYM]]
        views = [opposites.agreement(word, lemmas) for word in synonyms[:_MOST_SYNONYMS]]
        is_stranger = np.array([not any(each.links) for each in candidates])
        agreement = np.where(
            is_stranger, np.minimum(agreement, np.mean(views or [agreement], axis=0)), agreement
        )
        originals = {target.key, *(reading.lemma for reading in target.readings)}
        known = {opposite for word in originals for opposite in opposites.of(word)}
        return tuple(
            candidate
            for candidate, agrees in zip(candidates, agreement, strict=True)
            if candidate.links[_LISTED] or (_agrees(candidate, agrees) and candidate.lemma not in known)
        )


def likeliest(guesses: Guesses, words: Sequence[str]) -> list[str]:
    counts = FROM_GUESSES, FROM_GUESSES // 2, FROM_GUESSES // 6
    rows = (np.argpartition(-scores, count)[:count] for scores, count in zip(guesses, counts, strict=True))
    return [words[row] for row in np.unique(np.concatenate(list(rows)))]


def _offer_of(lemma: str, target: Target) -> Substitute | None:
    """As the likeliest sense that offers it has it."""
    offers = (each for sense in target.senses if sense.entry for each in sense.entry.substitutes)
    return next((each for each in offers if each.lemma == lemma), None)


def _parts(target: Target) -> list[str]:
    """Half of a compound that has a meaning of its own does not stand for the whole."""
    return re.split("[ -]" if target.senses else " ", target.lemma)


def _agrees(candidate: Candidate, agreement: float) -> bool:
    is_written = any(candidate.links[column] for column in _WRITTEN)
    return bool(candidate.links[_SYNONYM]) or agreement >= (0 if is_written else LEAST_AGREEMENT)


def _each(words: Sequence[str], target: Target) -> Iterator[Lexeme]:
    parts = dict.fromkeys(reading.pos for reading in target.readings)
    return (Lexeme(word, pos) for word in words for pos in parts)


def _repeats(lemma: str, target: Target, is_listed: bool) -> bool:
    """The word itself in any spelling, a phrase that holds it, or the word that it is paired with."""
    own = {target.key, *(reading.lemma for reading in target.readings)}
    own |= {twin for word in own if (twin := Spellings.load().twin(word))}
    sides = target.slot.before[:-3:-1], target.slot.after[:2]
    paired = [side[1].lemma for side in sides if len(side) == 2 and side[0].tag == "CC"]
    is_twin = _skeleton(lemma) in map(_skeleton, own)
    # "Lay" is a verb of its own, but for "lie" it reads as a slip.
    is_a_form = target.pos == "verb" and not own.isdisjoint(forms.readings(lemma).get("VERB", ()))
    is_twin |= is_a_form and not is_listed
    return is_twin or lemma in paired or not (is_listed or own.isdisjoint(re.split("[ -]", lemma)))


@lru_cache(maxsize=20_000)
def _skeleton(word: str) -> str:
    """The same for the spellings of one word, even where the table of twins lacks it."""
    for pattern, plain in _SPELLING_HABITS:
        word = re.sub(pattern, plain, word)
    return word


def _is_sound(form: str, lemma: str, pos: str, target: Target) -> bool:
    if form == target.key:
        return False
    if pos == "other":  # A mistagged slot would make "becausing of".
        return form == lemma
    # A verb's slot would inflect an adjective such as "empty", and a noun's would leave a verb bare.
    if pos == "adjective" and target.tag.startswith("VB"):
        return form == lemma
    is_bare = Lexeme(target.key, "verb") in target.readings
    return pos != "verb" or target.tag.startswith("VB") or form != lemma or is_bare
