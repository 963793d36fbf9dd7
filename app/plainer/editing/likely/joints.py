"""The places where a sentence might end early, since what follows is one phrase or clause."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.article.edits import Edit, merged
from plainer.editing.capitals import capitalised
from plainer.editing.clauses import (
    REPORTING,
    is_clause,
    is_dash,
    is_enclosed,
    is_qualified,
    is_whole,
    last_word,
    reports,
)
from plainer.editing.syntax import Node

_SHORTEST_START, _SHORTEST_ENDING = 5, 4


class Opening(NamedTuple):
    """How the second sentence starts."""

    words: str
    old: Node
    """The first old word that follows them."""
    later: tuple[Edit, ...] = ()


class Joint(NamedTuple):
    root: Node
    left: Sequence[Node]
    is_paused: bool
    right: Sequence[Node]
    top: Node
    """The main word of the right part."""

    @property
    def first(self) -> Node:
        return self.right[0]

    @property
    def keys(self) -> str:
        return " ".join(node.key for node in self.right[:4]) + " "

    @property
    def host(self) -> Node:
        """The last of the main clauses in the left part."""
        return [self.root, *(each for each in self.root.children("conj") if each in self.left)][-1]

    @property
    def be(self) -> str:
        return "was" if self.is_past else "is"

    @property
    def is_past(self) -> bool:
        return self.tensed.tag == "VBD" or (
            self.tensed.key.endswith("ed") and self.tensed.key != self.tensed.lemma
        )

    @property
    def tensed(self) -> Node:
        """The verb that gives the left part its tense."""
        return (self.host if self.host.is_finite else self.root).first_verb

    @property
    def has_inner_clause(self) -> bool:
        """Whether the right part might belong to a clause that follows the main verb."""
        verbs = (node for node in self.left[self.root.at + 1 :] if node.is_finite)
        return any(node.relation not in ("aux", "aux:pass", "cop") for node in verbs)

    def edit(self, text: str, opening: Opening) -> Edit:
        last, old = self.left[-1], opening.old
        stop = " " if last.text.endswith(".") else ". "
        words = opening.words + old.text
        start = Edit(last.end, old.end, stop + (words if old.tag == "ADD" else capitalised(words)))
        return merged(text, [start, *opening.later])


def joints(text: str, root: Node) -> Iterator[Joint]:
    """None comes after a condition or a hedge, nor after a report unless it begins another."""
    line, end = root.line, last_word(root.line).at
    for first in line[max(root.at + 1, _SHORTEST_START) : max(end + 2 - _SHORTEST_ENDING, 0)]:
        pause = line[first.at - 1]
        is_paused = pause.key in (",", ";") or is_dash(text, pause)
        left, right = line[: first.at - is_paused], line[first.at : end + 1]
        tops = [node for node in right if node.parent.at < first.at and not node.is_mark]
        # With no comma of its own, an "and" stays with the clause that a comma began.
        others = (each for each in tops[1:] if not (is_paused and _is_joined_on(each)))
        if not tops or any(others) or first.is_mark or is_enclosed(text, pause) or not _is_closed(text, left):
            continue
        is_free = _says_more(root, tops[0]) or (is_paused and _follows_the_source(root, first))
        if (is_free or not reports(left)) and not is_qualified(left):
            yield Joint(root, left, is_paused, right, tops[0])


def _says_more(root: Node, top: Node) -> bool:
    """Whether a second verb of saying has the first one's subject: "She said A, adding that B"."""
    subject = top.child("nsubj")
    is_same = subject is None or subject.key in ("he", "she", "they")
    is_apart = top.parent is root or (is_same and top.relation == "advcl") or top.key == "adding"
    return {root.lemma, top.lemma} <= REPORTING and is_apart


def _follows_the_source(root: Node, first: Node) -> bool:
    """In "It will close, the owners said, leaving ten without work", the ending is the writer's own."""
    said = root.child("ccomp")
    is_a_remark = first.key in ("a", "an") or first.tag == "VBG"
    return root.lemma in REPORTING and said is not None and said.at < root.at and is_a_remark


def _is_joined_on(clause: Node) -> bool:
    link = clause.phrase()[0]
    return is_clause(clause) and link.key == "and" and link.previous is not None and not link.previous.is_mark


def _is_closed(text: str, left: Sequence[Node]) -> bool:
    """Whether a full stop can follow it."""
    last = left[-1]
    return (
        is_whole(left) and last.key not in (",", ":", ";", "even", "just", "only") and not is_dash(text, last)
    )
