"""Facts that change though their words all stay: who did what, what is uncertain, and what is counted."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

from plainer.advice.facts.amounts import amounts
from plainer.advice.facts.sides import Side, is_telling
from plainer.advice.facts.speakers import SAYING
from plainer.advice.facts.wording import facts_in
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node

Value = TypeVar("Value", bound=Hashable)

_MUTUAL = frozenset("equal face join marry match meet play resemble".split())
_LOOSELY_HELD = _MUTUAL | SAYING | {"be", "do", "have"}
"""A faithful rewrite may well give these another subject."""
_TIES = ("nsubj", "nsubj:pass", "obj", "nmod", "obl")
_RENAMING = ("appos", "conj", "flat")
_HELD = {"hedge": "what is uncertain", "obligation": "what is required"}


def changed_claims(before: Side, after: Side) -> Iterator[Caution]:
    old, new = before.nodes, after.nodes
    words = {node.lemma.lower(): node.text for node in old}
    was, now = _by_lemma(old, _parts), _by_lemma(new, _parts)
    for verb in (verb for verb in was if verb in now and verb not in _MUTUAL):
        if {pair[::-1] for pair in was[verb]} & (now[verb] - was[verb]):
            yield Caution("role", f"Swaps who does what in “{words[verb]}”.", "changed", words[verb])
            break
    else:
        yield from islice(chain(*(rule(before, after) for rule in (_turned, _other_subjects, _splices))), 1)
    counted, recounted = _by_lemma(old, _count), _by_lemma(new, _count)
    if nouns := [noun for noun in counted if noun in recounted and counted[noun].isdisjoint(recounted[noun])]:
        yield Caution("number", f"Gives another number for “{words[nouns[0]]}”.", "changed", words[nouns[0]])
    held, reheld = _by_lemma(old, _holds), _by_lemma(new, _holds)
    for kind, what in _HELD.items():
        lost, gained = _freed(held, reheld, kind), _freed(reheld, held, kind)
        is_repeated = any(kind in kinds for found in reheld.values() for kinds in found)
        if lost and (gained or is_repeated):
            yield Caution(kind, f"Changes {what}: check “{words[lost[0]]}”.", "changed", words[lost[0]])


def _turned(old: Side, new: Side) -> Iterator[Caution]:
    """The subject does what was done to it, or the other way: "They owe £5" for "They are owed £5"."""
    for verb in (node for node in new.nodes if node.token.pos == "verb" and node.lemma not in _MUTUAL):
        same = [each for each in old.like(verb) if each.lemma == verb.lemma and each.token.pos == "verb"]
        if len(same) != 1 or same[0].is_passive == verb.is_passive or len(new.like(verb)) != 1:
            continue
        was, now = _subject_of(same[0]), _subject_of(verb)
        active, passive = (same[0], verb) if verb.is_passive else (verb, same[0])
        if was and now and was.key == now.key and active.child("obj") and passive.child("aux:pass"):
            yield Caution("role", f"Swaps who does what in “{same[0].text}”.", "changed", same[0].text)


def _other_subjects(old: Side, new: Side) -> Iterator[Caution]:
    """What was said of one thing is now said of another that the original names."""
    for verb in filter(is_telling, new.nodes):
        subject, same = verb.child("nsubj", "nsubj:pass"), old.like(verb)
        if not (subject and subject.tag.startswith("NN") and len(same) == 1 and old.like(subject)):
            continue
        (earlier,) = same
        was = _subject_of(earlier)
        is_alike = earlier.lemma == verb.lemma and earlier.is_passive == verb.is_passive
        is_renamed = (
            was is not None and was in old.own and subject.lemma in " ".join(old.glosses_of(was)).split()
        )
        if (
            was
            and was.tag.startswith("NN")
            and not is_renamed
            and is_alike
            and earlier.token.pos == verb.token.pos
        ):
            names = (subject, *subject.children("compound", "flat", "conj", "nmod", "appos"))
            meant = {*was.phrase("acl", "acl:relcl"), *([was.parent] if was.relation in _RENAMING else [])}
            meant |= {each for each in old.nodes if each.child("cop") and each.subject is was}
            if verb.lemma not in _LOOSELY_HELD and not any(
                meant.intersection(old.like(each)) for each in names
            ):
                message = (
                    f"Says “{verb.text}” of “{subject.text}”, where the original says it of “{was.text}”."
                )
                yield Caution("role", message, "changed", was.text, subject.text)


def _splices(old: Side, new: Side) -> Iterator[Caution]:
    """Two of the original's words are tied together, though it has them far apart and unrelated."""
    tied = (node for node in new.nodes if node.relation in _TIES and node.tag.startswith("NN"))
    for word in (node for node in tied if node.parent.lemma not in _LOOSELY_HELD):
        own, heads = old.like(word), old.like(word.parent)
        if (
            len(own) != 1
            or len(heads) != 1
            or not is_telling(word.parent)
            or own[0].line is not heads[0].line
        ):
            continue
        (was,), (head,) = own, heads
        rival = next((each for each in head.children(word.relation) if each.tag.startswith("NN")), None)
        if not rival or min(_steps(was, head), _steps(was, rival), abs(was.at - head.at)) <= 1:
            continue
        if not any(each.parent is word.parent or each in word.phrase() for each in new.like(rival)):
            message = f"Ties “{word.parent.text}” to “{word.text}”, where the original has “{rival.text}”."
            yield Caution("role", message, "changed", rival.text, word.text)


def _steps(first: Node, second: Node) -> int:
    """Between two words of one tree."""
    return len({first, *first.ancestors()} ^ {second, *second.ancestors()})


def _subject_of(verb: Node) -> Node | None:
    subject = verb.subject
    is_relative = subject is not None and subject.key in ("who", "which", "that")
    return verb.parent if is_relative and verb.relation == "acl:relcl" else subject


def _by_lemma(nodes: Sequence[Node], find: Callable[[Node], Value | None]) -> dict[str, set[Value]]:
    found = defaultdict(set)
    for node in nodes:
        if (value := find(node)) is not None:
            found[node.lemma.lower()].add(value)
    return dict(found)


def _parts(verb: Node) -> tuple[str, str] | None:
    """The doer, and whoever it is done to."""
    doer, done_to = verb.subject, verb.child("obj", "iobj")
    if verb.is_passive:
        doer, done_to = (
            next((each for each in verb.children("obl", "obl:agent") if each.has("by")), None),
            doer,
        )
    return (doer.lemma.lower(), done_to.lemma.lower()) if doer and done_to else None


def _count(noun: Node) -> str | None:
    number = noun.child("nummod")
    if number is None or not noun.tag.startswith("NN") or number.dependants:
        return None
    return next((each.value for each in amounts(number.key.split("-")) if each.kind == "number"), None)


def _holds(clause: Node) -> frozenset[str] | None:
    """The kinds of fact that its helpers and adverbs state. A second verb shares the first one's helpers."""
    if not clause.subject or clause.relation in ("aux", "aux:pass", "cop") or clause.lemma in ("have", "do"):
        return None
    is_sharing = clause.relation == "conj" and not clause.is_finite and not clause.auxiliaries
    words = (clause.parent if is_sharing else clause).children("aux", "advmod")
    words = [word for word in words if word.key != "should" or word.at > clause.subject.at]
    return frozenset(fact.kind for fact in facts_in(" ".join(word.key for word in words)))


def _freed(
    held: dict[str, set[frozenset[str]]], other: dict[str, set[frozenset[str]]], kind: str
) -> list[str]:
    """The clauses that have this kind of fact in one wording, and stand without it in the other."""
    return [
        lemma
        for lemma, found in held.items()
        if lemma in other
        and all(kind in each for each in found)
        and all(kind not in each for each in other[lemma])
    ]
