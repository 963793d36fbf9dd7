"""Plainer's own ranker of how simple a word is."""

from collections.abc import Mapping, Sequence

import numpy as np

from plainer.advice.substitutes.lexicons import Lexicons
from plainer.language.slot import Slot
from plainer.language.syllables import count_syllables
from plainer.language.words import key_of
from plainer.lexicon.arrays import FloatArray

FEATURES = (
    "web", "zipf", "family_zipf", "subtlex", "age", "concreteness", "familiarity", "cefr", "difficulty",
    "letters", "syllables", "is_phrase", "typicality",
)  # fmt: skip


class SimplicityRanker:
    """A linear model of raw frequencies, norms, length and typicality, learned from people's rankings."""

    name = "simplicity"

    def __init__(self, lexicons: Lexicons, weights: Mapping[str, float]) -> None:
        self._lexicons = lexicons
        self._weights = np.array([weights[name] for name in FEATURES])

    def score(self, slot: Slot, candidates: Sequence[str]) -> FloatArray:
        return np.asarray(features(candidates, self._lexicons) @ self._weights)


def features(candidates: Sequence[str], lexicons: Lexicons) -> FloatArray:
    rows = []
    keys = list(map(key_of, candidates))
    # Of several words for one thing, people call simplest the one that is most like all the rest.
    centre = lexicons.space.meaning.of(sorted(keys)).sum(axis=0) / max(1, len(keys))
    for key, vector in zip(keys, lexicons.space.meaning.of(keys), strict=True):
        words = key.split()
        known = lexicons.norms.of(key)._asdict() | {
            "web": np.log10(lexicons.ngrams.frequency(key)),
            "letters": len(key),
            "syllables": sum(map(count_syllables, words)),
            "is_phrase": len(words) > 1,
            "typicality": vector @ centre,
        }
        rows.append([known[name] for name in FEATURES])
    return np.array(rows, dtype=float).reshape(-1, len(FEATURES))
