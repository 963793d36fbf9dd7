"""Who is said to have said or thought something."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node, nodes_of
from plainer.language.tokens import Sentence

SAYING = frozenset(
    """acknowledge add admit agree allege announce argue assert believe caution claim complain
    concede conclude confirm contend declare deny estimate explain fear feel insist maintain
    note point predict reckon reply report say state stress suggest suspect tell think warn
    write""".split()
)


class _Source(NamedTuple):
    shown: str
    words: frozenset[str]
    """Empty for a pronoun, which may be anyone."""
    is_named: bool


def changed_speakers(before: Sequence[Sentence], after: Sequence[Sentence]) -> Iterator[Caution]:
    old, new = list(_sources(before)), list(_sources(after))
    if old and not new and not _mentions(after, old[0]):
        yield Caution("speaker", f"No longer gives this as the words or view of “{old[0].shown}”.")
    elif new and not old and not _mentions(before, new[0]):
        yield Caution("speaker", f"Gives this as the words or view of “{new[0].shown}”.")
    elif old and new and all(each.words for each in (*old, *new)):
        lost, gained = _unmatched(old, new), _unmatched(new, old)
        # "Scientists" for "researchers" is only a plainer word.
        was_there = bool(gained) and not gained[0].words.isdisjoint(_lemmas(before))
        if lost and gained and (was_there or (lost[0].is_named and gained[0].is_named)):
            yield Caution("speaker", f"Changes the speaker from “{lost[0].shown}” to “{gained[0].shown}”.")


def _unmatched(sources: Sequence[_Source], others: Sequence[_Source]) -> list[_Source]:
    words = {word for other in others for word in other.words}
    return [each for each in sources if each.words.isdisjoint(words)]


def _lemmas(sentences: Sequence[Sentence]) -> set[str]:
    return {token.lemma.lower() for sentence in sentences for token in sentence.tokens}


def _mentions(sentences: Sequence[Sentence], source: _Source) -> bool:
    """Whether the source is there with a word for saying, in a way that the parse did not show."""
    lemmas = _lemmas(sentences)
    return not lemmas.isdisjoint(SAYING | {"accord", "according"}) and (
        not source.words or not lemmas.isdisjoint(source.words)
    )


def _sources(sentences: Sequence[Sentence]) -> Iterator[_Source]:
    for node in (node for sentence in sentences for node in nodes_of(sentence.tokens)):
        is_report = node.child("ccomp") or (node.relation == "parataxis" and not node.child("obj"))
        if node.has("according"):
            yield _source(node)
        elif node.lemma in SAYING and is_report and node.subject and not node.is_passive:
            yield _source(node.subject)


def _source(head: Node) -> _Source:
    own = [node for node in head.phrase("case", "acl", "acl:relcl") if node.tag.startswith("NN")]
    name = sorted([head, *head.children("compound", "flat")], key=lambda node: node.at)
    words = frozenset(node.lemma.lower() for node in own if head.tag.startswith("NN"))
    return _Source(" ".join(node.text for node in name), words, head.token.pos == "name")
