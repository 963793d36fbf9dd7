"""SimpLex's psycholinguistic model (Jauhar & Specia 2012, section 4.3)."""

from collections.abc import Sequence

import numpy as np

from plainer.language.slot import Slot
from plainer.language.words import key_of
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import Ngrams
from plainer.lexicon.ratings import SCALES, Ratings

FEATURES = (*SCALES, "frequency")
_LOG_FREQUENCY_SCALE = (0, 10)


class PsycholinguisticRanker:
    """A weighted mean of the ratings that a word has, and its frequency."""

    name = "psycholinguistic"

    def __init__(self, ratings: Ratings, ngrams: Ngrams, weights: Sequence[float]) -> None:
        self._ratings = ratings
        self._ngrams = ngrams
        self._weights = np.array(weights)

    def score(self, slot: Slot, candidates: Sequence[str]) -> FloatArray:
        return weighted_mean(self.features(candidates), self._weights)

    def features(self, candidates: Sequence[str]) -> FloatArray:
        """A column for each of `FEATURES`, from 100 to 700, or 0 where nobody rated the word."""
        rows = [
            [*(self._ratings.rating(name, key) for name in SCALES), np.log10(self._ngrams.frequency(key))]
            for key in map(key_of, candidates)
        ]
        values = np.array(rows, dtype=float).reshape(-1, len(FEATURES))
        low, high = np.transpose([*SCALES.values(), _LOG_FREQUENCY_SCALE])
        return np.asarray(np.nan_to_num(100 + 600 * np.clip((values - low) / (high - low), 0, 1)))


def weighted_mean(features: FloatArray, weights: FloatArray) -> FloatArray:
    return np.asarray(features @ weights / np.count_nonzero(features, axis=1))
