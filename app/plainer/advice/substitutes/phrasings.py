"""Substitutes for an idiom or another phrase, which only the dictionary can give."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from plainer.advice.substitutes.target import Target
from plainer.editing.particles import PARTICLES, PREPOSITIONS
from plainer.editing.patterns import fits
from plainer.language.senses import Sense
from plainer.language.slot import Slot
from plainer.language.tokens import CONTENT_PARTS, Token
from plainer.lexicon.dictionary import SLOTS, Substitute

GRADES = ("safe", "first", "later", "loose")
_CAUSATIVES = frozenset({"get", "keep", "leave", "make", "prove", "set"})
_DENIALS = frozenset({"barely", "few", "hardly", "less", "little", "never", "no", "not", "scant", "scarcely"})
_OWNERS = ("one's", "someone's", "something's")
_OBJECTS = {"my": "me", "your": "you", "his": "him", "her": "her", "its": "it", "our": "us", "their": "them"}
_POSSESSIVES = {plain: owner for owner, plain in _OBJECTS.items()}


class Phrasing(NamedTuple):
    words: str
    """In dictionary form, with the sentence's own words in any slot."""
    lemma: str
    fit: float
    is_safe: bool


def is_phrase(target: Target) -> bool:
    first = target.senses[0] if target.senses else None
    if first is None or first.entry is None:
        return bool(target.slot.phrase and target.slot.phrase.hides_verb)
    return (
        bool(target.slot.phrase)
        or " " in first.lemma
        or first.pos not in CONTENT_PARTS
        or "acronym" in first.flags
    )


def grade_of(substitute: Substitute, place: int) -> str:
    return "loose" if substitute.loose else "safe" if substitute.safe else "later" if place else "first"


def phrasings(target: Target, usable: Mapping[str, float]) -> list[Phrasing]:
    """Best first. `usable` says how often a substitute of each of `GRADES` can be used in its own sense."""
    found: dict[str, Phrasing] = {}
    loses_words = bool(_let_in(target.slot))
    for sense in target.senses:
        for place, substitute in enumerate(_offered(sense, target.slot)):
            substitute = substitute._replace(loose=substitute.loose or loses_words)
            words = _filled(substitute.lemma, target.slot)
            is_in_sense = sense is target.senses[0] or words in found
            if words and is_in_sense and words != target.key and fits(target.slot, substitute):
                earlier = found.get(
                    words, Phrasing(words, substitute.lemma, 0, substitute.safe and not substitute.loose)
                )
                fit = sense.chance * usable[grade_of(substitute, place)] * 0.99**place
                found[words] = earlier._replace(fit=earlier.fit + fit)
    return sorted(found.values(), key=lambda each: -each.fit)


def _offered(sense: Sense, slot: Slot) -> Iterator[Substitute]:
    listed = sense.entry.substitutes if sense.entry else ()
    if slot.phrase and slot.phrase.hides_verb:
        has_object = slot.tokens[-1].key == "of"
        plainer = [each._replace(safe=False) for each in listed if has_object]
        listed = (*plainer[:2], Substitute(sense.lemma, False, ()))
    yield from listed


def _filled(lemma: str, slot: Slot) -> str:
    """Empty if the substitute has no place for words that stand inside the phrase."""
    phrase, tokens = slot.phrase, slot.sentence.tokens
    fillers = list(phrase.fillers) if phrase else []
    if phrase and phrase.pos == "verb" and not tokens[phrase.words[0]].tag.startswith("VB"):
        return ""
    if any(token.tag == "CD" or token.key in _DENIALS for token in _let_in(slot)):
        return ""
    words = []
    for word in lemma.split():
        if word in SLOTS and fillers:
            filler = fillers.pop(0)
            text = slot.article[tokens[filler.first].start : tokens[filler.end - 1].end]
            words.append(_in_case(text, is_owner=filler.slot in _OWNERS, wants_owner=word in _OWNERS))
        elif word in ("someone", "something") and phrase and word in phrase.head.split():
            continue  # The passive has taken it out of the phrase.
        elif word in (*_OWNERS, "oneself") and word != "someone's":
            return ""
        else:
            words.append(word)
    for filler in fillers:
        if filler.slot == "something" and phrase and "something" not in phrase.head:
            text = slot.article[tokens[filler.first].start : tokens[filler.end - 1].end]
            words.insert(_place_of_object(words), text)
        elif filler.slot not in ("one's", "oneself"):
            return ""
    return " ".join(words)


def _place_of_object(words: Sequence[str]) -> int:
    """ "Call off the match" and "stop using the car", but "get the school started"."""
    takes_it_last = not words or words[-1] in PARTICLES | PREPOSITIONS or words[0] not in _CAUSATIVES
    return len(words) if takes_it_last else 1


def _let_in(slot: Slot) -> list[Token]:
    """The words inside the phrase that are not in its dictionary form, and that a substitute would lose."""
    if not (phrase := slot.phrase):
        return []
    held = {at for filler in phrase.fillers for at in range(filler.first, filler.end)}
    inside = (slot.sentence.tokens[at] for at in phrase.extent if at not in held)
    listed = {*re.findall(r"\w+", phrase.head), "a", "an", "the"}
    return (
        []
        if phrase.hides_verb
        else [each for each in inside if each.key.isalnum() and listed.isdisjoint((each.key, each.lemma))]
    )


def _in_case(text: str, *, is_owner: bool, wants_owner: bool) -> str:
    """ "Pull her leg" is "tease her", and "pull Tom's leg" is "tease Tom"."""
    if is_owner == wants_owner:
        return text
    if is_owner:
        return _OBJECTS.get(
            text.lower(), text.removesuffix("s").rstrip("'’") if text[-2:-1] in "'’" else text.rstrip("'’")
        )
    return _POSSESSIVES.get(text.lower(), f"{text}'s")
