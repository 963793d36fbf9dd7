"""Which substitute comes first, when the best may be too hard for the reader."""

from collections.abc import Sequence
from typing import NamedTuple

from plainer.advice.substitutes.figurative import is_metaphor
from plainer.advice.substitutes.phrasings import is_phrase
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.advice.substitutes.target import Target
from plainer.article.readers import Reader
from plainer.lexicon.norms import Norms

PLAIN_BONUS = 0.03
"""A plain substitute for a metaphor passes a figurative one that fits this little better."""
KNOWN_BONUS = 0.05
"""A word that the reader knows passes one that they do not, unless that fits better by this share."""
EASIER_BONUS = 0.1
"""The same for a word that is easier than the original, against one that is not."""
BRIEF_BONUS = 0.35
"""The same for one word, against several in the place of one."""
APT = 0.8
"""Several words that fit as well as this give way to none."""
EASIER = 0.5
"""Years, or levels."""
LEFTOVER = 0.6
"""What is left when the right words are too hard is seldom right, if it has under this share of their fit."""
_ROUNDING, _CLEARLY = 0.5, 2
"""Years, or levels. The dictionary gives whole ones."""


class Lead(NamedTuple):
    at: int
    is_weak: bool


def merit(suggestion: Suggestion, target: Target, *, is_easier: bool) -> float:
    """Its fit, less something for each way in which it helps the reader less."""
    is_longer = " " in suggestion.text and " " not in target.key and not is_phrase(target)
    share = (
        1
        - KNOWN_BONUS * suggestion.above_reader
        - EASIER_BONUS * (not is_easier)
        - BRIEF_BONUS * (is_longer and suggestion.fit < APT)
    )
    return suggestion.fit * share - PLAIN_BONUS * suggestion.figurative


def level_here(target: Target, norms: Norms, reader: Reader) -> float:
    """How late the original is learned, as it is used here."""
    level = reader.level(norms.of(target.lemma))
    entry = target.senses[0].entry if target.senses else None
    if entry is None:
        return level
    of_sense = entry.cefr if reader.family == "learner" else entry.age
    # A word's own rating is for its first sense, in literal use, and both are estimates.
    is_another_use = entry.number > 1 or "fig" in entry.flags or is_metaphor(target.slot)
    return max(level, of_sense + _ROUNDING) if is_another_use or of_sense >= level + _CLEARLY else level


def is_plain_wording(lemma: str, target: Target, norms: Norms, reader: Reader) -> bool:
    """Whether the sense's own list has it, and it is several words that are each easier than the original."""
    entry = target.senses[0].entry if target.is_sure else None
    if entry is None or " " not in lemma or all(each.lemma != lemma for each in entry.substitutes):
        return False
    original = level_here(target, norms, reader)
    return all(reader.level(norms.of(word)) <= original for word in lemma.split())


def find_lead(
    ordered: Sequence[Suggestion], is_harder: Sequence[bool], is_for_a_metaphor: bool
) -> Lead | None:
    """The best that is not both above the reader and harder than the original.

    A metaphor is changed for its figure and not its level, so if no such word fits, the best leads, as weak.
    """
    at = next((at for at, each in enumerate(ordered) if not (each.above_reader and is_harder[at])), None)
    if at is not None and ordered[at].fit >= LEFTOVER * ordered[0].fit:
        return Lead(at, ordered[at].weak)
    if is_for_a_metaphor:
        return Lead(0, True)
    return None if at is None else Lead(at, True)
