"""What a word governs in its sentence: its objects, prepositions and clauses, wherever they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from plainer.editing.syntax import RELATIVE_TAGS, Node, head_of, nodes_in
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.valency import Valency

Kind = Literal["X", "adjective", "do", "doing", "that"]

_GOVERNED = 0.15
"""A verb that is followed by one preposition this often calls for it."""
_TIME = re.compile(
    r"(1[5-9]|20)\d\ds?|\d+(:\d\d)?[ap]m|(mon|tues|wednes|thurs|fri|satur|sun|to|yester)?day|january|february"
    r"|march|april|may|june|july|august|september|october|november|december|spring|summer|autumn|winter|dawn"
    r"|dusk|noon|morning|afternoon|evening|(mid|fort)?night|minute|hour|week(end)?|month|year|decade|century"
    r"|time|moment|season"
)
_AFTER_ADJECTIVES = frozenset("about against at for from of on to towards upon with".split())


@dataclass(frozen=True, slots=True)
class Complement:
    preposition: str
    kind: Kind
    head: Node | None = None
    """None for an object that is only understood, as in a passive."""
    markers: tuple[Node, ...] = ()
    """The preposition's words."""
    is_needed: bool = True
    """False where it may be a mere adjunct."""


def is_time(node: Node) -> bool:
    return bool(_TIME.fullmatch(node.lemma))


@lru_cache(maxsize=16)
def complements(slot: Slot) -> tuple[Complement, ...]:
    """Objects first. A preposition inside the slot, as in "comply with", is part of the word."""
    inside, head = nodes_in(slot), head_of(slot)
    last = inside[-1]
    governed = [each for node in inside for each in node.dependants if each not in inside]
    linker = last.parent if last.relation == "fixed" else last
    if linker.relation in ("case", "mark") and linker.parent not in (*inside, *governed):
        governed.append(linker.parent)
    found = [each for node in governed if (each := _complement(node, head, inside))]
    if head.tag.startswith("VB") and head.relation != "case":
        objects = [each for each in found if each.kind == "X" and not each.preposition]
        is_stranded = any(each.head is None for each in found)
        if (head.is_passive and not is_stranded) or (not objects and not is_stranded and _lost_object(head)):
            found.insert(0, Complement("", "X"))
        found += (each for one in objects if one.head for each in _after_object(one.head))
    return tuple(sorted(found, key=lambda each: each.kind != "X" or bool(each.preposition)))


def _complement(node: Node, head: Node, inside: tuple[Node, ...]) -> Complement | None:
    relation = node.relation.partition(":")[0]
    markers = _markers(node)
    is_own = bool(markers) and markers[0] in inside
    markers = () if is_own else markers
    preposition = " ".join(marker.key for marker in markers)
    if node.tag in ("IN", "TO") and relation in ("obl", "case") and node.at > head.at and not node.dependants:
        return Complement(node.key, "X", None, (node,))  # "The rules must be complied with."
    is_relative = node.tag in RELATIVE_TAGS
    if relation in ("obj", "iobj") and not markers:
        return Complement("", "doing" if node.tag == "VBG" or _is_bare_gerund(node) else "X", node)
    if relation == "ccomp" or (node.relation == "acl" and node.is_finite):
        return Complement("", "that", node)
    if (node.at < head.at and not is_relative) or node.relation in ("acl:relcl", "obl:agent"):
        return None
    if relation == "xcomp" or is_own or (markers and relation in ("obl", "nmod", "obj", "advcl", "acl")):
        kind = _kind(node)
        if is_own or relation == "xcomp":
            return Complement(preposition, kind, node, markers)
        if kind != "that" and not is_time(node):
            return Complement(preposition, kind, node, markers, _calls_for(head, preposition, kind))
    return None


def _markers(node: Node) -> tuple[Node, ...]:
    links = [each for each in node.children("case", "mark") if each.tag != "POS"]
    return tuple(word for link in links for word in (link, *link.children("fixed")))


def _kind(node: Node) -> Kind:
    tag = node.first_verb.tag
    if tag in ("VB", "VBG"):
        return "do" if tag == "VB" else "doing"
    if node.is_finite:
        return "that"
    return "adjective" if node.relation == "xcomp" and tag.startswith(("JJ", "VBN")) else "X"


def _calls_for(head: Node, preposition: str, kind: Kind) -> bool:
    if kind == "do":
        return not head.tag.startswith("VB")  # After a verb, the parse has taken this for a purpose.
    if head.tag.startswith("JJ"):
        return preposition in _AFTER_ADJECTIVES
    if not head.tag.startswith("VB"):
        return preposition == "of"
    if preposition == "of" or (kind == "doing" and preposition in ("from", "into")):
        return True
    preposition = "on" if preposition == "upon" else preposition
    has_object = head.is_passive or bool(head.child("obj"))
    if has_object:
        return Valency.load().allowed(head.lemma, f"object {preposition}") >= 0.5 and preposition == "with"
    is_listed = bool(Dictionary.load().senses(f"{head.lemma} {preposition}", "verb"))
    return is_listed or Valency.load().seen(head.lemma, preposition) >= _GOVERNED


def _lost_object(verb: Node) -> bool:
    """As in "the seat she requested", "hard to obtain" and "buy and sell cars"."""
    partners = [verb.parent] if verb.relation == "conj" else verb.children("conj")
    later = max(node.at for node in (verb, *partners))
    if any(each.at > later for partner in partners for each in partner.children("obj")):
        return later - min(node.at for node in (verb, *partners)) == 2
    clause = next((node for node in (verb, *verb.ancestors()) if node.relation != "xcomp"), verb)
    subject = clause.subject
    if clause.relation == "acl:relcl":
        has_link = any(each.tag in (*RELATIVE_TAGS, "WRB") for each in (*clause.dependants, *verb.dependants))
        is_open = subject is not None and not has_link and not is_time(clause.parent)
    else:
        is_open = verb.has("to") and (verb.relation == "acl" or verb.parent.tag.startswith("JJ"))
    is_open &= not verb.child("xcomp", "ccomp")
    return is_open and Valency.load().allowed(verb.lemma, "object") >= (0.3 if clause.is_finite else 0.6)


def _after_object(noun: Node) -> Iterator[Complement]:
    """The parse may have given the verb's preposition to its object."""
    for node in noun.children("nmod", "acl"):
        markers = _markers(node)
        if markers and node.at > noun.at and not is_time(node):
            yield Complement(" ".join(marker.key for marker in markers), _kind(node), node, markers, False)


def _is_bare_gerund(node: Node) -> bool:
    """The tagger takes "opening" for a noun, though a noun that is counted would need an article."""
    if node.tag != "NN" or not node.key.endswith("ing") or any(each.at < node.at for each in node.dependants):
        return False
    senses = Dictionary.load().senses(node.key, "noun")[:1]
    is_counted = all(entry.definition.startswith(("a ", "an ", "the time ")) for entry in senses)
    return is_counted and "VERB" in forms.readings(node.key)
