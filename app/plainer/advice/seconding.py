"""Whether the sentence model, in rewording a sentence, chose the same substitute for the same place."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from plainer.language.slot import Slot
from plainer.language.words import find_words, key_of


class Rewording(NamedTuple):
    """What the model wrote for this part of the article, whether or not it could be used whole."""

    start: int
    end: int
    text: str


class Seconds:
    def __init__(self, rewordings: Sequence[Rewording] = ()) -> None:
        self._rewordings = sorted(rewordings)

    def replaces(self, slot: Slot) -> bool:
        return bool(self._without(slot))

    def has(self, slot: Slot, substitute: str) -> bool:
        """It must stand beside one of the slot's own neighbours, and be new to the sentence."""
        words, own = _keys(substitute), _keys(slot.article[slot.sentence.start : slot.sentence.end])
        before, after = (
            _keys("".join(token.text for token in side)) for side in (slot.before[-1:], slot.after[:1])
        )
        pairs = before + words[1:], words[:-1] + after
        return words not in own and any(pair in each for each in self._without(slot) for pair in pairs)

    def _without(self, slot: Slot) -> list[str]:
        last = bisect_right(self._rewordings, slot.start, key=lambda each: each.start)
        around = (each for each in self._rewordings[max(last - 2, 0) : last] if slot.end <= each.end)
        return [keys for each in around if _keys(slot.text) not in (keys := _keys(each.text))]


def _keys(text: str) -> str:
    """With a space on each side of every word."""
    keys = (key_of(text[start:end]) for start, end in find_words(text))
    return f" {' '.join('a' if key == 'an' else key for key in keys)} "
