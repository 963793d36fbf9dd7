"""When a word is learned, in the sense that it would have."""

from plainer.lexicon.dictionary import Dictionary, Entry
from plainer.lexicon.norms import Norms, WordNorms


def rated_in_sense(lemma: str, entry: Entry | None, norms: Norms) -> WordNorms:
    """The word's own ratings, unless they are for another sense than this, or for a phrase's parts."""
    rated = norms.of(lemma)
    if entry is None or not (" " in lemma or Dictionary.load().is_hard_sense(entry)):
        return rated
    return rated._replace(
        age=max(rated.age, entry.age), cefr=max(rated.cefr, entry.cefr), age_is_estimate=True
    )


def sense_as_substitute(lemma: str, pos: str, original: Entry | None) -> Entry | None:
    """The sense in which a word would stand for `original`: one that the two share, or else its commonest."""
    senses = Dictionary.load().senses(lemma, pos)
    if original is None:
        return next(iter(senses), None)
    kin = {original.head, *(each.lemma for each in original.substitutes)}

    def closeness(entry: Entry) -> float:
        shared = len(set(entry.synsets) & set(original.synsets)) + sum(
            each.lemma in kin for each in entry.substitutes
        )
        return shared - entry.number / 2

    return max(senses, key=closeness, default=None)
