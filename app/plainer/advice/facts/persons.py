"""Pronouns that change person, or that give way to a name from the sentence before."""

from collections.abc import Iterator, Sequence

from plainer.advice.facts.sides import Side
from plainer.advice.facts.wording import Fact
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node
from plainer.language.quotations import find_quotations

_PERSONS = (
    "i me my mine myself",
    "we us our ours ourselves",
    "you your yours yourself yourselves",
    "he him his himself",
    "she her hers herself",
    "they them their theirs themselves",
    "it its itself",
)
_PERSON_OF = {word: group.split()[0] for group in _PERSONS for word in group.split()}
_SPEAKING = ("i", "we", "you")
_GENDERED = {"he", "she"}


def changed_persons(old: Side, new: Side) -> Iterator[Caution]:
    was, now = _pronouns(old), _pronouns(new)
    gained = [person for person in now if person not in was and person != "it"]
    for person in (person for person in was if len(was[person]) > len(now.get(person, ()))):
        for other in gained:
            is_a_change = person in _SPEAKING or {person, other} == _GENDERED or other == "i"
            pairs = ((a, b) for a in was[person] for b in now[other] if _are_in_one_place(a, b))
            before, after = next(pairs, (None, None))
            is_plain = before and all(node.key != before.key for node in now.get(person, ()))
            if (
                is_a_change
                and is_plain
                and before
                and after
                and _is_quoted(before, old) <= _is_quoted(after, new)
            ):
                message = f"Changes “{before.text}” to “{after.text}”. Check who is meant."
                yield Caution("person", message, "changed", before.text, after.text)
                break


def guessed_references(old: Side, names: Sequence[Fact]) -> Iterator[Caution]:
    """`names` are new to the rewrite, but were in the sentence before."""
    found = _pronouns(old)
    pronouns = (found[person][0] for person in ("he", "she", "they", "it") if person in found)
    for name in names:
        if pronoun := next(pronouns, None):
            yield Caution(
                "reference",
                f"Takes “{pronoun.text}” to be {name.shown}.",
                "changed",
                pronoun.text,
                name.shown,
            )
        else:
            yield Caution(
                "reference", f"Brings in {name.shown} from the sentence before.", "added", new=name.shown
            )


def _pronouns(side: Side) -> dict[str, list[Node]]:
    found: dict[str, list[Node]] = {}
    for node in side.nodes:
        if node.key in _PERSON_OF and node.tag.startswith("PRP"):
            found.setdefault(_PERSON_OF[node.key], []).append(node)
    return found


def _are_in_one_place(before: Node, after: Node) -> bool:
    is_same_part = before.relation.partition(":")[0] == after.relation.partition(":")[0]
    is_passive = before.parent.is_passive != after.parent.is_passive
    return is_same_part and not (is_passive and before.parent.lemma == after.parent.lemma)


def _is_quoted(node: Node, side: Side) -> bool:
    """Reported speech changes its persons by design."""
    start = side.sentences[0].start
    quotations = find_quotations(side.text[start : side.sentences[-1].end])
    return any(span.start < node.start - start < span.end for span in quotations)
