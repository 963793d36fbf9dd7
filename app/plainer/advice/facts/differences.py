"""Words a caution about facts that one wording has and the other lacks."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from plainer.advice.facts.wording import Fact
from plainer.advice.proposals import Caution


def differences(lost: Sequence[Fact], added: Sequence[Fact]) -> Iterator[Caution]:
    """Two of a kind are a change. One that is not firm matters only as part of a change."""
    for kind in dict.fromkeys(fact.kind for fact in (*lost, *added)):
        for before, after in zip_longest(_distinct(lost, kind), _distinct(added, kind)):
            if before and after:
                message = f"Changes “{before.shown}” to “{after.shown}”."
                yield Caution(kind, message, "changed", before.shown, after.shown)
            elif before and before.is_firm:
                yield Caution(kind, f"Leaves out “{before.shown}”.", "lost", before.shown)
            elif after and after.is_firm:
                yield Caution(kind, f"Adds “{after.shown}”.", "added", new=after.shown)


def missing_from(facts: Sequence[Fact], others: Sequence[Fact]) -> list[Fact]:
    values = {fact[:2] for fact in others}
    return [fact for fact in facts if fact[:2] not in values]


def _distinct(facts: Sequence[Fact], kind: str) -> list[Fact]:
    found: dict[str, Fact] = {}
    for fact in sorted(facts, key=lambda fact: not fact.is_firm):
        if fact.kind == kind:
            found.setdefault(fact.value, fact)
    return list(found.values())
