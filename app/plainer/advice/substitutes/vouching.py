"""Rules for candidates that the rankers like, but that nothing shows to mean the same."""

from typing import Literal

from plainer.advice.substitutes.candidates import Candidate, Pool
from plainer.advice.substitutes.relatives import LINKS
from plainer.advice.substitutes.target import Target
from plainer.lexicon.precedents import PURPOSES
from plainer.lexicon.wordnet import WordNet

Verdict = Literal["safe", "weak", "spare", "barred"]
"""A spare one is listed, as weak, only if none is safe."""

LEAST_SHARE = 0.15
"""A word that is less likely than this to belong to the sense meant is not listed."""
_TIED, _LIKELY = 0.2, 0.5
_WRITTEN = [LINKS.index(f"{purpose}_share") for purpose in PURPOSES]
_ABOUT_PEOPLE = ("noun.person", "noun.state")


def verdict(candidate: Candidate, share: float, in_sense: float, pool: Pool, wordnet: WordNet) -> Verdict:
    """The rankers learn only from words that have substitutes, so they take "helium" for one for "argon"."""
    target = pool.target
    offered, _, _, offers_back, in_synset, beside_synset, _ = pool.ties.of(candidate.lemma).tolist()
    if is_sensitive(target):
        return "safe" if offered >= 0.5 else "barred"
    if _may_be_a_term(target):
        # A "negative" test is good news, so no other sense's word may stand even among the weak ones.
        return "weak" if in_sense >= LEAST_SHARE and share >= LEAST_SHARE else "barred"
    if share < LEAST_SHARE and not target.is_fresh_metaphor:
        return "barred"
    if in_sense < LEAST_SHARE and not target.is_fresh_metaphor:
        # It belongs to a sense that is possible, but is not the one that the editor is shown.
        return "weak" if target.senses[0].chance < _LIKELY else "spare"
    if offered >= _TIED:
        return "safe"
    is_synonym = max(offers_back, in_synset) >= _TIED
    is_written = any(candidate.links[column] >= _TIED for column in _WRITTEN)
    sense = target.senses[0] if target.senses else None
    if sense and sense.entry:
        if sense.entry.substitutes or target.is_fresh_metaphor:
            return "safe" if is_synonym or is_written or beside_synset >= _TIED else "weak"
        # The dictionary knows of no other word for this sense.
        return (
            "weak" if is_synonym or (is_written and in_sense > _LIKELY) or target.pos == "verb" else "spare"
        )
    if is_synonym:
        return "safe" if " " not in target.lemma else "weak"
    kind = wordnet.synset(sense.synsets[0]).lexname if sense else ""
    describes_people = target.pos == "adjective" and kind == "adj.pert"
    return "barred" if kind in _ABOUT_PEOPLE or describes_people else "safe" if is_written else "weak"


def _may_be_a_term(target: Target) -> bool:
    is_in_doubt = bool(target.senses) and target.senses[0].chance < _LIKELY
    return (
        is_in_doubt and sum(sense.chance for sense in target.senses if "term" in sense.flags) >= LEAST_SHARE
    )


def is_sensitive(target: Target) -> bool:
    """Whether it may be a word for people's disability, health, sex, race or faith."""
    return sum(sense.chance for sense in target.senses if "people" in sense.flags) >= _TIED


def is_in_a_compound(target: Target) -> bool:
    """Two nouns together are often a term, whether or not a dictionary has it."""
    slot = target.slot
    at = slot.sentence.tokens.index(slot.head)
    is_modified = any(
        token.head == at and token.relation == "compound" and token.pos == "noun" for token in slot.before
    )
    return slot.head.pos == "noun" and (is_modified or slot.head.relation == "compound")
