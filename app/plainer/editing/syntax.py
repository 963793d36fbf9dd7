"""A sentence's parse as words that know their neighbours, and the questions that every edit asks of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from plainer.language.slot import Slot
from plainer.language.tokens import Token

SUBJECTS = ("nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass")
AUXILIARIES = ("aux", "aux:pass", "cop")
FINITE_TAGS = frozenset({"MD", "VBD", "VBP", "VBZ"})
RELATIVE_TAGS = frozenset({"WDT", "WP", "WP$"})


class Node:
    """A token in its tree. The root is its own parent."""

    def __init__(self, token: Token, at: int, line: Sequence["Node"]) -> None:
        self.token, self.at, self.line = token, at, line
        self.start, self.end, self.text, self.key = token.start, token.end, token.text, token.key
        self.tag, self.lemma, self.relation = token.tag, token.lemma, token.relation
        self.dependants: list[Node] = []

    @property
    def parent(self) -> "Node":
        return self.line[self.token.head]

    @property
    def previous(self) -> "Node | None":
        return self.line[self.at - 1] if self.at else None

    @property
    def next(self) -> "Node | None":
        return self.line[self.at + 1] if self.at + 1 < len(self.line) else None

    @property
    def is_mark(self) -> bool:
        """Of punctuation."""
        return not self.key[0].isalnum() and not self.key[-1].isalnum() and self.tag not in ("$", "POS", "NN")

    def children(self, *relations: str) -> list["Node"]:
        return [each for each in self.dependants if each.relation in relations]

    def child(self, *relations: str) -> "Node | None":
        return next(iter(self.children(*relations)), None)

    def has(self, *keys: str) -> bool:
        return any(each.key in keys for each in self.dependants)

    def ancestors(self) -> Iterator["Node"]:
        node = self
        while node.parent is not node:
            node = node.parent
            yield node

    def phrase(self, *without: str) -> list["Node"]:
        """From its first word to its last, leaving out its own dependants that have these relations."""
        found = [each for each in self.dependants if each.relation not in without]
        for node in found:
            found += node.dependants
        places = [self.at, *(node.at for node in found if not node.is_mark)]
        return list(self.line[min(places) : max(places) + 1])

    @property
    def auxiliaries(self) -> list["Node"]:
        return self.children(*AUXILIARIES)

    @property
    def first_verb(self) -> "Node":
        """The word that shows this clause's tense and number."""
        return min(self.auxiliaries, key=lambda node: node.at, default=self)

    @property
    def is_finite(self) -> bool:
        return self.first_verb.tag in FINITE_TAGS

    @property
    def subject(self) -> "Node | None":
        """A second verb shares the first one's."""
        own = self.child(*SUBJECTS)
        return own or (self.parent.subject if self.relation == "conj" and self.parent is not self else None)

    @property
    def sharers(self) -> list["Node"]:
        """Itself, and the verbs joined to it that have no subject of their own."""
        return [self, *(each for each in self.children("conj") if not each.child(*SUBJECTS))]

    @property
    def is_passive(self) -> bool:
        if self.tag not in ("VBN", "VBD"):
            return False
        if helpers := self.auxiliaries:
            return helpers[-1].relation != "aux" or helpers[-1].lemma in ("be", "get")
        if self.relation == "conj" and not self.child(*SUBJECTS, "obj") and self.parent is not self:
            return self.parent.is_passive and self.tag == "VBN"
        return self.tag == "VBN" and not self.child("nsubj") and self.relation != "conj"

    @property
    def is_attributive(self) -> bool:
        """Whether it stands before the noun that it describes."""
        first = self.parent if self.relation == "conj" else self
        return first.relation in ("amod", "compound") and first.parent.at > self.at


@lru_cache(maxsize=32)
def nodes_of(tokens: tuple[Token, ...]) -> tuple[Node, ...]:
    line: list[Node] = []
    line += (Node(token, at, line) for at, token in enumerate(tokens))
    for node in line:
        if node.parent is not node:
            node.parent.dependants.append(node)
    return tuple(line)


def nodes_in(slot: Slot) -> tuple[Node, ...]:
    """The slot's words, without any punctuation that the selection took in at its ends."""
    inside = nodes_of(slot.before + slot.tokens + slot.after)[len(slot.before) :][: len(slot.tokens)]
    words = [at for at, node in enumerate(inside) if not node.is_mark] or [0]
    return inside[words[0] : words[-1] + 1]


def head_of(slot: Slot) -> Node:
    """The word of the slot that the sentence depends on: "swept" in "swept it under the carpet"."""
    inside = nodes_in(slot)
    content = [node for node in inside if node.token.is_content] or list(inside)
    if content[0].token.pos == "verb" and content[0].parent not in content[1:]:
        return content[0]
    return next((node for node in reversed(content) if node.parent not in content), content[-1])
