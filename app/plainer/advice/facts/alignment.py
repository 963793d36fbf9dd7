"""Pairs the passages of two long texts, so that comparing them takes time in step with their length."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from plainer.language.tokens import Sentence

_ONE_PASSAGE = 2, 12
"""So many sentences of the original and of the rewrite need no pairing."""
_LONGEST = 8


class Passage(NamedTuple):
    old: Sequence[Sentence]
    new: Sequence[Sentence]
    before: Sequence[Sentence]
    """The original's sentence before it, if there is one."""


def changed_passages(old: Sequence[Sentence], new: Sequence[Sentence]) -> Iterator[Passage]:
    """Either side may be empty. A sentence that has only moved is in none."""
    if len(old) <= _ONE_PASSAGE[0] and len(new) <= _ONE_PASSAGE[1]:
        if list(map(_words, old)) != list(map(_words, new)):
            yield Passage(old, new, ())
        return
    stretches = [
        (range(a, b), range(c, d))
        for (a, c), (b, d) in pairwise([(0, 0), *_joints(old, new), (len(old), len(new))])
        if list(map(_words, old[a:b])) != list(map(_words, new[c:d]))
    ]
    left = [
        {at: _words(text[at]) for each in stretches for at in each[side]}
        for side, text in enumerate((old, new))
    ]
    was, now = _changed(*left), _changed(*left[::-1])
    for earlier, later in stretches:
        before, after = [at for at in earlier if at in was], [at for at in later if at in now]
        parts = -(-max(len(before), len(after)) // _LONGEST)
        for part in range(parts):
            own, others = (
                each[len(each) * part // parts : len(each) * (part + 1) // parts] for each in (before, after)
            )
            first = own[0] if own else earlier.start
            yield Passage([old[at] for at in own], [new[at] for at in others], old[max(first - 1, 0) : first])


def _words(sentence: Sentence) -> tuple[str, ...]:
    return tuple(token.key for token in sentence.tokens)


def _changed(sentences: dict[int, tuple[str, ...]], others: dict[int, tuple[str, ...]]) -> set[int]:
    spare, found = Counter(others.values()), set()
    for at, words in sentences.items():
        spare[words] -= 1
        if spare[words] < 0:
            found.add(at)
    return found


def _joints(old: Sequence[Sentence], new: Sequence[Sentence]) -> Iterator[tuple[int, int]]:
    """Where both texts start a new sentence, with no link across."""
    was, now = _places(old), _places(new)
    votes = Counter(
        link
        for word in was
        if len(was[word]) == len(now[word])
        for link in zip(was[word], now[word], strict=True)
    )
    links = sorted(link for link, count in votes.items() if count > 1)
    for (a, c), (b, d) in pairwise(_longest_chain(links)):
        if a < b and c < d:
            yield b, d


def _places(sentences: Sequence[Sentence]) -> defaultdict[object, list[int]]:
    """The sentences that hold each word. A whole sentence counts as two words."""
    found = defaultdict[object, list[int]](list)
    for at, sentence in enumerate(sentences):
        lemmas = {token.lemma for token in sentence.tokens if token.pos != "other" or token.tag == "CD"}
        for word in (*lemmas, (0, _words(sentence)), (1, _words(sentence))):
            found[word].append(at)
    return found


def _longest_chain(links: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The most of these sorted links that do not cross, by patience sorting."""
    tails: list[int] = []
    earlier: list[int] = []
    for at, (_, place) in enumerate(links):
        length = bisect_right(tails, place, key=lambda each: links[each][1])
        earlier.append(tails[length - 1] if length else -1)
        tails[length : length + 1] = [at]
    chain, at = [], tails[-1] if tails else -1
    while at >= 0:
        chain.append(links[at])
        at = earlier[at]
    return chain[::-1]
