"""Pairs each changed sentence with what it came from, though sentences were moved, split, joined or cut."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from plainer.language.tokens import Sentence

_STEM = 5
_NEAR = 6
"""Changed sentences on each side of the expected place, among which a source is always sought."""
_RARE = 4
"""A word in so few changed sentences leads to them wherever they are."""
_LIKE, _LIKE_IN_PLACE = 0.38, 0.12
"""The share of a sentence's weight that its source must hold."""
_JOINED = 0.3
_SAID_AGAIN = 0.6
"""Old words for each new one. Plain words take more room than hard ones."""


class Passage(NamedTuple):
    """The numbers of some sentences, and of those that they became. An added sentence has no `old`."""

    old: tuple[int, ...]
    new: tuple[int, ...]


def changed_passages(old: Sequence[Sentence], new: Sequence[Sentence]) -> list[Passage]:
    """In the new text's order. Sentences that stand as they were, and those that were cut, are in none."""
    return _Pairing(old, new).passages()


class _Pairing:
    def __init__(self, old: Sequence[Sentence], new: Sequence[Sentence]) -> None:
        self._old, self._new = [_stems(each) for each in old], [_stems(each) for each in new]
        self._sources = _unchanged(old, new)
        """For each new sentence that has one, its main source."""
        self._changed = [at for at in range(len(new)) if at not in self._sources]
        self._left = sorted(set(range(len(old))) - set(self._sources.values()))
        counts = Counter(stem for stems in self._old for stem in stems)
        self._weights = {stem: 1 / math.sqrt(count) for stem, count in counts.items()}
        self._names = {each.lemma.lower()[:_STEM] for one in old for each in one.tokens if each.pos == "name"}
        """To give a name in full is not to join the sentence that had it."""
        self._holders = defaultdict(list)
        for at in self._left:
            for stem in self._old[at]:
                self._holders[stem].append(at)

    def passages(self) -> list[Passage]:
        self._pair_by_words()
        self._pair_by_place()
        self._pair_by_what_is_left()
        groups: dict[int, tuple[set[int], set[int]]] = {}
        for new, old in (*((at, self._sources.get(at)) for at in self._changed), *self._joins()):
            own = groups.setdefault(~new, (set(), {new}))
            if old is not None and (other := groups.setdefault(old, ({old}, set()))) is not own:
                own, other = sorted((own, other), key=lambda group: -len(group[1]))
                own[0].update(other[0])
                own[1].update(other[1])
                groups.update(dict.fromkeys((*other[0], *(~at for at in other[1])), own))
        distinct = {id(group): group for group in groups.values()}.values()
        passages = (Passage(tuple(sorted(old)), tuple(sorted(new))) for old, new in distinct)
        return sorted(passages, key=lambda passage: passage.new)

    def _pair_by_words(self) -> None:
        for at in self._changed:
            expected = self._before(at)
            fits = {
                old: share + self._share_of_old(at, old) / 2 - 0.02 * math.log1p(abs(old - expected - 0.6))
                for old in self._candidates(at, expected)
                if (share := self._share(at, old)) >= _LIKE
            }
            if fits:
                best = max(fits, key=fits.__getitem__)
                is_near = abs(best - expected) <= _NEAR
                if len(self._new[at] & self._old[best]) >= (2 if is_near else 3):
                    self._sources[at] = best

    def _pair_by_place(self) -> None:
        """A sentence with few of its old words came from one that stood between its neighbours' sources."""
        taken = set(self._sources.values())
        following = [len(self._old)] * (len(self._new) + 1)
        for at in reversed(range(len(self._new))):
            following[at] = self._sources.get(at, following[at + 1])
        for at in self._changed:
            if at in self._sources:
                continue
            low, high = self._before(at), following[at + 1]
            if low == high:
                self._sources[at] = low
                continue
            first = bisect_left(self._left, low)
            between = [old for old in self._left[first : first + 2 * _NEAR] if old <= max(high, low + 1)]
            free = [old for old in between if old not in taken]
            best = max(between, key=lambda old: self._share(at, old) + 0.1 * (old in free), default=-1)
            if best >= 0 and (self._share(at, best) >= _LIKE_IN_PLACE or (best in free and len(free) < 3)):
                self._sources[at] = best
                taken.add(best)

    def _pair_by_what_is_left(self) -> None:
        """A sentence in wholly new words may say the rest of what its neighbour's source said."""
        unsaid = {old: set(self._old[old]) for old in self._left}
        for at, old in self._sources.items():
            unsaid.get(old, set()).difference_update(self._new[at])
        room = {old: len(stems) for old, stems in unsaid.items()}
        for at in (*self._changed, *reversed(self._changed)):
            sources = (self._sources.get(each, -1) for each in (at - 1, at + 1))
            best = max(sources, key=lambda old: room.get(old, 0))
            needed = max(_SAID_AGAIN * len(self._new[at]), 2)
            if at not in self._sources and room.get(best, 0) >= needed:
                self._sources[at] = best
                room[best] -= round(needed)

    def _joins(self) -> Iterable[tuple[int, int]]:
        """Each new sentence that took words from a neighbour of its main source."""
        for at in self._changed:
            if (source := self._sources.get(at)) is None:
                continue
            unexplained = self._new[at] - self._old[source]
            for old in sorted(self._candidates(at, source), key=lambda old: abs(old - source)):
                taken = unexplained & self._old[old]
                enough = 2 if abs(old - source) == 1 else 4
                is_most = self._weight(taken) >= _JOINED * self._weight(self._old[old])
                if (
                    taken - self._names
                    and is_most
                    and len(taken) >= min(enough, len(self._old[old]) * (enough - 1))
                ):
                    unexplained -= taken
                    yield at, old

    def _before(self, at: int) -> int:
        """The source of the nearest earlier sentence that has one."""
        earlier = (self._sources.get(each) for each in range(at - 1, max(-1, at - 50), -1))
        return next((source for source in earlier if source is not None), -1)

    def _candidates(self, at: int, expected: int) -> list[int]:
        middle = bisect_left(self._left, expected)
        holders = (self._holders.get(stem, ()) for stem in self._new[at])
        rare = (old for each in holders if len(each) <= _RARE for old in each)
        return sorted({*self._left[max(0, middle - _NEAR) : middle + _NEAR], *rare})

    def _share(self, at: int, old: int) -> float:
        stems = self._new[at]
        return self._weight(stems & self._old[old]) / self._weight(stems) if stems else 0.0

    def _share_of_old(self, at: int, old: int) -> float:
        return self._weight(self._new[at] & self._old[old]) / self._weight(self._old[old])

    def _weight(self, stems: Iterable[str]) -> float:
        """A word that the original lacks is likely a substitute, and says little against any source."""
        return math.fsum(self._weights.get(stem, 0.4) for stem in stems)


def _unchanged(old: Sequence[Sentence], new: Sequence[Sentence]) -> dict[int, int]:
    """Where a sentence is repeated, its copies pair off from the place last reached."""
    places = defaultdict[tuple[str, ...], deque[int]](deque)
    for at, sentence in enumerate(old):
        places[_wording(sentence)].append(at)
    spare = Counter(map(_wording, old))
    spare.subtract(map(_wording, new))
    sources, reached = {}, -1
    for at, wording in enumerate(map(_wording, new)):
        copies = places.get(wording)
        while copies and spare[wording] > 0 and copies[0] < reached:
            copies.popleft()
            spare[wording] -= 1
        if copies:
            sources[at] = reached = copies.popleft()
    return sources


def _wording(sentence: Sentence) -> tuple[str, ...]:
    return tuple(token.key if token.pos != "name" else token.text for token in sentence.tokens)


def _stems(sentence: Sentence) -> set[str]:
    telling = (token for token in sentence.tokens if token.pos != "other" or token.tag in ("CD", "ADD"))
    parts = (part for token in telling for part in token.lemma.lower().split("-"))
    return {part[:_STEM] for part in parts if part not in ("", "be", "do", "have")}
