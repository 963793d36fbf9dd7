"""Keeps the words in a phrase's gap: "the fiasco" in "swept the fiasco under the carpet"."""

import re

from plainer.editing.particles import PARTICLES, is_separable
from plainer.editing.syntax import Node, head_of, nodes_in
from plainer.language.slot import Slot
from plainer.lexicon.dictionary import SLOTS

_AS_OBJECT = {"my": "me", "your": "you", "his": "him", "its": "it", "our": "us", "their": "them"}


def with_gap_filled(slot: Slot, substitute: str) -> str:
    """The gap's words go where the substitute says "something", or after it if it leaves them out."""
    words, gaps = substitute.split(), _gaps(slot)
    if not words or not gaps:
        return substitute
    if SLOTS.isdisjoint(words):
        name, nodes = gaps[0]
        text = _text(slot, nodes)
        is_bare = (
            len(words) == 1 or words[-1].lower() in PARTICLES or words[-1].lower() in ("of", "to", "with")
        )
        is_kept = {word.lower() for word in words[1:]} & {"it", "them", "him", "her", nodes[-1].key}
        if name not in ("something", "someone") or is_kept or not is_bare:
            return substitute
        words.insert(len(words) - (is_separable(words) and len(nodes) == 1 and nodes[0].tag == "PRP"), text)
        return " ".join(words)
    for at, word in enumerate(words):
        alike = [gap for gap in gaps if gap[0].removesuffix("'s") == word.removesuffix("'s")]
        if word in SLOTS and alike:
            name, nodes = alike[0]
            gaps.remove(alike[0])
            words[at] = _text(slot, nodes)
            if name != word and name.endswith("'s"):  # "pulled his leg" becomes "teased him".
                words[at] = _AS_OBJECT.get(words[at].lower(), re.sub(r"['’]s?$", "", words[at]))
    return " ".join(words)


def _gaps(slot: Slot) -> list[tuple[str, list[Node]]]:
    inside, verb = nodes_in(slot), head_of(slot)
    if slot.phrase and slot.phrase.fillers:
        return [(each.slot, list(verb.line[each.first : each.end])) for each in slot.phrase.fillers]
    is_split = len(inside) > 2 and verb is inside[0] and inside[-1].key in PARTICLES
    if is_split and any(each.phrase() == list(inside[1:-1]) for each in verb.children("obj")):
        is_own = slot.phrase and inside[1].at in slot.phrase.words
        return [] if is_own else [("something", list(inside[1:-1]))]
    # The editor may select an idiom that Plainer took literally.
    owners = (each.phrase() for each in inside if each.relation == "nmod:poss")
    return [("someone's", nodes) for nodes in owners if verb.tag.startswith("VB")]


def _text(slot: Slot, nodes: list[Node]) -> str:
    return slot.article[nodes[0].start : nodes[-1].end] if nodes else ""
