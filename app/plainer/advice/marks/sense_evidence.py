"""What speaks for each sense of a word in its sentence."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from plainer.language.slot import Slot
from plainer.language.tokens import Token
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.wordnet import Sense, WordNet
from plainer.published.movers_distance import telling_words

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

PASSAGE = 500
"""Characters on each side that show what the article is about."""

_PHYSICAL = frozenset(
    [f"noun.{kind}" for kind in ("animal", "artifact", "body", "food", "object", "plant", "substance")]
    + [f"verb.{kind}" for kind in ("body", "contact", "motion", "weather")]
)
# WordNet's sentence frames, by what follows the verb.
_FRAMES = {
    "object": frozenset((5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31)),
    "clause": frozenset((26, 29, 34)),
    "infinitive": frozenset((28, 32)),
    "gerund": frozenset((33,)),
    "nothing": frozenset((1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27)),
}


class Evidence(NamedTuple):
    log_count: float
    log_number: float
    is_name: float
    is_slang: float
    of_plural_form: float
    """The sense belongs to "arms" or "goods", and not to the singular."""
    of_participle: float
    """The sense belongs to the adjective "according" or "neighbouring", and not to the verb."""
    like_word: float
    """How near the sense is to the word's own vector, which leans to its usual meaning today."""
    like_sentence: float
    like_passage: float
    like_neighbours: float
    like_example_neighbours: float
    same_next_word: float
    fits_frame: float
    physical_metaphor: float


class _Gloss(NamedTuple):
    words: list[str]
    centre: FloatArray
    example_words: list[str]
    next_words: frozenset[str]


class SenseEvidence:
    def __init__(self, wordnet: WordNet, vectors: "KeyedVectors") -> None:
        self._wordnet = wordnet
        self._vectors = vectors
        self._gloss = lru_cache(maxsize=3000)(self._read_gloss)

    def of(self, slot: Slot, senses: Sequence[Sense]) -> FloatArray:
        """A row of `Evidence` for each sense."""
        own = {slot.head.key, slot.head.lemma}
        word = self._own_vector(senses[0].lemma.lower())
        sentence = self._centre(self._others(" ".join(t.key for t in slot.before + slot.after), own))
        around = slot.article[max(slot.start - PASSAGE, 0) : slot.end + PASSAGE]
        passage = self._centre(self._others(around, own))
        neighbours = self._others(" ".join(token.lemma for token in _neighbours(slot)), own)
        following = slot.after[0].key if slot.after else ""
        frames = _FRAMES.get(_complement(slot), frozenset())
        rows = [
            Evidence(
                log_count=np.log(sense.count + 0.5),
                log_number=np.log(sense.number),
                is_name=not sense.lemma.islower() and slot.text.islower(),
                is_slang=bool(self._wordnet.usages(sense) - {"plural"}),
                of_plural_form=slot.head.tag == "NNS" and sense.lemma == slot.key != slot.lemma,
                of_participle=slot.head.pos == "verb" and sense.synset.pos == "adjective",
                like_word=float(gloss.centre @ word),
                like_sentence=float(gloss.centre @ sentence),
                like_passage=float(gloss.centre @ passage),
                like_neighbours=self._best_matches(neighbours, gloss.words),
                like_example_neighbours=self._best_matches(neighbours, gloss.example_words),
                same_next_word=following in gloss.next_words,
                fits_frame=not frames.isdisjoint(sense.frames),
                physical_metaphor=(sense.synset.lexname in _PHYSICAL) * (slot.head.scores.metaphor - 0.3),
            )
            for sense, gloss in zip(senses, map(self._gloss, senses), strict=True)
        ]
        return np.array(rows, dtype=float)

    def _read_gloss(self, sense: Sense) -> _Gloss:
        synset, lemma = sense.synset, sense.lemma.lower().split()[0]
        above = self._wordnet.related(synset, "similar" if synset.pos == "adjective" else "hypernym")[:3]
        examples = " . ".join(synset.examples).lower()
        # Enough of the lemma to find most of its inflections.
        stem = lemma[:-1] if len(lemma) > 3 and lemma[-1] in "ey" else lemma
        meaning = " ".join([synset.definition, *synset.lemmas, *(other.lemmas[0] for other in above)])
        example_words, words = (
            [word for word in telling_words(text, self._vectors) if not word.startswith(stem)]
            for text in (examples, meaning)
        )
        next_words = frozenset(re.findall(rf"\b{re.escape(stem)}\w* (\w+)", examples)) - {"a", "an", "the"}
        return _Gloss(
            words + example_words, self._centre(words * 2 + example_words), example_words, next_words
        )

    def _own_vector(self, lemma: str) -> FloatArray:
        """Zero for an unlisted phrase, whose words would point to their own meanings."""
        known = lemma in self._vectors
        return np.asarray(self._vectors[lemma]) if known else np.zeros(self._vectors.vector_size)

    def _others(self, text: str, own: set[str]) -> list[str]:
        return [word for word in telling_words(text, self._vectors) if word not in own]

    def _centre(self, words: Sequence[str]) -> FloatArray:
        """The direction of the words' sum, in which rarer words count for more."""
        ranks = np.array([self._vectors.key_to_index[word] for word in words], dtype=int)
        total = np.log(ranks / 50).astype(np.float32) @ self._vectors.vectors[ranks]
        return np.asarray(total / (np.linalg.norm(total) or 1))

    def _best_matches(self, words: Sequence[str], among: Sequence[str]) -> float:
        if not words or not among:
            return 0.0
        return float((self._vectors[words] @ self._vectors[among].T).max(axis=1).mean())


def _neighbours(slot: Slot) -> list[Token]:
    """The content words most likely to be the subject, the object or the thing described."""
    before = [token for token in slot.before[-4:] if token.is_content][-1:]
    after = [token for token in slot.after[:4] if token.is_content][:2]
    return after if after and slot.head.pos == "adjective" else before + after


def _complement(slot: Slot) -> str:
    if slot.head.pos != "verb":
        return ""
    following = next((token for token in slot.after if token.pos != "adverb"), None)
    is_passive = slot.head.tag == "VBN" and not any(token.lemma == "have" for token in slot.before[-2:])
    if is_passive or (following and following.tag.startswith(("NN", "DT", "PRP", "JJ", "CD"))):
        return "object"
    if following is None:
        return "nothing"
    if following.key in ("that", "whether", "if"):
        return "clause"
    return {"TO": "infinitive", "VBG": "gerund"}.get(following.tag, "nothing")
