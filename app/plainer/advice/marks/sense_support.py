"""How far a word's substitutes point to one of its senses."""

from collections.abc import Mapping, Sequence

import numpy as np

from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.wordnet import Relation, Sense, WordNet

_NEAR: tuple[Relation, ...] = ("hypernym", "similar", "verb_group")


def support(wordnet: WordNet, sense: Sense, votes: Mapping[str, float]) -> float:
    """A vote for a synonym counts in full, and one for a near or defining word counts half."""
    near = {word for how in _NEAR for other in wordnet.related(sense.synset, how) for word in other.lemmas}
    near |= set(sense.definition.replace(";", " ").split())
    total = 0.0
    for word, count in votes.items():
        forms = {word, *wordnet.base_forms(word, sense.synset.pos)}
        total += count * (1 if forms & set(sense.synset.lemmas) else bool(forms & near) / 2)
    return total


def offered_support(wordnet: WordNet, senses: Sequence[Sense], fits: Mapping[str, float]) -> FloatArray:
    """Each votes with its fit. So does a phrase's first word, as WordNet lists "deal with" under "deal"."""
    votes = {form: fit for text, fit in fits.items() for form in (text.lower(), text.lower().split()[0])}
    return np.array([support(wordnet, sense, votes) for sense in senses])
