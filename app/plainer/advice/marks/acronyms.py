"""Whether an article leaves its readers to guess what an acronym stands for."""

import re

from plainer.advice.marks.units import Unit
from plainer.lexicon.norms import Norms

_REACH = 120
"""Characters on each side in which its full form may stand."""
_SMALL_WORDS = frozenset("a an and at for in of on the to".split())
_WIDELY_KNOWN = 4.7
"""Zipf. The dictionary decides for those that it has."""


def is_unexplained(unit: Unit, text: str, start: int, norms: Norms) -> bool:
    """`start` is where its first use is in `text`."""
    if "known" in unit.flags:
        return False
    rated = norms.of(unit.lemma.lower())
    is_a_word = not rated.age_is_estimate and len(unit.lemma) > 2
    if unit.entry is None and (is_a_word or rated.zipf >= _WIDELY_KNOWN):
        return False
    end = start + unit.end - unit.start
    if re.match(r" ?\([^\W\d][^()]{6}", text[end : end + 12]) or (
        text[start - 1 : start],
        text[end : end + 1],
    ) == ("(", ")"):
        return False
    near = f"{text[max(0, start - _REACH) : start]} . {text[end : end + _REACH]}"
    if unit.entry and any(each.lemma.lower() in near.lower() for each in unit.entry.substitutes[:1]):
        return False
    words = re.findall(r"[^\W\d]+|[.,;]", near)
    initials = ("".join(word[0] for word in words if word not in skipped) for skipped in ((), _SMALL_WORDS))
    letters = unit.lemma.replace("&", "").upper()
    return not any(letters in (each.upper() if len(letters) > 3 else each) for each in initials)
