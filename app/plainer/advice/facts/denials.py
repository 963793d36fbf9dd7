"""Negations that are lost, added or moved, and words that give way to their opposites."""

import re
from collections.abc import Iterator

from plainer.advice.facts.differences import differences
from plainer.advice.facts.likeness import Likeness
from plainer.advice.facts.sides import Side, clause_of, is_telling
from plainer.advice.facts.wording import Fact
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node

_DENIES = re.compile(
    r"""\b(?: (?:un(?!der|til|i[tvof])|non|dis(?=[al]))\w{3,} | \w{3,}less | i[nmlr]\w{3,}[ai]ble
      | \w+-free
      | (?:fail|refus|reject|avoid|lack|den[yi]|prohibit|forbid|absen|omit|exclu|exempt|preclud|prevent)\w*
      | rather | instead | ban | banned | barred | rarely | seldom | hardly | scarcely | barely
      | little | few | poor | poorly
      | nor | far\ from | contrary | out\ of | too | yet\ to | steer\w*\ clear | stop\w* | cease\w* | except
    )\b""",
    re.VERBOSE,
)
"""Words that can stand for a negation."""
_DENYING_GLOSS = re.compile(
    r"^(?:\w+ ){0,3}(?:not|no|never|nobody|nothing|without|cannot|unable|refus\w+|fail\w*|stop)\b"
)
_DENIED_BY_A_GLOSS = re.compile(r"^(?:\w+ )?(?:not|no|without) (?:(?:be|any|very|to) )?(\w+)")
_EVERYWHERE = frozenset("a an and be have of the to".split())
_ELSE = re.compile(r"\b(?:or|otherwise|failing|unless|either|had|were)\b")
_WITHIN_A_BOUND = re.compile(r"\b(?:at most|up to|no (?:more|longer|later) than|maximum|or less|within|by)\b")
_SAME_AS_ONLY = re.compile(r"\b(?:unless|until|except|other than|anything but)\b")


def changed_denials(old: Side, new: Side, likeness: Likeness) -> Iterator[Caution]:
    was, now = _negations(old), _negations(new)
    opposed = list(_opposed(old, new, likeness))
    if len(was) >= len(now) and not opposed:
        opposed = list(_undone(old, new))[:1]
    lost, added = (
        list(_unmet([fact for fact in own if fact.is_firm], len(others), side, likeness))
        for side, own, others in ((old, was, now), (new, now, was))
    )
    if lost and added:
        word = _denied_word(old.node_at(lost[0].start)).text
        yield Caution("negation", f"Changes what is denied: check “{word}”.", "changed", word, added[0].shown)
    elif len(was) != len(now):
        yield from differences(lost, added)
    for before, after in opposed:
        # "Not cheap" for "expensive" is no change.
        if bool(_denials_of(before, old)) == bool(_denials_of(after, new)):
            message = f"Changes “{before.text}” to its opposite, “{after.text}”."
            yield Caution("opposite", message, "changed", before.text, after.text)


def _unmet(negations: list[Fact], on_the_other: int, side: Side, likeness: Likeness) -> Iterator[Fact]:
    surplus = len(negations) - on_the_other
    return (fact for fact in negations if surplus >= 0 and not _is_met(fact, side, surplus, likeness))


def _negations(side: Side) -> list[Fact]:
    return [fact for fact in side.facts if fact.kind == "negation"]


def _denied_word(negation: Node) -> Node:
    """The verb or the like that it denies: "reply" in "failed to reply"."""
    if negation.relation in ("advmod", "det", "case", "mark") or negation.tag.startswith("NN"):
        return negation.child("acl") or negation.parent
    return negation.child("xcomp") or negation


def _denials_of(word: Node, side: Side) -> int:
    """The negations in its clause, and in that of the verb which reports it."""
    clause = clause_of(word)
    clauses = (clause, clause_of(clause.parent)) if clause.relation == "ccomp" else (clause,)
    return sum(clause_of(side.node_at(fact.start)) in clauses for fact in _negations(side))


def _is_met(fact: Fact, side: Side, surplus: int, likeness: Likeness) -> bool:
    """Whether the other side denies the same thing, in any way."""
    other, negation = side.facing, side.node_at(fact.start)
    word = _denied_word(negation)
    sentence = " ".join(node.key for node in negation.line)
    if _is_put_otherwise(negation, sentence, side):
        return True
    if _is_spelt_out(word, side):
        return True
    same = other.like(word) if is_telling(word) else []
    if any(_denials_of(each, other) >= max(_denials_of(word, side), 1) for each in same):
        return True
    if surplus <= 0 and not same:
        return True
    same = same or [node for node in other.own if likeness.are_linked(node, other, word, side)]
    if any(_denials_of(each, other) >= max(_denials_of(word, side), 1) for each in same):
        return True
    near = _near(same, word, side)
    denied = [each for each in (word, *word.dependants) if each is not negation and each in side.own]
    if any(likeness.are_opposed(node, each) for node in near for each in denied):
        return True
    # In "not avoid" for "steer clear of", the source's denial is already met.
    spent = sum(bool(_DENIES.fullmatch(node.key)) for node in side.own if clause_of(node) is clause_of(word))
    denying = [node for node in near if _denies(node, other)]
    apart = sum(node not in other.phrased for node in denying)
    if apart + (apart < len(denying) or _has_denying_phrase(other)) > spent:
        return True
    # An idiom may deny something in a way that its definition does not show.
    return not same and not spent and any(other.phrased.get(node) for node in near)


def _is_spelt_out(word: Node, side: Side) -> bool:
    """True of "no harm" for "harmless", and of "did not want" for "was loath"."""
    other, denied = side.facing, {each.lemma for each in (word, *word.dependants) if is_telling(each)}
    for node in (node for node in other.nodes if node.token.is_content and node.lemma not in side.lemmas):
        bases = {node.key.removesuffix("less"), node.key.removeprefix("un")} - {node.key}
        bases.update(each for gloss in other.glosses_of(node) for each in _DENIED_BY_A_GLOSS.findall(gloss))
        if denied & {*bases, *(each.removesuffix("ing") for each in bases)}:
            return True
    return False


def _near(same: list[Node], word: Node, side: Side) -> list[Node]:
    """The other side's own words that may stand for this word's clause."""
    other = side.facing
    if same:
        return [node for node in other.own if any(node in (one, one.parent, *one.dependants) for one in same)]
    clause = clause_of(word)
    anchors = [
        each
        for node in side.nodes
        if is_telling(node) and clause_of(node) is clause
        for each in other.like(node)
    ]
    clauses = {clause_of(each) for each in anchors}
    return [node for node in other.own if not clauses or clause_of(node) in clauses]


def _undone(old: Side, new: Side) -> Iterator[tuple[Node, Node]]:
    """A word that means "not X", such as "harmless", gives way to a bare X."""
    plain = [node for node in new.own if is_telling(node) and not _denials_of(node, new)]
    for node in (node for node in old.nodes if node.token.is_content and node.lemma not in new.lemmas):
        if _denials_of(node, old) or any(_denies(each, new) for each in new.own):
            continue
        denied = {word for gloss in old.glosses_of(node) for word in _DENIED_BY_A_GLOSS.findall(gloss)}
        if bare := next((each for each in plain if not denied.isdisjoint((each.key, each.lemma))), None):
            yield node, bare


def _is_put_otherwise(negation: Node, sentence: str, side: Side) -> bool:
    """True of "if not" for "unless" or "or", "not … unless" for "only if", and "not more" for "at most"."""
    other = side.facing
    is_a_condition = any(each.key == "if" for each in negation.line[max(negation.at - 3, 0) : negation.at])
    if is_a_condition and negation.next and negation.next.key == "," and _ELSE.search(other.wording):
        return True
    if "unless" in other.lemmas - side.lemmas and " if " in f" {sentence}":
        return True
    has_only = other.wording.split().count("only") > side.wording.split().count("only")
    if has_only and _SAME_AS_ONLY.search(sentence):
        return True
    is_bounded = re.search(r"\b(?:than|exceed\w*|over|above|beyond|after)\b", sentence)
    return bool(
        is_bounded
        and set(_WITHIN_A_BOUND.findall(other.wording)) - set(_WITHIN_A_BOUND.findall(side.wording))
    )


def _denies(node: Node, side: Side) -> bool:
    if node.key == "unless":
        return False
    glosses = side.glosses_of(node) if side.is_original else ()
    return bool(_DENIES.fullmatch(node.key)) or any(map(_DENYING_GLOSS.search, glosses))


def _has_denying_phrase(side: Side) -> bool:
    own, others = (
        {each for each in _DENIES.findall(one.wording) if " " in each} for one in (side, side.facing)
    )
    return bool(own - others)


def _opposed(old: Side, new: Side, likeness: Likeness) -> Iterator[tuple[Node, Node]]:
    """Opposites in the same place, where nothing else stands for the first."""
    lost, gained = (
        [node for node in side.nodes if node.lemma not in lemmas]
        for side in (old, new)
        for lemmas in [{node.lemma for node in side.facing.nodes}]
    )
    stating = {fact.start for fact in old.facts if fact.kind != "negation"}
    for before in (node for node in lost if node.start not in stating and not old.phrased.get(node)):
        opposed = (each for each in gained if likeness.are_opposed(before, each))
        after = next((each for each in opposed if _company(before) & _company(each)), None)
        if after and not any(
            likeness.are_linked(before, old, each, new) for each in gained if each is not after
        ):
            yield before, after


def _company(node: Node) -> set[str]:
    near = (node.parent, node.previous, node.next, node.subject, *node.dependants)
    return {
        each.lemma.lower() for each in near if each and each is not node and not each.is_mark
    } - _EVERYWHERE
