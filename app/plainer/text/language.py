"""Tells English from other languages, and from text with no words."""

from typing import NamedTuple

from plainer.lexicon.norms import Norms
from plainer.text.words import find_words, is_address, key_of

_FEWEST_TO_JUDGE = 4
_COMMON_ZIPF = 3.9


class Tally(NamedTuple):
    english: int
    other: int

    @property
    def is_foreign(self) -> bool:
        return self.other > self.english and (self.english == 0 or sum(self) >= _FEWEST_TO_JUDGE)


def tally_words(sentence: str, norms: Norms) -> Tally:
    """An unknown word with a capital may be a name, and counts for neither side."""
    english = other = 0
    for start, end in find_words(sentence):
        word = sentence[start:end]
        key = key_of(word)
        if not key[0].isalpha() or is_address(word):
            continue
        if not key.isascii():
            other += 1 + len(key) // 8  # Chinese and Japanese put no spaces between words.
        elif _is_english(key, norms):
            english += 1
        elif word[0].islower():
            other += 1
    return Tally(english, other)


def _is_english(key: str, norms: Norms) -> bool:
    if "-" in key:
        return any(_is_english(part, norms) for part in key.split("-") if len(part) > 2)
    of = norms.of(key)
    # Short foreign words such as "de" and "la" are frequent in English text, inside names.
    is_common = of.zipf >= (_COMMON_ZIPF if len(key) > 3 else 5.5)
    return is_common or not of.age_is_estimate or key == "n't" or norms.rating("prevalence", key) is not None
