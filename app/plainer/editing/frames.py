"""Gives a substitute the complements that it takes: by the dictionary, or else by how the verb is used."""

from collections.abc import Sequence

from plainer.editing.complements import Complement, complements
from plainer.editing.mending import Mending
from plainer.editing.particles import brings_preposition
from plainer.editing.patterns import Move, Place, fits, listed_substitutes, moves
from plainer.editing.syntax import Node, head_of, nodes_in
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.lexicon.dictionary import Dictionary, Substitute
from plainer.lexicon.valency import FROM_DOING, WITHOUT_TO, Valency

_OF_PLACE = ("at", "from", "in", "into", "to")
"""To drop one of these may reverse a fact: "emigrated to Spain" is not "left Spain"."""


def as_listed(slot: Slot, words: Sequence[str]) -> list[Substitute]:
    """The dictionary's entries for a substitute given in any form: "asked" finds "ask" and "ask for"."""
    found = [each for each in listed_substitutes(slot) if _opens(words, each.lemma.lower().split())]
    return sorted(found, key=lambda each: (len(each.lemma.split()), not each.patterns))


def _opens(words: Sequence[str], listed: list[str]) -> bool:
    if len(listed) == len(words) + 1 and brings_preposition(listed):
        listed = listed[:-1]
    return len(listed) == len(words) and all(
        lemma in (word, *forms.lemmas_of(word)) for word, lemma in zip(words, listed, strict=True)
    )


def mend_complements(slot: Slot, mending: Mending) -> None:
    for move in _listed_moves(slot, mending) or _usual_moves(slot, mending):
        _carry_out(move, head_of(slot), mending)


def _listed_moves(slot: Slot, mending: Mending) -> list[Move]:
    size = len(mending.keys)
    entry = next((each for each in as_listed(slot, mending.keys) if fits(slot, each)), None)
    if entry is None:
        return []
    if len(entry.lemma.split()) > size and any(_is_object(each) for each in complements(slot)):
        mending.words += " " + entry.lemma.split()[-1]
    return moves(slot, entry.patterns) or []


def _is_object(complement: Complement) -> bool:
    return complement.kind == "X" and not complement.preposition


def _usual_moves(slot: Slot, mending: Mending) -> list[Move]:
    head, present, words = head_of(slot), complements(slot), mending.keys
    objects = [each for each in present if _is_object(each)]
    others = [each for each in present if each not in objects]
    if brings_preposition(words) and not objects:
        return _after_preposition(mending, others, nodes_in(slot)[-1])
    if not head.tag.startswith("VB"):
        return []
    first, *rest = words[1:] if words[0] == "not" and len(words) > 1 else words
    verb = " ".join((forms.verb_lemma(first), *rest))
    if verb not in Valency.load():
        return []
    if objects:
        return _with_object(head, verb, objects, others)
    return [Move(each, place) for each in others[:1] if (place := _without_object(head, verb, each))]


def _after_preposition(mending: Mending, others: list[Complement], last: Node) -> list[Move]:
    """A substitute that brings its own preposition takes the place of the old one."""
    verb, preposition = forms.verb_lemma(mending.keys[0]), mending.keys[-1]
    for each in others:
        takes_infinitive = Valency.load().allowed(verb, "infinitive") >= 0.3
        if each.kind == "do" and each.is_needed and preposition != "to" and not takes_infinitive:
            return [Move(each, Place("", "doing"))]
        if each.kind in ("do", "that") and each.is_needed:
            if not _needs_a_link(each, last):
                mending.words = mending.words.rpartition(" ")[0]
            return []
        is_next = last.next in each.markers and each.preposition not in ("after", "as", "by", "without")
        if each.markers and (each.is_needed or each.preposition == preposition or is_next):
            return [Move(each, Place("", each.kind))]
    return []


def _needs_a_link(clause: Complement, last: Node) -> bool:
    """The old words were its link, as in "provided that", or it is a question: "think about what to do"."""
    if not clause.markers and last.tag in ("IN", "TO"):
        return True
    return last.next is not None and (last.next.tag in ("WP", "WRB") or last.next.key == "whether")


def _with_object(head: Node, verb: str, objects: list[Complement], others: list[Complement]) -> list[Move]:
    valency = Valency.load()
    gives, fills = (valency.allowed(verb, frame) for frame in ("two objects", "object with"))
    if len(objects) > 1:
        return [Move(objects[1], Place("with", "Y"))] if fills >= 0.5 and gives < 0.1 else []
    takes_infinitive = valency.allowed(verb, "object and infinitive") >= 0.1
    takes_with = valency.allowed(head.lemma, "object with") >= 0.3 or (head.is_passive and verb == "give")
    for each in others:
        shape = each.preposition, each.kind
        if shape == ("with", "X") and takes_with:
            return [Move(each, Place("", "Y"))] if gives >= 0.3 and fills < 0.1 else []
        if shape == ("from", "doing") and verb not in FROM_DOING and takes_infinitive:
            return [Move(each, Place("to", "do"))]
        if shape == ("to", "do") and each.is_needed and verb in WITHOUT_TO:
            return [Move(each, Place("", "do"))]
        if shape == ("to", "do") and each.is_needed and verb in FROM_DOING and not takes_infinitive:
            return [Move(each, Place("from", "doing"))]
    needed = "" if head.is_passive and head.is_attributive else valency.before_object(verb)
    return [Move(objects[0], Place(needed, "X"))] if needed else []


def _without_object(head: Node, verb: str, complement: Complement) -> Place | None:
    valency, preposition = Valency.load(), complement.preposition.replace("upon", "on")
    infinitives, gerunds = (valency.seen(verb, frame) for frame in ("infinitive", "gerund"))
    if complement.kind == "doing" and not preposition:
        return Place("to", "do") if infinitives >= 0.1 and gerunds < 0.03 else None
    if complement.kind == "do":
        is_gerund = complement.is_needed and gerunds >= max(0.05, 2 * infinitives)
        return Place("", "doing") if is_gerund else None
    if not preposition or not complement.is_needed:
        return None
    if complement.kind == "doing" and gerunds >= 0.1:
        return Place("", "doing")
    phrase = Dictionary.load().senses(f"{head.lemma} {preposition}", "verb")
    if any(each.lemma == verb for entry in phrase for each in entry.substitutes):
        return Place("", complement.kind)
    if valency.seen(verb, preposition) >= 0.05 or valency.allowed(head.lemma, "object") >= 0.5:
        return None
    if preposition not in _OF_PLACE and (needed := valency.before_object(verb)):
        return Place(needed, complement.kind)
    may_stand_alone = preposition in _OF_PLACE and valency.allowed(verb, "nothing") >= 0.3
    return (
        Place("", complement.kind) if valency.allowed(verb, "object") >= 0.6 and not may_stand_alone else None
    )


def _carry_out(move: Move, word: Node, mending: Mending) -> None:
    old, new = move
    if new.filler in ("do", "doing") and new.filler != old.kind and old.head:
        for verb in old.head.sharers:
            if verb.first_verb.tag == old.head.first_verb.tag:
                form = forms.verb_form(verb.first_verb.key, "VB" if new.filler == "do" else "VBG")
                mending.put(verb.first_verb, form)
    if old.preposition == new.preposition or (new == Place("", "do") and word.is_passive):
        return  # "made her go", but "was made to go"
    if old.markers and new.preposition:
        mending.put(old.markers[-1], new.preposition)
        if len(old.markers) > 1:
            mending.drop(old.markers[0], old.markers[-2])
    elif old.markers:
        mending.drop(old.markers[0], old.markers[-1])
    elif old.head and old.head.phrase()[0].start >= mending.end and (old.kind != "X" or new.filler == "Y"):
        first = old.head.phrase()[0]
        mending.put_before(first.next or first if first.key == "not" else first, new.preposition)
    elif mending.keys[-1] != new.preposition:
        mending.words += " " + new.preposition
