"""Whether Plainer can account for every word that a rewrite changes.

The sentence and entailment models both take "a huge noise" for "a massive buzz". The dictionary does not.
"""

import re

from plainer.advice.facts.likeness import Likeness
from plainer.advice.facts.sides import Side, stems
from plainer.editing.syntax import Node

_JOINING = frozenset("also be do happen have include make mean people person say thing very".split())
"""These come and go as a sentence is split."""
_LINKS = {
    "because since therefore thus": "because so since why reason",
    "after once": "after then when later once",
    "before": "before first then until",
    "until": "until till",
    "while whilst whereas": "while but when time",
    "although though despite but yet": "but although though still however",
    "or": "or",
    "so": "so because",
}
"""Words that tie one statement to another, and those that can do so in their place."""
_CAUSES = frozenset("as because due given owing reason since so thanks therefore thus why".split())
_ALIKE = 0.55
"""A cosine between word vectors."""


def is_accounted_for(old: Side, new: Side, likeness: Likeness) -> bool:
    lost, gained = ([node for node in side.own if _counts(node)] for side in (old, new))
    pairs = {(was, now) for was in lost for now in new.own if _stands_for(now, new, was, old, likeness)}
    unmet = (was for was in lost if all(was is not each for each, _ in pairs) and not _is_said(was, old, new))
    unasked = (now for now in gained if all(now is not each for _, each in pairs))
    return not any(unmet) and not any(unasked) and _keeps_links(old, new)


def _counts(node: Node) -> bool:
    return node.token.is_content and node.lemma not in _JOINING


def _stands_for(now: Node, new: Side, was: Node, old: Side, likeness: Likeness) -> bool:
    if not now.token.is_content:
        return False
    words = (word for gloss in old.glosses_of(was) for word in re.findall(r"\w+", gloss))
    if not stems(now.token).isdisjoint(word[:5] for word in words):
        return True
    if was.token.is_metaphor or was in old.phrased or was.token.pos != now.token.pos:
        return False
    meanings = likeness.space.meaning.of([was.lemma.lower(), now.lemma.lower()])
    return likeness.are_linked(was, old, now, new) or meanings[0] @ meanings[1] >= _ALIKE


def _is_said(was: Node, old: Side, new: Side) -> bool:
    """By a substitute of small words, such as "before" for "prior to"."""
    substitutes = (each.lemma for entry in old.entries_of(was) for each in entry.substitutes)
    return any(
        f" {each} " in f" {new.wording} " and f" {each} " not in f" {old.wording} " for each in substitutes
    )


def _keeps_links(old: Side, new: Side) -> bool:
    was, now = ({node.key for node in side.nodes} for side in (old, new))
    adds_a_cause = was.isdisjoint(_CAUSES) and not now.isdisjoint(("because", "reason", "why"))
    kept = (
        was.isdisjoint(links.split()) or not now.isdisjoint(others.split())
        for links, others in _LINKS.items()
    )
    return all(kept) and not adds_a_cause
