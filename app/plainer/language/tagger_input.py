"""What the tagger is told about each word besides its letters: its capitals and its norms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from plainer.language.words import is_address, key_of
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms

FEATURES = 13
_BEFORE_A_FRESH_START = frozenset('":.!?')
# Title case leaves articles, conjunctions and prepositions in lower case.
_SMALL_WORDS = frozenset(
    "a an the and or but nor so yet as at by for from in into of off on onto out over per than that "
    "to up upon via vs with is are be its 's n't".split()
)


@dataclass(frozen=True, slots=True)
class TaggerInput:
    keys: list[str]
    features: FloatArray
    telling_capitals: list[bool]
    """Whether each has a capital that neither the start of a sentence nor a headline explains."""
    is_title_case: bool


def tagger_input(words: Sequence[str], norms: Norms, *, as_title: bool = False) -> TaggerInput:
    keys = ["website" if is_address(word) else key_of(word) for word in words]
    title = as_title or _is_title_case(words, keys)
    features = np.zeros((len(words), FEATURES), dtype=np.float32)
    features[:, 0] = title
    telling = []
    fresh = True
    for index, (word, key) in enumerate(zip(words, keys, strict=True)):
        capital = word[0].isupper() and not title
        telling.append(capital and not fresh)
        if key[0].isalpha():
            of = norms.of(key)
            features[index, 1:] = (
                capital and fresh,
                capital and not fresh,
                capital and len(word) > 1 and word.isupper(),
                (of.zipf - 5) / 1.5,
                (of.family_zipf - 5) / 1.5,
                (of.subtlex - of.zipf) * 2,
                (of.age - 7) / 3,
                of.concreteness - 3,
                (of.imageability - 4) / 1.4,
                (of.cefr - 2.5) / 1.3,
                (of.difficulty - 2) / 0.7,
                of.age_is_estimate,
            )
        opens_quote = key == "'" and index + 1 < len(words) and words[index + 1][0].isupper()
        fresh = key in _BEFORE_A_FRESH_START or opens_quote or (fresh and not key[0].isalnum())
    return TaggerInput(keys, features, telling, title)


def _is_title_case(words: Sequence[str], keys: Sequence[str]) -> bool:
    telling = [
        word for word, key in zip(words, keys, strict=True) if word[0].isalpha() and key not in _SMALL_WORDS
    ]
    return len(telling) > 1 and all(word[0].isupper() for word in telling)
