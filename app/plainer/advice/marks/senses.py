"""What a word or phrase means in its sentence."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from plainer import paths
from plainer.advice.marks.sense_evidence import Evidence, SenseEvidence
from plainer.advice.marks.sense_support import offered_support
from plainer.errors import reading_bundled
from plainer.language.slot import Slot
from plainer.language.tokens import CONTENT_PARTS, Sentence
from plainer.lexicon.wordnet import Sense, WordNet
from plainer.published.movers_distance import MoversDistance

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

WEIGHTS_FILE = "senses/weights.json"


class Senses:
    def __init__(self, wordnet: WordNet, vectors: "KeyedVectors") -> None:
        self._wordnet = wordnet
        self._evidence = SenseEvidence(wordnet, vectors)
        self._distance = MoversDistance(vectors)
        with reading_bundled(paths.model(WEIGHTS_FILE)) as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            self._weights = np.array([stored["evidence"][name] for name in Evidence._fields], dtype=float)
            self._offered_weight = float(stored["offered"])

    def choose(self, slot: Slot, offered: Mapping[str, float] | None = None) -> Sense | None:
        """The likeliest sense, or None for a name or anything else that WordNet does not define.

        `offered` holds the word's substitutes and their fits, if those are known.
        """
        senses = possible_senses(self._wordnet, slot)
        if len(senses) < 2:
            return senses[0] if senses else None
        scores = self._evidence.of(slot, senses) @ self._weights
        if offered:
            scores = scores + self._offered_weight * offered_support(self._wordnet, senses, offered)
        return senses[int(np.argmax(scores))]

    def published_number(self, word: str, pos: str, sentence: Sentence) -> int | None:
        """The published system's feature: the nearest sense's place among those of this form of the word."""
        forms = self._wordnet.base_forms(word, pos)
        senses = [sense for form in forms for sense in self._wordnet.senses(form, pos)]
        return self._distance.nearest(senses, sentence) + 1 if senses else None


def possible_senses(wordnet: WordNet, slot: Slot) -> tuple[Sense, ...]:
    """Those of the whole span, or failing that of its only content word, as in "grappling with"."""
    head = slot.head
    if len(slot.tokens) > 1:
        for pos in dict.fromkeys((head.pos, *CONTENT_PARTS)):
            if senses := _listed(wordnet, slot.lemma, pos) or _listed(wordnet, slot.key, pos):
                return senses
        if head.pos == "verb" and (senses := _of_phrasal_verb(wordnet, slot)):
            return senses
    if not head.is_content or sum(token.is_content for token in slot.tokens) > 1:
        return ()
    senses = _listed(wordnet, head.lemma, head.pos)
    if head.tag == "NNS" and head.key != head.lemma:
        senses += wordnet.senses(head.key, "noun")
    if head.tag in ("VBG", "VBN") and head.key != head.lemma:
        senses += wordnet.senses(head.key, "adjective")
    # The tagger's part of speech may be one that WordNet lacks: to it, "dwindled" is only ever a verb.
    forms = ((form, pos) for pos in _stand_ins(head.pos) for form in wordnet.base_forms(head.key, pos))
    return senses or next((wordnet.senses(form, pos) for form, pos in forms), ())


def _of_phrasal_verb(wordnet: WordNet, slot: Slot) -> tuple[Sense, ...]:
    """For "gave it up" and "caught up with"."""
    particles = [token.key for token in slot.tokens[1:] if token.tag == "RP"]
    has_object = any(token.pos in ("noun", "name") for token in slot.tokens)
    return wordnet.senses(f"{slot.head.lemma} {particles[0]}", "verb") if particles and not has_object else ()


def _listed(wordnet: WordNet, lemma: str, pos: str) -> tuple[Sense, ...]:
    """WordNet writes a compound in only one way: open, hyphenated or closed."""
    spellings = [lemma, lemma.replace("-", " "), lemma.replace(" ", "-"), lemma.replace("-", "")]
    return next((senses for spelling in spellings if (senses := wordnet.senses(spelling, pos))), ())


def _stand_ins(pos: str) -> tuple[str, ...]:
    return (pos, "verb", "adverb", "noun") if pos == "adjective" else (pos, "adjective", "verb", "noun")
