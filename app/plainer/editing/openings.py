"""Makes a sentence of what opens a long one, and of the second of two things that were said."""

from collections.abc import Iterator

from plainer.article.edits import Edit
from plainer.editing.agreement import is_plural
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    REPORTING,
    is_attributed,
    is_clause,
    is_negated,
    is_qualified,
    reports,
    statement,
)
from plainer.editing.mentions import is_particular
from plainer.editing.recast import Recast, wording
from plainer.editing.splits import subject_again
from plainer.editing.syntax import Node
from plainer.language.tokens import Sentence

_SHORTEST = 4
_DONE_ONCE = frozenset(
    """born built completed composed created designed developed discovered established formed founded invented
    launched opened painted published raised released written""".split()
)
_LASTING = frozenset("based located situated".split())


def split_openings(text: str, sentence: Sentence) -> Iterator[Recast]:
    root = statement(sentence)
    subject = root.child("nsubj", "nsubj:pass") if root else None
    if root is None or subject is None or is_attributed(root.line) or subject.at > root.at:
        return
    line = root.line
    clause = next((node for node in (line[0], *line[0].ancestors()) if node.parent is root), root)
    words = clause.phrase()
    comma = words[-1].next
    is_apart = comma and comma.key == "," and comma.next is subject.phrase()[0] and len(words) >= _SHORTEST
    if is_apart and clause.relation in ("advcl", "acl") and not is_qualified(line) and not reports(words):
        yield from _after_a_clause(text, root, subject, clause)
        yield from _after_a_participle(text, root, subject, clause)
    yield from _after_a_place(text, root, subject)
    yield from _second_statement(text, root)


def _after_a_clause(text: str, root: Node, subject: Node, clause: Node) -> Iterator[Recast]:
    """ "Because it rained, we left" becomes "It rained. So we left"."""
    words = clause.phrase()
    if not is_clause(clause) or clause.subject is None or len(words) <= _SHORTEST or words[1].is_mark:
        return
    is_ahead = clause.subject.key in ("he", "she", "it", "they") and subject.tag != "PRP"
    is_past = root.first_verb.tag == clause.first_verb.tag == "VBD" and not is_negated(root.line)
    link = {"because": "So", "after": "After that," if is_past else ""}.get(words[0].key)
    if link and not is_ahead:
        body = capitalised(text[words[1].start : words[-1].end]).removesuffix(".")
        yield Recast("split", Edit(words[0].start, root.line[len(words)].end, f"{body}. {link}"), True)


def _after_a_participle(text: str, root: Node, subject: Node, clause: Node) -> Iterator[Recast]:
    """ "Built in 1900, the hall is cold" becomes "The hall was built in 1900. The hall is cold"."""
    name, again, words = subject.phrase(), subject_again(text, root), clause.phrase()
    if clause.at or not again or not is_particular(subject) or any(node.is_mark for node in name):
        return
    is_many = is_plural(subject)
    if clause.key in _DONE_ONCE or (clause.key == "speaking" and root.first_verb.tag == "VBD"):
        be = "were" if is_many else "was"
    elif clause.key in _LASTING and clause.next and clause.next.key != "on":
        be = ("were" if is_many else "was") if root.first_verb.tag == "VBD" else "are" if is_many else "is"
    else:
        return
    if subject.key not in ("i", "you") and not clause.child("conj"):
        first = f"{capitalised(wording(text, name))} {be} {wording(text, words).removesuffix('.')}"
        yield Recast("aside", Edit(words[0].start, name[-1].end, f"{first}. {capitalised(again)}"), True)


def _after_a_place(text: str, root: Node, subject: Node) -> Iterator[Recast]:
    """ "In Leeds, where rents are high, few can buy" becomes "In Leeds, rents are high. There, few…"."""
    line = root.line
    where = next((node for node in line[3 : subject.at] if node.key == "where"), None)
    if (
        where is None
        or line[0].key not in ("at", "in")
        or line[where.at - 1].key != ","
        or not is_clause(where.parent)
    ):
        return
    words, comma = where.parent.phrase(), subject.phrase()[0].previous
    if comma and comma.key == "," and words[-1].next is comma and words[0] is where and not words[1].is_mark:
        body = text[words[1].start : words[-1].end].removesuffix(".")
        yield Recast("aside", Edit(where.start, comma.end, f"{body}. There,"), False)


def _second_statement(text: str, root: Node) -> Iterator[Recast]:
    """A second "that" shows that the second clause was said too, so the speaker is named again."""
    said, line = root.child("ccomp"), root.line
    if said is None or root.lemma not in REPORTING or root.child("conj", "advmod", "advcl", "obj", "iobj"):
        return
    name = subject_again(text, root)
    if not name or is_negated(line[: root.at]) or is_qualified(line[: root.at]) or root.auxiliaries:
        return
    for clause in said.children("conj"):
        link, that = clause.phrase()[:2] if len(clause.phrase()) > _SHORTEST else (root, root)
        if (
            link.key in ("and", "but")
            and that.key == "that"
            and that.relation == "mark"
            and is_clause(clause)
        ):
            last = line[link.at - 1 - (line[link.at - 1].key == ",")]
            if not reports(line[said.at + 1 : link.at]):
                opening = f"{'but ' if link.key == 'but' else ''}{name} also {root.text} "
                yield Recast("split", Edit(last.end, that.start, f". {capitalised(opening)}"), True)
            return
