"""The small words that carry a fact: bounds, negations, conditions, hedges and duties."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.advice.facts.amounts import amounts
from plainer.language.words import find_words, key_of

_BOUNDS = (
    "at least, no less than, no fewer than, not less than, a minimum of, minimum, or more, or over",
    "at most, no more than, not more than, up to, a maximum of, maximum, or less, or fewer, or under, within",
    "more than, over, above, in excess of, exceed, exceeds, exceeded, exceeding, upwards of",
    "less than, fewer than, under, below",
    "about, around, approximately, roughly, some, circa, an estimated, in the region of",
    "nearly, almost, close to",
)
_GROUPS = {
    "negation": ("not, n't, no, never, none, nobody, nothing, nowhere, neither, cannot, without",),
    "condition": (
        "if, provided that, providing that, as long as, so long as, in the event, on condition, whether",
        "unless, except, apart from, other than",
        "only, solely, exclusively",
        "until, till",
    ),
    "hedge": (
        "may, might, could, possibly, possible, perhaps, maybe, potentially",
        "probably, probable, likely",
        "allegedly, alleged, reportedly, apparently, supposedly, seem, seems, seemed, appear to, appears to, "
        "appeared to",
    ),
    "obligation": (
        "must, have to, has to, had to, need to, needs to, needed to, required to, obliged to, "
        "mandatory, compulsory",
        "should, ought to",
    ),
    "frequency": (
        "always, invariably",
        "usually, normally, generally, typically, often, frequently, commonly",
        "sometimes, occasionally, now and then, at times, from time to time",
        "rarely, seldom, hardly ever, not often, almost never, infrequently",
    ),
    "date": (
        *"january february april june july august september october november december".split(),
        *"monday tuesday wednesday thursday friday saturday sunday yesterday tomorrow".split(),
    ),
}
_MEANS = {
    tuple(wording.split()): (kind, group.partition(",")[0])
    for kind, groups in (*_GROUPS.items(), ("bound", _BOUNDS))
    for group in groups
    for wording in group.split(", ")
}
_LONGEST = max(map(len, _MEANS))
_MONTHS_WITH_A_CAPITAL = ("May", "March")
_DENIES = re.compile(
    r"(?:un|in|im|il|ir|non|dis)\w{3,}|\w{3,}less|(?:fail|refus|reject|rather|instead|avoid|lack|den[yi]|ban|prohibit|forbid|absen|omit|rar|seldom|free)\w*"
)


class Fact(NamedTuple):
    kind: str
    value: str
    """The same for any wording of it."""
    shown: str


def facts_in(text: str) -> list[Fact]:
    spans = [
        (start + part.start(), start + part.end())
        for start, end in find_words(text)
        for part in re.finditer(r"[^-]+", text[start:end])
    ]
    words = [text[start:end] for start, end in spans]
    keys = list(map(key_of, words))
    measured = list(amounts(keys))
    beside = {edge for amount in measured for edge in (amount.first, amount.end)}
    found = [*measured, *_worded(words, keys, beside)]
    return [Fact(kind, value, text[spans[first][0] : spans[end - 1][1]]) for kind, value, first, end in found]


def may_deny(key: str) -> bool:
    """Whether a word can stand for a negation, as "unsafe" and "failed" do."""
    return _DENIES.fullmatch(key) is not None


def _worded(
    words: Sequence[str], keys: Sequence[str], beside_amounts: set[int]
) -> Iterator[tuple[str, str, int, int]]:
    at = 0
    while at < len(keys):
        first, at = at, at + 1
        if words[first] in _MONTHS_WITH_A_CAPITAL and (first or at in beside_amounts):
            yield "date", keys[first], first, at
            continue
        for end in range(min(first + _LONGEST, len(keys)), first, -1):
            kind, value = _MEANS.get(tuple(keys[first:end]), ("", ""))
            is_bounding = end in beside_amounts or (keys[first] == "or" and first in beside_amounts)
            if kind and (kind != "bound" or is_bounding or "at" in keys[first:end]):
                yield kind, value, first, end
                at = end
                break
