"""The small words that carry a fact: bounds, negations, conditions, hedges and duties."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.advice.facts.amounts import amounts
from plainer.language.words import find_words, key_of

_BOUNDS = (
    "at least, no less than, no fewer than, not less than, not fewer than, a minimum of, minimum, or more, "
    "or over, or above, or older, or higher",
    "at most, no more than, not more than, no longer than, up to, a maximum of, maximum, or less, or fewer, "
    "or under, or below, or younger, within",
    "more than, over, above, in excess of, exceed, exceeds, exceeded, exceeding, upwards of, upward of",
    "less than, fewer than, under, below",
    "about, around, approximately, roughly, some, circa, an estimated, in the region of",
    "nearly, almost, close to",
    "no later than, not later than, at the latest",
    "no earlier than, not earlier than, at the earliest",
)
_GROUPS = {
    "negation": (
        "not, n't, no, never, none, nobody, nothing, nowhere, neither, cannot, without, unable, fail to, "
        "fails to, failed to, failing to, failure to, refuse to, refuses to, refused to, declined to",
    ),
    "condition": (
        "if, provided that, providing that, as long as, so long as, in the event, on condition",
        "unless",
        "except, apart from, other than",
        "only, solely, exclusively",
        "until, till",
    ),
    "hedge": (
        "may, might, could, possibly, possible, perhaps, maybe, potentially",
        "probably, probable, likely, unlikely",
        "allegedly, alleged, reportedly, apparently, supposedly, seem, seems, seemed, appear to, appears to, "
        "appeared to, thought to, is thought that, believed to, is believed that, rumoured to, "
        "rumored to",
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
    "": (
        "as if, as possible, no matter, not only, not just, no sooner, or not, nothing but, none but, "
        "no choice but, no alternative but, no option but, nothing more than, only just, more likely, "
        "less likely, the most likely, at the earliest opportunity, could hardly, could scarcely, "
        "could barely",
    ),
}
"""Each group means the same, and is named for its first wording. Those of no kind only look like a fact."""
_MEANS = {
    tuple(wording.split()): (kind, group.partition(",")[0])
    for kind, groups in (*_GROUPS.items(), ("bound", _BOUNDS))
    for group in groups
    for wording in group.split(", ")
}
_LONGEST = max(map(len, _MEANS))
_MONTHS_WITH_A_CAPITAL = ("May", "March")
_BEFORE_AN_AMOUNT = (["a"], ["an"], ["the", "age", "of"], ["age"], ["every"])
_DAYS = {f"{name}s": name for name in _GROUPS["date"] if name.endswith("day")}


class Fact(NamedTuple):
    kind: str
    value: str
    """The same for any wording of it."""
    shown: str
    start: int = 0
    is_firm: bool = True
    """If not, it may be a manner of speaking, as "day" is in "save the day", and need not be kept."""


def facts_in(text: str) -> list[Fact]:
    spans = [
        (start + part.start(), start + part.end())
        for start, end in find_words(text)
        for part in re.finditer(r"[^-]+", text[start:end])
    ]
    words = [text[start:end] for start, end in spans]
    keys = [_DAYS.get(key, key) for key in map(key_of, words)]
    measured = list(amounts(keys))
    firm = [amount for amount in measured if amount.is_firm]
    found = [*measured, *_worded(words, keys, {each.first for each in firm}, {each.end for each in firm})]
    return [
        Fact(kind, value, text[spans[first][0] : spans[end - 1][1]], spans[first][0], is_firm)
        for kind, value, first, end, is_firm in found
    ]


def _worded(
    words: Sequence[str], keys: Sequence[str], starts: set[int], ends: set[int]
) -> Iterator[tuple[str, str, int, int, bool]]:
    """`starts` and `ends` are those of the amounts."""
    at = 0
    while at < len(keys):
        first, at = at, at + 1
        if words[first] in _MONTHS_WITH_A_CAPITAL and (first or at in starts):
            yield "date", keys[first], first, at, True
            continue
        for end in range(min(first + _LONGEST, len(keys)), first, -1):
            wording = tuple(keys[first:end])
            if wording not in _MEANS:
                continue
            kind, value = _MEANS[wording]
            skipped = (len(each) for each in _BEFORE_AN_AMOUNT if keys[end : end + len(each)] == each)
            is_beside = (
                first in ends if wording[0] == "or" else not starts.isdisjoint((end, end + sum(skipped)))
            )
            if kind != "bound" or is_beside or "at" in wording or value.startswith("no "):
                if kind:
                    yield kind, value, first, end, True
                at = end
                break
