"""Bounds, conditions, hedges, duties and frequencies that are lost, changed or added."""

import re
from collections.abc import Iterator

from plainer.advice.facts.differences import differences, missing_from
from plainer.advice.facts.paraphrases import is_implied_by, is_kept_by
from plainer.advice.facts.sides import Side, clause_of
from plainer.advice.facts.wording import Fact, facts_in
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node

_KINDS = ("bound", "condition", "hedge", "obligation", "frequency")
_NOT = ("not", "n't", "never", "no")
_STRESSING = ("no", "scarcely", "hardly", "never", "rarely", "seldom")
_WHEN_DENIED = {"more than": "at most", "less than": "at least"}
_NOT_BY_CHOICE = frozenset("award be entitle get give grant have lose need offer qualify receive win".split())
"""With these verbs "may" says what might happen, so "can" would promise more."""
_PUT_AS_A_DUTY = re.compile(r"provid|long as|on condition|only if|unless")


def changed_qualifiers(old: Side, new: Side) -> Iterator[Caution]:
    was, now = qualifiers(old), qualifiers(new)
    lost = [fact for fact in missing_from(was, now) if fact.is_firm and not _is_kept(fact, old, now)]
    added = [fact for fact in missing_from(now, was) if fact.is_firm and not _is_implied(fact, new, was)]
    # "If" is implied by "unless", but where that is not kept it is what "unless" became.
    kinds = {fact.kind for fact in lost}
    added += (fact for fact in missing_from(now, was) if fact.kind in kinds and fact.is_firm)
    return differences(lost, added)


def qualifiers(side: Side) -> list[Fact]:
    """As the parse shows them: "should he lose" is a condition, and "could not" no hedge."""
    found = [_in_context(fact, side.node_at(fact.start)) for fact in side.facts if fact.kind in _KINDS]
    found += (
        Fact("condition", "if", node.text, node.start) for node in side.nodes if _opens_a_condition(node)
    )
    return found


def _opens_a_condition(node: Node) -> bool:
    if node.key in ("provided", "providing"):
        return node.relation == "mark" and (node.next is None or node.next.key != "that")
    return node.key in ("had", "were") and _is_inverted(node)


def _is_inverted(helper: Node) -> bool:
    verb = helper.parent
    subject = verb.subject
    is_first = (
        helper.relation in ("aux", "aux:pass", "cop") and subject is not None and subject.at > helper.at
    )
    # "Scarcely had he left" and "in no case should you" are inverted for another reason.
    is_stressed = any(each.key in _STRESSING for each in helper.line[max(helper.at - 2, 0) : helper.at])
    return is_first and helper.line[-1].key != "?" and not is_stressed


def _in_context(fact: Fact, node: Node) -> Fact:
    previous, following = (each.key if each else "" for each in (node.previous, node.next))
    if node.key == "should" and _is_inverted(node):
        return fact._replace(kind="condition", value="if")
    if fact.value == "must" and node.key != "must" and previous in _NOT:
        return fact._replace(value="need not")
    is_loose = (
        (node.key == "could" and (following in _NOT or _is_in_the_past(node) or node.line[-1].key == "?"))
        or (node.key == "if" and (previous == "even" or node.parent.relation == "ccomp"))
        or (node.key == "only" and (following[:1].isdigit() or following in ("£", "$", "€", "to")))
        or (node.key == "should" and node.parent.relation == "acl")
    )
    return fact._replace(is_firm=False) if is_loose else fact


def _is_in_the_past(could: Node) -> bool:
    """Then it tells what someone was able to do, unless it is what someone said."""
    verb = could.parent
    if clause_of(verb).relation == "ccomp" or verb.has("have"):
        return False
    past = [each for each in could.line if each.tag == "VBD"]
    is_reported = any(each.relation == "parataxis" or each.child("ccomp") for each in past)
    return bool(past) and not is_reported and not any(each.tag in ("VBZ", "VBP") for each in could.line)


def _is_kept(fact: Fact, old: Side, now: list[Fact]) -> bool:
    new, node = old.facing, old.node_at(fact.start)
    values = {each.value for each in missing_from(now, qualifiers(old))}
    if fact.value == "may" and node.tag == "MD":
        is_allowed = node.parent.lemma not in _NOT_BY_CHOICE and not node.parent.child("cop")
        if is_allowed and _says_more(new, "can") and not (node.next and node.next.key in _NOT):
            return True
    if fact.value in ("must", "should") and _commands(new) > _commands(old):
        return True
    words = " ".join(each.key for each in node.line[max(node.at - 1, 0) : node.at + 3])
    if fact.value == "if" and _PUT_AS_A_DUTY.search(words) and "must" in values:
        return True
    if fact.value == "allegedly" and values & {"may", "probably"}:
        return True
    return _is_turned_round(fact, old) or is_kept_by(new, fact)


def _is_implied(fact: Fact, new: Side, was: list[Fact]) -> bool:
    old, values = new.facing, {each.value for each in was}
    node = new.node_at(fact.start)
    if fact.value in ("must", "should") and _commands(old) > _commands(new):
        return True
    if fact.value == "only" and any(each.tag == "CD" for each in node.line[node.at : node.at + 3]):
        return True
    # "You might be ill. If so, …" and "If you smoke, …" for "Smoking …" only set a condition out.
    if (
        fact.value == "may"
        and values & {"if", "unless", "allegedly", "probably"}
        and _says_more(new, "so", "do", "does")
    ):
        return True
    if fact.value == "if" and any(each.tag == "VBG" and not each.auxiliaries for each in old.nodes):
        return True
    glossed = {each[:2] for each in facts_in(old.glosses)} if fact.kind != "condition" else set()
    return _is_turned_round(fact, new) or is_implied_by(old, fact) or fact[:2] in glossed


def _is_turned_round(fact: Fact, side: Side) -> bool:
    """True of "unless" for "if not" or "only if", and of "not more than" for "at most"."""
    own, others = (sum(fact.kind == "negation" for fact in each.facts) for each in (side, side.facing))
    if fact.value == "unless" and own > others:
        return _says_more(side.facing, "only")
    if fact.value == "unless":
        return own < others and _says_more(side.facing, "if", "when", "who")
    return own > others and any(each.value == _WHEN_DENIED.get(fact.value) for each in side.facing.facts)


def _says_more(side: Side, *keys: str) -> bool:
    own, others = (sum(node.key in keys for node in each.nodes) for each in (side, side.facing))
    return own > others


def _commands(side: Side) -> int:
    return sum(node.tag == "VB" and node.relation == "root" and not node.subject for node in side.nodes)
