"""Tells a term's synonyms from its mere neighbours."""

from plainer.lexicon.precedents import PURPOSES
from plainer.lexicon.wordnet import WordNet
from plainer.suggest.candidates import Candidate, Pool
from plainer.suggest.kin import LINKS

_SAME = ("synonym", "listed_back")
_ALIKE = ("similar", *(f"{purpose}_share" for purpose in PURPOSES))
_LEAST_SHARE = 0.2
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
    is_measure = target.tag == "NN" and any(sense.synset.lexname in _MEASURES for sense in usual)
    vouching = _SAME if is_measure else _SAME + _ALIKE
    return all(candidate.links[LINKS.index(name)] < _LEAST_SHARE for name in vouching)
