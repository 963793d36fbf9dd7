"""One of the two wordings that are compared, and what it has that the other lacks."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from plainer.advice.facts.wording import Fact, facts_in
from plainer.editing.syntax import SUBJECTS, Node, nodes_of
from plainer.language.senses import Senses
from plainer.language.tokens import Sentence, Token
from plainer.lexicon.dictionary import Entry

_STEM, _FAMILY_STEM = 5, 7
_LIKELY_SENSE = 0.15
_EXCERPT = 60
_MOST_NAMED = 4
_CLAUSES = ("advcl", "ccomp", "parataxis", "acl:relcl")


class Side:
    """Some sentences of a text. `facing` must be set before anything is asked of it."""

    facing: "Side"
    is_original = False

    def __init__(self, text: str, sentences: Sequence[Sentence], senses: Senses) -> None:
        self.text, self.sentences, self._senses = text, sentences, senses
        self._sentence_of = {node: each for each in sentences for node in nodes_of(each.tokens)}
        self.nodes = list(self._sentence_of)
        self.tokens = [node.token for node in self.nodes]
        self._by_stem: dict[str, list[Node]] = {}
        for node in self.nodes:
            for stem in stems(node.token):
                self._by_stem.setdefault(stem, []).append(node)
        self._entries: dict[Node, list[Entry]] = {}

    @cached_property
    def wording(self) -> str:
        """Its look-up keys, joined by spaces."""
        return " ".join(node.key for node in self.nodes)

    @cached_property
    def lemmas(self) -> set[str]:
        return {node.lemma.lower() for node in self.nodes}

    @cached_property
    def facts(self) -> list[Fact]:
        found = (
            fact._replace(start=fact.start + each.start)
            for each in self.sentences
            for fact in facts_in(self.text[each.start : each.end])
        )
        return [
            fact._replace(is_firm=False) if self._is_a_manner_of_speaking(fact) else fact for fact in found
        ]

    @cached_property
    def own(self) -> list[Node]:
        """The words that the other side lacks in any form."""
        return [node for node in self.nodes if node.token.is_word and not self.facing.like(node)]

    @cached_property
    def glosses(self) -> str:
        """What the dictionary says of its own words and phrases."""
        return " ; ".join(gloss for node in self.own for gloss in self.glosses_of(node))

    @cached_property
    def phrased(self) -> dict[Node, bool]:
        """The words of its phrases, and whether the phrase is an idiom."""
        return {
            nodes_of(each.tokens)[at]: phrase.is_idiom
            for each in self.sentences
            for phrase in each.phrases
            for at in phrase.words
        }

    def like(self, node: Node) -> list[Node]:
        """Its uses of a word of the other side's, in any form."""
        found = dict.fromkeys(each for stem in stems(node.token) for each in self._by_stem.get(stem, ()))
        return [each for each in found if not _only_begin_alike(each.token, node.token)]

    def node_at(self, position: int) -> Node:
        return self.nodes[bisect_right(self.nodes, position, key=lambda node: node.start) - 1]

    def entries_of(self, node: Node) -> list[Entry]:
        """The likely senses of a word, and of any phrase that it is part of."""
        if node not in self._entries:
            sentence = self._sentence_of[node]
            found = self._senses.of_word(sentence, node.at) if node.token.is_content else []
            for phrase in (each for each in sentence.phrases if node.at in each.words):
                found = [*self._senses.of_phrase(sentence, phrase), *found]
            self._entries[node] = [
                each.entry for each in found if each.entry and each.chance >= _LIKELY_SENSE
            ]
        return self._entries[node]

    def glosses_of(self, node: Node) -> Iterator[str]:
        for entry in self.entries_of(node):
            yield entry.definition.lower()
            yield from (each.lemma for each in entry.substitutes)

    def excerpt(self, nodes: Sequence[Node]) -> tuple[str, str]:
        """From the first word to the last: as written, and as a message shows it."""
        written = self.text[nodes[0].start : nodes[-1].end]
        return written, shortened(written)

    def name_of(self, node: Node) -> str:
        """A word as a message shows it: with the rest of its phrase, if it is part of one."""
        phrases = (each.words for each in self._sentence_of[node].phrases if node.at in each.words)
        words = max(phrases, key=len, default=(node.at,))
        return self.excerpt([node.line[at] for at in words])[1]

    def _is_a_manner_of_speaking(self, fact: Fact) -> bool:
        node = self.node_at(fact.start)
        if fact.kind == "unit" and node.key.endswith("-old"):
            return True
        if fact.kind == "bound":
            return node.relation == "compound:prt" or (node.key == "over" and node in self.phrased)
        if fact.kind in ("number", "unit") and any(map(str.isdigit, fact.shown)):
            return False
        is_in_a_compound = fact.value in ("0.5", "2") and node.key.startswith(("half-", "double-"))
        is_noun = fact.kind in ("hedge", "obligation") and node.tag.startswith("NN")
        is_in_an_idiom = self.phrased.get(node, False) and fact.kind in ("number", "unit", "negation")
        return is_in_a_compound or node.key.endswith("-half") or is_noun or is_in_an_idiom


def facing(old: Side, new: Side) -> tuple[Side, Side]:
    old.facing, new.facing, old.is_original = new, old, True
    return old, new


def shortened(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _EXCERPT else words[:_EXCERPT].rpartition(" ")[0] + "…"


def listed(words: Iterable[str]) -> str:
    *first, last = [f"“{word}”" for word in dict.fromkeys(words)][:_MOST_NAMED]
    return f"{', '.join(first)} and {last}" if first else last


def stems(token: Token) -> set[str]:
    words = {token.lemma.lower(), token.key, *token.key.split("-")}
    return {word[:_STEM] if token.pos != "other" else word for word in words if word}


def _only_begin_alike(first: Token, second: Token) -> bool:
    """True of two nouns such as "hospice" and "hospital", but not of "owner" and "ownership"."""
    words = [first.lemma.lower(), second.lemma.lower()]
    if not (first.pos == second.pos == "noun" and all(map(str.isalpha, words))) or first.key == second.key:
        return False
    length = min(*map(len, words), _FAMILY_STEM)
    return words[0][:length] != words[1][:length]


def is_telling(node: Node) -> bool:
    return node.token.pos in ("noun", "verb", "adjective", "name") or node.tag == "CD"


def clause_of(node: Node) -> Node:
    """The head of the smallest clause that holds a word. Verbs that share a subject are one clause."""
    for each in (node, *node.ancestors()):
        if each.relation in _CLAUSES or each.child(*SUBJECTS):
            break
    return each
