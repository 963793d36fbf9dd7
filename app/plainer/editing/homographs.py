"""Tells apart verbs that share a spelling, by the verb that they replace: "lied" and "lay", or "found"."""

from functools import cache

from plainer.editing.syntax import Node
from plainer.language import forms
from plainer.lexicon.wordnet import WordNet

_REGULAR_IN = {
    "hang": ("verb.social",),
    "lie": ("verb.communication", "verb.social", "verb.cognition"),
    "ring": ("verb.contact", "verb.motion", "verb.stative"),
}
"""The WordNet classes of the words that each stands for when its past ends in -ed."""


@cache
def _wordnet() -> WordNet:
    return WordNet.load()


def verb_meant(word: str, old: Node) -> str | None:
    """Which verb a word like "found" or "lay" is a form of. None if there is no choice, or no telling."""
    lemmas = forms.readings(word).get("VERB", ())
    if len(lemmas) < 2:
        return None
    if word == "lay":
        return "lay" if old.is_passive or old.child("obj") else "lie"
    for sense in _wordnet().senses(old.lemma, "verb"):
        for synset in (sense.synset, *_wordnet().related(sense.synset, "hypernym")):
            if found := next((lemma for lemma in lemmas if lemma in synset.lemmas), None):
                return found
    return None


def is_regular(verb: str, old: Node) -> bool:
    if verb not in _REGULAR_IN:
        return False
    senses = _wordnet().senses(old.lemma, "verb")
    # The sense that has the substitute as a relative says most, and failing that the commonest.
    related = (
        synset
        for sense in senses
        for synset in (sense.synset, *_wordnet().related(sense.synset, "hypernym"))
        if verb in synset.lemmas
    )
    meant = next(related, senses[0].synset if senses else None)
    return meant is not None and meant.lexname in _REGULAR_IN[verb]
