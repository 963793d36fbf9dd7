"""Whether Plainer can account for every word that a rewrite changes.

The sentence and entailment models both take "a huge noise" for "a massive buzz". The dictionary does not.
"""

import re
from collections import Counter

from plainer.advice.facts.likeness import Likeness
from plainer.advice.facts.sides import Side, listed, stems
from plainer.advice.proposals import Caution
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
    "as": "as because like since so when while",
    "or": "or",
    "so": "so because",
}
"""Words that tie one statement to another, and those that can do so in their place."""
_CAUSES = frozenset("as because due given owing reason since so thanks therefore thus why".split())
_ALIKE = 0.55
"""A cosine between word vectors."""


def unaccounted(old: Side, new: Side, likeness: Likeness) -> Caution | None:
    """Names the words that nothing is known to stand for, or else the new ones that stand for nothing."""
    lost, gained = ([node for node in side.own if _counts(node)] for side in (old, new))
    pairs = [(was, now) for was in lost for now in new.own if _stands_for(now, new, was, old, likeness)]
    met = {node for pair in pairs for node in pair}
    unmet = [old.name_of(was) for was in lost if was not in met and not _is_said(was, old, new)]
    if unmet := unmet + _lost_links(old, new) + _moved_contrasts(old, new):
        return Caution("meaning", f"Check that it still says {listed(unmet)}.", "changed", unmet[0])
    if (
        unasked := [now.text for now in gained if now not in met]
        + _new_causes(old, new)
        + _new_means(old, new)
    ):
        return Caution("meaning", f"Check that the original says {listed(unasked)}.", "added", new=unasked[0])
    if repeated := _repeated_figures(old, new):
        return Caution(
            "meaning", f"Gives {listed(repeated)} twice. Check where it belongs.", "added", new=repeated[0]
        )
    return None


def keeps_its_nouns(old: Side, new: Side) -> bool:
    """Each stays, or gives way to a substitute that the dictionary calls safe for its one likely sense.

    A near word for a noun is mostly another thing, as "top" is for "brim".
    """
    keys = {node.key for node in new.nodes}
    lemmas = f" {' '.join(node.lemma for node in new.nodes)} "
    for noun in (node for node in old.nodes if node.token.pos == "noun" and node.key not in keys):
        entries = old.entries_of(noun)
        safe = [each.lemma for entry in entries[:1] for each in entry.substitutes if each.safe]
        is_sure = len(entries) == 1 or noun in old.phrased
        if not (
            is_sure and any(f" {each} " in text for each in safe for text in (lemmas, f" {new.wording} "))
        ):
            return False
    return True


def _counts(node: Node) -> bool:
    return node.token.is_content and node.lemma not in _JOINING


def _stands_for(now: Node, new: Side, was: Node, old: Side, likeness: Likeness) -> bool:
    if not now.token.is_content:
        return False
    if was.subject and now.subject and _is_speaker(was.subject) != _is_speaker(now.subject):
        return False  # "We receive it" is like "you send it", but not on the same day.
    words = (word for gloss in old.glosses_of(was) for word in re.findall(r"\w+", gloss))
    if not stems(now.token).isdisjoint(word[:5] for word in words):
        return True
    if was.token.is_metaphor or was in old.phrased or was.token.pos != now.token.pos:
        return False
    meanings = likeness.space.meaning.of([was.lemma.lower(), now.lemma.lower()])
    return likeness.are_linked(was, old, now, new) or meanings[0] @ meanings[1] >= _ALIKE


def _is_speaker(subject: Node) -> bool:
    return subject.key in ("i", "we")


def _is_said(was: Node, old: Side, new: Side) -> bool:
    """By a substitute of small words, such as "before" for "prior to"."""
    substitutes = (each.lemma for entry in old.entries_of(was) for each in entry.substitutes)
    return any(
        f" {each} " in f" {new.wording} " and f" {each} " not in f" {old.wording} " for each in substitutes
    )


def _lost_links(old: Side, new: Side) -> list[str]:
    now = {node.key for node in new.nodes}
    gone = " ".join(links for links, others in _LINKS.items() if now.isdisjoint(others.split())).split()
    return [
        node.text for node in old.nodes if node.key in gone and (node.key != "as" or node.relation == "mark")
    ]


def _moved_contrasts(old: Side, new: Side) -> list[str]:
    """Where each side has one "but", the words that both have must lie on the same side of it."""
    parts = []
    for side in (old, new):
        if len(turns := [at for at, node in enumerate(side.nodes) if node.key == "but"]) != 1:
            return []
        halves = side.nodes[: turns[0]], side.nodes[turns[0] :]
        before, after = ({node.lemma for node in half if _counts(node)} for half in halves)
        parts.append((before - after, after - before))
    (old_before, old_after), (new_before, new_after) = parts
    return ["but"] if old_before & new_after or old_after & new_before else []


def _new_causes(old: Side, new: Side) -> list[str]:
    has_a_cause = any(node.key in _CAUSES for node in old.nodes)
    causes = (node for node in new.nodes if node.key in ("because", "reason", "why") or node.text == "So")
    return [] if has_a_cause else [node.text for node in causes]


def _new_means(old: Side, new: Side) -> list[str]:
    """ "He saved it by coming in" says more than "He came in, and saved it"."""
    was, now = ([node for node in side.nodes if node.tag == "VBG" and node.has("by")] for side in (old, new))
    is_implied = was or any(node.key in ("through", "using", "with") for node in old.nodes)
    return [] if is_implied else [f"by {node.text}" for node in now]


def _repeated_figures(old: Side, new: Side) -> list[str]:
    """The model may tie one figure to two statements."""
    was, now = (
        [fact for fact in side.facts if fact.kind == "number" and fact.is_firm] for side in (old, new)
    )
    surplus = Counter(fact.value for fact in now) - Counter(fact.value for fact in was)
    return [
        fact.shown for fact in now if fact.value in surplus and any(fact.value == each.value for each in was)
    ]
