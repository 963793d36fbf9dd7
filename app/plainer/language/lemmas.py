"""Dictionary forms."""

import re
from functools import lru_cache

from plainer.lexicon.word_forms import listed_lemmas

_UNIVERSAL = {"N": "NOUN", "V": "VERB", "J": "ADJ", "R": "ADV"}
_INFLECTED = frozenset(("NNS", "VBD", "VBG", "VBN", "VBZ", "VBP", "JJR", "JJS", "RBR", "RBS"))
_CLITICS = {"n't": "not", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "ca": "can", "wo": "will"}
_REGULAR_ENDINGS = (
    (r"(?<=[^aeiou])ie[sd]$", "y"),
    (r"(?<=[^aeiou][aeiou])([bdgmnpt])\1(?:ed|ing)$", r"\1"),
    (r"(?:(?<=[cgvzu])|(?<=[^aeo]at)|(?<=[^aeiou][aiouy][bdkmps])|(?<=[^aeiouyl]l))(?:ed|ing)$", "e"),
    (r"(?:(?<=[sxz])|(?<=[cs]h))es$|(?<![su])s$|ed$|ing$", ""),
)


@lru_cache(maxsize=50_000)
def lemma_of(key: str, tag: str) -> str:
    """The lemma of a look-up key that has this Penn Treebank tag."""
    if key in _CLITICS and tag[0] in "VMR":
        return _CLITICS[key]
    if tag[0] not in _UNIVERSAL or tag.startswith("NNP") or tag == "RP":
        return key
    front, hyphen, last = key.rpartition("-")
    lemmas = listed_lemmas(last).get(_UNIVERSAL[tag[0]], ())
    if tag not in _INFLECTED:
        # The tagger confuses the forms of a verb more often than it misses the verb.
        return front + hyphen + lemmas[0] if lemmas and tag == "VB" and last not in lemmas else key
    if lemmas:
        own = last in lemmas and (tag == "VBP" or len(lemmas) == 1)
        return key if own else front + hyphen + next(lemma for lemma in lemmas if lemma != last)
    for ending, stem_ending in _REGULAR_ENDINGS:
        if len(last) > 3 and re.search(ending, last):
            return re.sub(ending, stem_ending, key)
    return key
