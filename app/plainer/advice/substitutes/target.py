"""The dictionary words that a slot may hold."""

from dataclasses import dataclass
from typing import NamedTuple

from plainer.advice.substitutes.lexicons import Lexicons
from plainer.editing.agreement import HAVE, needed_tag, words_before
from plainer.editing.particles import PREPOSITIONS
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.language.tokens import CONTENT_PARTS
from plainer.lexicon.spellings import Spellings
from plainer.lexicon.thesaurus import PARTS

GOVERNED = 0.25
"""A verb that is followed by one preposition this often calls for it."""
_TAGGED = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}


class Reading(NamedTuple):
    lemma: str
    pos: str


@dataclass(frozen=True, slots=True)
class Target:
    slot: Slot
    tag: str
    """The form that a substitute should take."""
    key: str
    """The slot's words, without any punctuation that the selection took in."""
    readings: tuple[Reading, ...]
    """The likeliest first. "abandoned" may be a verb and an adjective at once."""
    preposition: str
    """The one that ends the span, if the verb before it calls for it, as in "comply with"."""

    @property
    def lemma(self) -> str:
        return self.readings[0].lemma

    @property
    def pos(self) -> str:
        return self.readings[0].pos


def find_target(slot: Slot, lexicons: Lexicons) -> Target | None:
    """None for a number, a function word or a run of words that no dictionary has."""
    words = [token for token in slot.tokens if token.key[0].isalnum()]
    key = " ".join(token.key for token in words)
    tag = needed_tag(slot)
    if len(words) == 1:
        readings, preposition = _of_word(slot, key, tag, lexicons), ""
    else:
        head = slot.head
        lemma = " ".join(token.lemma if token is head else token.key for token in words)
        readings = _of_phrase(lemma, key, head.pos, lexicons)
        governs = len(words) == 2 and head is words[0] and head.pos == "verb" and words[1].key in PREPOSITIONS
        # The parts of a listed phrase, such as "come across", need not mean what it means.
        least = 2 * GOVERNED if readings else 0
        preposition = (
            words[1].key if governs and lexicons.valency.seen(head.lemma, words[1].key) >= least else ""
        )
        readings += [Reading(head.lemma, "verb")] if preposition else []
    return Target(slot, tag, key, tuple(dict.fromkeys(readings)), preposition) if readings else None


def _of_word(slot: Slot, key: str, tag: str, lexicons: Lexicons) -> list[Reading]:
    head = slot.head
    if lexicons.thesaurus.entry(key, "other") and head.pos not in ("noun", "adjective"):
        return [Reading(key, "other")]
    pos = _TAGGED.get(tag[:2])
    if pos is None or not key[0].isalpha() or key in ("not", "n't") or head.tag == "ADD":
        return _of_mistagged(key, lexicons) if lexicons.norms.of(key).zipf < 5 and key.isalpha() else []
    if head.pos == "other" and pos == "verb":
        return []
    if tag == "VBG" and _ends_a_noun_phrase(slot) and lexicons.knows(key, "noun"):
        return [Reading(key, "noun")]
    lemma = forms.singular(key) if head.pos == "name" and tag == "NNS" else head.lemma
    possible = [
        Reading(lemma, pos),
        *(Reading(base, pos) for base in lexicons.wordnet.base_forms(key, pos)[-1:]),
    ]
    possible = [next((reading for reading in possible if lexicons.knows(*reading)), possible[0])]
    is_participle = bool(forms.possible_tags(key) & {"VBG", "VBN"}) and key.endswith(("ed", "en", "ing"))
    modifies = bool(slot.after) and slot.after[0].tag.startswith("NN")
    if tag == "NNS" and lexicons.thesaurus.entry(key, "noun"):
        possible.append(Reading(key, "noun"))
    if is_participle and (pos == "adjective" or (pos == "noun" and not lexicons.knows(*possible[0]))):
        possible.append(Reading(forms.verb_lemma(key), "verb"))
    earlier = words_before(slot)[-1:]
    describes = tag in ("VBG", "VBN") and not any(token.key in HAVE for token in earlier)
    if describes or (tag == "NN" and modifies):
        possible.append(Reading(key, "adjective"))
    known = [reading for reading in possible if lexicons.knows(*reading)]
    twins = (Reading(twin, part) for word, part in possible if (twin := Spellings.load().twin(word)))
    if not any(lexicons.thesaurus.entry(*reading) for reading in known):
        known[:0] = [twin for twin in twins if lexicons.thesaurus.entry(*twin)]
    if head.pos == "name":
        return known or _of_mistagged(key, lexicons)
    return known or _of_mistagged(key, lexicons) or possible[:1]


def _ends_a_noun_phrase(slot: Slot) -> bool:
    opened = any(token.tag in ("JJ", "PRP$") or token.key in ("a", "an", "the") for token in slot.before[-1:])
    return opened and not any(token.tag.startswith(("NN", "JJ", "DT", "CD")) for token in slot.after[:1])


def _of_mistagged(key: str, lexicons: Lexicons) -> list[Reading]:
    found = [
        Reading(base, pos) for pos in CONTENT_PARTS for base in lexicons.wordnet.base_forms(key, pos)[:1]
    ]
    return found[:1]


def _of_phrase(lemma: str, key: str, pos: str, lexicons: Lexicons) -> list[Reading]:
    spellings = dict.fromkeys((lemma, key, lemma.replace(" ", "-"), lemma.replace(" ", "")))
    for part in dict.fromkeys(("other", pos, *PARTS)):
        if part in PARTS and (
            found := [Reading(form, part) for form in spellings if lexicons.knows(form, part)]
        ):
            return found[:1]
    return []
