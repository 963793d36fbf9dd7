"""Recognises terms and set phrases, whose nearest words are no substitutes."""

from plainer.advice.substitutes.candidates import Candidate, Pool
from plainer.advice.substitutes.relatives import LINKS
from plainer.language.slot import Slot
from plainer.lexicon.precedents import PURPOSES
from plainer.lexicon.thesaurus import Thesaurus
from plainer.lexicon.wordnet import WordNet

_SAME = ("synonym", "listed_back")
_ALIKE = ("similar", *(f"{purpose}_share" for purpose in PURPOSES))
_LEAST_SHARE = 0.2
_REACH = 3
_MEASURES = ("noun.quantity", "noun.time")


def is_mere_neighbour(candidate: Candidate, pool: Pool, wordnet: WordNet) -> bool:
    """True of "helium" for "argon", and of "year" for "decade".

    The rankers learn only from words that have substitutes, so they take the nearest word for one.
    Where the thesaurus knows of none, a dictionary or past editors must vouch for it.
    """
    target = pool.target
    if target.pos == "verb" or any(kin.entry_size for kin in pool.kin):
        return False
    usual = wordnet.senses(target.lemma, target.pos)[:1]
    is_counted = target.tag == "NN" or any(token.tag == "CD" for token in target.slot.before[-1:])
    is_measure = is_counted and any(sense.synset.lexname in _MEASURES for sense in usual)
    vouching = _SAME if is_measure else _SAME + _ALIKE
    return all(candidate.links[LINKS.index(name)] < _LEAST_SHARE for name in vouching)


def splits_a_set_phrase(slot: Slot, thesaurus: Thesaurus) -> bool:
    """True of "spite" in "in spite of", and of "opt" in "opt out"."""
    if slot.head.pos == "verb" and any(token.tag == "RP" for token in slot.after[:1]):
        return True
    before, after = ([token.key for token in side] for side in (slot.before[-_REACH:], slot.after[:_REACH]))
    phrases = (
        " ".join([*before[first:], slot.key, *after[:last]])
        for first in range(len(before) + 1)
        for last in range(len(after) + 1)
        if first < len(before) or last
    )
    return any(thesaurus.entry(phrase, pos) for phrase in phrases for pos in ("other", "adverb"))
