"""What may follow a substitute, as the dictionary writes it: "X with Y" becomes "X Y"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.editing.complements import Complement, complements
from plainer.editing.particles import PARTICLES, PREPOSITIONS
from plainer.editing.syntax import Node, head_of, nodes_in
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.lexicon.dictionary import Dictionary, Substitute
from plainer.lexicon.spellings import Spellings

_PLACE = re.compile(r"(.*?) ?\b(X|Y|doing|do|that)\b ?")
_NUMBER, _POSITION = frozenset({"mass", "plural"}), frozenset({"before", "after"})
_OPENS_A_PHRASE = PREPOSITIONS | frozenset("a all an before each every once out that the twice".split())
_NEVER_PASSIVE = frozenset({"become", "belong", "come", "fall", "go", "happen", "stay"})
_COUNTERS = ("another", "both", "each", "either", "every", "one")


class Place(NamedTuple):
    preposition: str
    filler: str


class Move(NamedTuple):
    """A complement, and the shape that it takes after the substitute."""

    complement: Complement
    place: Place


def fits(slot: Slot, substitute: Substitute) -> bool:
    """Whether the substitute can stand here, with what follows the word in this sentence."""
    head, words = head_of(slot), substitute.lemma.lower().split()
    if not _can_stand(words, head, nodes_in(slot)):
        return False
    written = {old for old, _ in substitute.patterns}
    if written & _NUMBER and (head.child("nummod") or head.has(*_COUNTERS)):
        return False
    if len(written & _POSITION) == 1 and ("before" in written) != head.is_attributive:
        # With "before" and a pattern, the substitute may stand in either place.
        return "before" in written and moves(slot, substitute.patterns) is not None
    following = [each for each in substitute.patterns if each[0] not in _NUMBER | _POSITION]
    if not following or "before" in written or moves(slot, following) is not None:
        return True
    # A noun needs no complement, so "of X > for X" only says what to do with one.
    is_noun = head.tag.startswith("NN") and not any(each.is_needed for each in complements(slot))
    return is_noun and all(old != new for old, new in following)


def lacks_a_passive(words: Sequence[str]) -> bool:
    """A thing is "dealt with", but not "come with" or "gone down"."""
    return len(words) > 1 and not _NEVER_PASSIVE.isdisjoint((words[0], forms.verb_lemma(words[0])))


def _can_stand(words: Sequence[str], head: Node, inside: Sequence[Node]) -> bool:
    """The limits that a phrase has by its very shape."""
    if list(words) == ["not"] and head.tag.startswith("VB"):  # Not "has not pay", for "has [failed to] pay".
        return head.is_finite and head.tag not in ("VBG", "VBN") and not head.has("not", "n't", "never")
    if list(words) == ["so"]:  # Not "is so void", for "is [therefore] void".
        opening = inside[0].previous
        return opening is None or opening.is_mark or opening.tag == "CC"
    opens_a_verb = inside[-1].key == "to" and inside[-1].next is not None and inside[-1].next.tag == "VB"
    if opens_a_verb and words[-1] in PREPOSITIONS - {"to"} and not head.tag.startswith("VB"):
        return False  # Not "is because of run", for "is [due to] run".
    if len(words) < 2:
        return True
    if head.tag.startswith("NN") and forms.is_amount(words):
        return head.tag == "NN" and not head.is_attributive and not head.child("nummod")
    if head.is_attributive:
        links = _OPENS_A_PHRASE | PARTICLES | {"be", "not", "which", "who"}
        return links.isdisjoint(words) and not (
            head.tag.startswith("VB") and "VERB" in forms.readings(words[0])
        )
    if head.tag.startswith("VB"):
        if head.is_passive and lacks_a_passive(words):
            return False
        if words[0] == "be" and head.is_passive:
            return "VBN" in forms.possible_tags(words[1])
        return words[0] != "not" or not head.has("not", "n't", "never")
    if head.relation == "advmod" and len(inside) == 1 and words[0] in _OPENS_A_PHRASE - {"a"}:
        # "is every year checked"
        is_within = head.previous and not head.previous.is_mark and head.parent.at > head.at
        return not (is_within and head.parent.tag.startswith(("VB", "JJ")))
    return True


def moves(slot: Slot, patterns: Sequence[tuple[str, str]]) -> list[Move] | None:
    """How the fullest pattern that matches the sentence rearranges it. None if none matches."""
    present = complements(slot)
    named = {
        place.preposition
        for each in listed_substitutes(slot)
        for old, _ in each.patterns
        for place in _places(old)
    }
    needed = {
        each for each in present if each.is_needed or (each.kind != "do" and _is_direct(each, slot, named))
    }
    for old, new in sorted(patterns, key=lambda pattern: -len(_places(pattern[0]))):
        before, after = _places(old), _places(new)
        if old in _NUMBER | _POSITION or len(before) != len(after):
            continue
        left, matched = list(present), []
        for place, becomes in zip(before, after, strict=True):
            if found := next((each for each in left if _fills(each, place, becomes)), None):
                left.remove(found)
                matched.append(Move(found, becomes))
        if len(matched) == len(before) and needed.isdisjoint(left):
            return matched
    return None


def _is_direct(complement: Complement, slot: Slot, named: set[str]) -> bool:
    """A preposition that the dictionary gives a pattern for is no adjunct."""
    return complement.preposition in named and bool(
        complement.head and complement.head.parent in nodes_in(slot)
    )


def _places(pattern: str) -> list[Place]:
    return [Place(*found) for found in _PLACE.findall(pattern)]


def _fills(complement: Complement, place: Place, becomes: Place) -> bool:
    if complement.preposition.replace("upon", "on") != place.preposition.replace("upon", "on"):
        return False
    if place.filler not in ("X", "Y"):
        return complement.kind == place.filler
    if complement.kind == "that":  # "Imagine what it costs" has an object of a kind.
        return complement.head is not None and complement.head.phrase()[0].tag.startswith("W")
    after_preposition = bool(place.preposition and becomes.preposition)
    return complement.kind in ("X", "adjective") or (complement.kind == "doing" and after_preposition)


def listed_substitutes(slot: Slot) -> Iterator[Substitute]:
    """Those that the dictionary gives for any sense of the slot's words, in their part of speech."""
    head, inside = head_of(slot), nodes_in(slot)
    lemma = " ".join(node.lemma if node is head else node.key for node in inside)
    names = [lemma, " ".join(node.key for node in inside), Spellings.load().twin(lemma) or lemma]
    if phrase := slot.phrase:
        names.insert(0, phrase.head.lower())
    is_plain = len(inside) == 1 and head.tag in ("NN", "NNS", "VB", "VBP", "VBZ", "VBD")
    for name in dict.fromkeys(names):
        for entry in Dictionary.load().entries(name):
            if not is_plain or entry.pos == head.token.pos:
                yield from entry.substitutes
