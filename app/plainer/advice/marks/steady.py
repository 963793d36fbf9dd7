"""Holds marks still while an article is edited.

A word's scores depend on the whole article, so one change would tip others, far away, over a threshold.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from plainer.advice.marks.results import Mark
from plainer.article.edits import Span
from plainer.article.structure import ChosenSense
from plainer.language.quotations import find_quotations

_MOST_RETIRED = 5000


class _Key(NamedTuple):
    """All that an editor would expect a sentence's marks to depend on."""

    reader: str
    text: str
    opens_in_quotation: bool
    senses: tuple[ChosenSense, ...]


class _Held(NamedTuple):
    key: _Key
    start: int
    marks: tuple[Mark, ...]


class SteadyMarks:
    """Give the same one to each analysis of an article, and a sentence keeps its marks until it changes."""

    def __init__(self) -> None:
        self._held: list[_Held] = []
        self._retired: dict[_Key, _Held] = {}
        """Sentences that have gone, in case Undo brings them back."""

    def hold(
        self,
        text: str,
        sentences: Sequence[Span],
        senses: Sequence[ChosenSense],
        reader: str,
        found: Sequence[Mark],
        *,
        is_guess: bool = False,
    ) -> tuple[Mark, ...]:
        """The marks to show in place of those just found. A first guess is not remembered."""
        # Which use of an acronym is its first does depend on the other sentences.
        acronyms = [mark for mark in found if mark.kind == "acronym"]
        others = [mark for mark in found if mark.kind != "acronym"]
        starts = [mark.start for mark in others]
        keys = _keys(text, sentences, senses, reader)
        earlier, gone = _pair_up(self._held, keys)
        held = []
        for key, (start, end), same in zip(keys, sentences, earlier, strict=True):
            if known := same or self._retired.get(key):
                marks = _moved(known.marks, start - known.start)
            else:
                marks = tuple(others[bisect_left(starts, start) : bisect_left(starts, end)])
            held.append(_Held(key, start, marks))
        if not is_guess:
            self._held = held
            self._retire(gone)
        shown = [mark for sentence in held for mark in sentence.marks]
        return tuple(sorted((*shown, *acronyms), key=lambda mark: mark.start))

    def _retire(self, gone: Sequence[_Held]) -> None:
        for sentence in gone:
            self._retired.pop(sentence.key, None)
            self._retired[sentence.key] = sentence
        for key in list(self._retired)[:-_MOST_RETIRED]:
            del self._retired[key]


def _keys(text: str, sentences: Sequence[Span], senses: Sequence[ChosenSense], reader: str) -> list[_Key]:
    edges = [edge for quotation in find_quotations(text) for edge in quotation]
    starts = [sense.start for sense in senses]
    keys = []
    for start, end in sentences:
        own = senses[bisect_left(starts, start) : bisect_left(starts, end)]
        corrected = tuple(sense.at(sense.start - start, sense.end - start) for sense in own)
        keys.append(_Key(reader, text[start:end], bisect_right(edges, start) % 2 == 1, corrected))
    return keys


def _pair_up(old: Sequence[_Held], keys: Sequence[_Key]) -> tuple[list[_Held | None], list[_Held]]:
    """What each sentence was before, and those that have gone. Twins are told apart by their place."""
    most = min(len(old), len(keys))
    head = next((at for at in range(most) if old[at].key != keys[at]), most)
    tail = next((at for at in range(most - head) if old[-1 - at].key != keys[-1 - at]), most - head)
    waiting: dict[_Key, deque[_Held]] = defaultdict(deque)
    for sentence in old[head : len(old) - tail]:
        waiting[sentence.key].append(sentence)
    middle = [waiting[key].popleft() if waiting[key] else None for key in keys[head : len(keys) - tail]]
    return [*old[:head], *middle, *old[len(old) - tail :]], [
        each for same in waiting.values() for each in same
    ]


def _moved(marks: tuple[Mark, ...], by: int) -> tuple[Mark, ...]:
    return tuple(replace(mark, start=mark.start + by, end=mark.end + by) for mark in marks) if by else marks
