"""Whether a name that was put into a passage is the one that the original meant there."""

from plainer.advice.checks.passages import Passage
from plainer.advice.checks.versions import Version, Versions
from plainer.advice.facts.names import names_only_in
from plainer.article.diff import word_diff
from plainer.language.tokens import Sentence, Token

_NEAR, _FARTHEST = 2, 8
_OF_PLACE = frozenset("in at near across around inside outside on".split())


def has_a_nearer_rival(versions: Versions, passage: Passage, name: str) -> bool:
    """The original did not have this name in the passage or just before it, and did have another."""
    old, new = versions.old, versions.new
    first = _first_in_view(old, passage.old[0])
    seen = [
        token for at in (*range(first, passage.old[0]), *passage.old) for token in old.sentences[at].tokens
    ]
    named = [token for at in passage.new for token in new.sentences[at].tokens if token.text in name.split()]
    return bool(names_only_in(new.text, named, seen) and _candidates(versions, passage, name, first))


def is_the_only_one_meant(versions: Versions, passage: Passage, name: str) -> bool:
    """No other name in the passage or the sentence before could be what its pronoun stood for."""
    found = _candidates(versions, passage, name, max(0, passage.old[0] - 1))
    return bool(found) and all(token.text in name.split() for token in found)


def _candidates(versions: Versions, passage: Passage, name: str, first: int) -> list[Token]:
    """The original's names, from sentence `first` up to the place where this one was put."""
    old = versions.old
    was, now = old.wording(passage.old), versions.new.wording(passage.new)
    place = next((a for a, _, c, d in word_diff(was, now) if name.split()[-1] in now[c:d]), len(was))
    end = old.sentences[passage.old[0]].start + place
    return [
        token
        for sentence in old.sentences[first : passage.old[-1] + 1]
        for at, token in enumerate(sentence.tokens)
        if token.start < end and _could_be_meant(sentence, at) and not old.is_quoted(token)
    ]


def _first_in_view(version: Version, at: int) -> int:
    """A run of sentences about "he" or "she" leads back to the name that began it."""
    first = max(0, at - _NEAR)
    while first > max(0, at - _FARTHEST):
        subjects = [token for each in version.sentences[first:at] for token in _subjects(each)]
        if any(each.pos == "name" for each in subjects) or {"he", "she"}.isdisjoint(
            each.key for each in _subjects(version.sentences[first])
        ):
            break
        first -= 1
    return first


def _subjects(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if token.relation.startswith("nsubj")]


def _could_be_meant(sentence: Sentence, at: int) -> bool:
    """A name that only says where or when, or what kind, is not what a pronoun stands for."""
    token = sentence.tokens[at]
    if token.pos != "name" or token.relation in ("compound", "amod", "flat", "obl:tmod"):
        return False
    return not any(sentence.tokens[each].key in _OF_PLACE for each in sentence.dependants(at, "case"))
