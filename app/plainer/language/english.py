"""Tells English from other languages, and from text with no words."""

import re
from typing import NamedTuple

from plainer.language.words import find_words, is_address, key_of
from plainer.lexicon.norms import Norms

_ACCENT = re.compile("[\u00c0-\u017f\u0300-\u036f]")
_FEWEST_TO_JUDGE = 4
_COMMON_ZIPF, _FUNCTION_ZIPF = 3.9, 5.5
_MOST_OTHER = 0.4
"""Up to half of the words in a French or Spanish text are also English words."""


class Tally(NamedTuple):
    english: int
    other: int

    @property
    def is_foreign(self) -> bool:
        return self.other > _MOST_OTHER * sum(self) and (self.english == 0 or sum(self) >= _FEWEST_TO_JUDGE)


def tally_words(sentence: str, norms: Norms) -> Tally:
    """An unrated word with a capital may be a name, and counts for neither side."""
    english = other = 0
    for start, end in find_words(sentence):
        word = sentence[start:end]
        key = key_of(word)
        if not key[0].isalpha() or is_address(word):
            continue
        if word[0].isupper() and norms.of(key).age_is_estimate and norms.of(key).zipf < _FUNCTION_ZIPF:
            continue
        if not key.isascii():
            other += 1 + len(key) // 8  # Chinese and Japanese put no spaces between words.
        elif _is_english(key, norms):
            english += not _ACCENT.search(word)  # "café" is English, but "für" is not "fur".
        else:
            other += 1
    return Tally(english, other)


def _is_english(key: str, norms: Norms) -> bool:
    if "-" in key:
        return any(_is_english(part, norms) for part in key.split("-") if len(part) > 2)
    of = norms.of(key)
    if not of.age_is_estimate or key == "n't":
        return True
    # Short foreign words such as "de" and "la" are frequent in English text, inside names.
    if len(key) <= 3:
        return of.zipf >= _FUNCTION_ZIPF
    return of.zipf >= _COMMON_ZIPF or norms.rating("prevalence", key) is not None
