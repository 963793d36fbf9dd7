"""Who is said to have said or thought something."""

from collections.abc import Iterator
from typing import NamedTuple

from plainer.advice.facts.sides import Side, is_telling
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node
from plainer.lexicon.wordnet import WordNet

SAYING = frozenset(
    """acknowledge add admit agree allege announce argue assert believe caution claim complain
    concede conclude confirm contend declare deny doubt estimate explain fear feel insist maintain
    note point predict reckon reply report say state stress suggest suspect tell think warn
    write""".split()
)
_DISOWNING = frozenset(("deny", "doubt", "dispute"))
_VIEWS = ("view", "opinion", "belief", "claim", "warning")
_REPORTING = ("verb.communication", "verb.cognition", "noun.communication", "noun.cognition")


class _Source(NamedTuple):
    shown: str
    words: frozenset[str]
    """Empty for a pronoun, which may be anyone."""
    is_named: bool
    verb: Node
    claim: Node


def changed_speakers(old: Side, new: Side, wordnet: WordNet) -> Iterator[Caution]:
    was, now = list(_sources(old)), list(_sources(new))
    if was and not now and not _mentions(new, was[0], wordnet):
        shown = was[0].shown
        yield Caution("speaker", f"No longer gives this as the words or view of “{shown}”.", "lost", shown)
    elif now and not was and not any(_reports(node, wordnet) for node in old.nodes if _may_report(node, old)):
        shown = now[0].shown
        yield Caution("speaker", f"Gives this as the words or view of “{shown}”.", "added", new=shown)
    elif was and now and (swap := _swapped(was, now, old)):
        yield Caution("speaker", "Changes the speaker from “{}” to “{}”.".format(*swap), "changed", *swap)
    elif freed := next(_freed(was, new, wordnet), None):
        source, claim = freed
        written, shown = new.excerpt(claim.phrase())
        message = f"States “{shown}” as a fact, not as the words or view of “{source.shown}”."
        yield Caution("speaker", message, "changed", source.shown, written)


def _swapped(was: list[_Source], now: list[_Source], old: Side) -> tuple[str, str] | None:
    lost, gained = _unmatched(was, now), _unmatched(now, was)
    if not (lost and gained and all(each.words for each in (*was, *now))):
        return None
    # "Scientists" for "researchers" is only a plainer word.
    was_there = not gained[0].words.isdisjoint(node.lemma.lower() for node in old.nodes)
    return (
        (lost[0].shown, gained[0].shown) if was_there or (lost[0].is_named and gained[0].is_named) else None
    )


def _freed(sources: list[_Source], new: Side, wordnet: WordNet) -> Iterator[tuple[_Source, Node]]:
    """Part of what was said that is now a sentence of its own, with no word of a speaker."""
    for source in sources:
        claims = [source.claim, *source.claim.children("conj")]
        if source.verb.lemma in _DISOWNING:
            claims += source.verb.children("conj")
        for claim in filter(is_telling, claims):
            same = new.like(claim)
            is_free = all(each.relation == "root" and not _has_a_speaker(each, wordnet) for each in same)
            if same and is_free:
                yield source, same[0]


def _has_a_speaker(root: Node, wordnet: WordNet) -> bool:
    is_quoted = any(node.key == '"' for node in root.line)
    words = (
        node for node in root.line if node is not root and (node.token.pos != "noun" or node.key in _VIEWS)
    )
    return is_quoted or any(_reports(node, wordnet) for node in words)


def _unmatched(sources: list[_Source], others: list[_Source]) -> list[_Source]:
    words = {word for other in others for word in other.words}
    return [each for each in sources if each.words.isdisjoint(words)]


def _may_report(node: Node, side: Side) -> bool:
    return node.token.pos == "verb" or not side.facing.like(node) or node.key == '"'


def _reports(node: Node, wordnet: WordNet) -> bool:
    if node.lemma in SAYING or node.key in ("according", "reportedly", "allegedly", '"'):
        return True
    senses = wordnet.senses(node.lemma, node.token.pos)[: 3 if node.token.pos == "verb" else 1]
    return any(sense.synset.lexname in _REPORTING for sense in senses)


def _mentions(side: Side, source: _Source, wordnet: WordNet) -> bool:
    """Whether the source is there with a word for saying, in a way that the parse did not show."""
    is_there = not source.words or not source.words.isdisjoint(node.lemma.lower() for node in side.nodes)
    words = (*side.own, *side.like(source.verb), *(node for node in side.nodes if node.key == '"'))
    return is_there and any(_reports(node, wordnet) for node in words)


def _sources(side: Side) -> Iterator[_Source]:
    for node in side.nodes:
        claim = node.child("ccomp") or (
            node.parent if node.relation == "parataxis" and not node.child("obj") else None
        )
        if node.has("according"):
            yield _source(
                node, next(each for each in node.dependants if each.key == "according"), node.parent, side
            )
        elif node.lemma in SAYING and claim and node.subject and not node.is_passive:
            yield _source(node.subject, node, claim, side)


def _source(head: Node, verb: Node, claim: Node, side: Side) -> _Source:
    own = [node for node in head.phrase("case", "acl", "acl:relcl") if node.tag.startswith("NN")]
    name = sorted([head, *head.children("compound", "flat")], key=lambda node: node.at)
    words = frozenset(node.lemma.lower() for node in own if head.tag.startswith("NN"))
    return _Source(side.excerpt(name)[0], words, head.token.pos == "name", verb, claim)
