"""SimpLex (Jauhar & Specia 2012): independent rankers, combined by a pairwise SVM."""

import json
from collections.abc import Sequence
from typing import Protocol, Self

import numpy as np

from plainer import paths
from plainer.advice.substitutes.bag_of_words import BagOfWordsRanker
from plainer.advice.substitutes.ngram_ranker import NgramRanker
from plainer.advice.substitutes.psycholinguistic import FEATURES, PsycholinguisticRanker
from plainer.advice.substitutes.ranks import ranks
from plainer.errors import reading_bundled
from plainer.language.slot import Slot
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import Ngrams
from plainer.lexicon.norms import Norms
from plainer.lexicon.ratings import Ratings, RatingsOrEstimates

WEIGHTS_FILE = "published-simplex/weights.json"


class Ranker(Protocol):
    @property
    def name(self) -> str: ...

    def score(self, slot: Slot, candidates: Sequence[str]) -> FloatArray:
        """One value per candidate; higher is better."""


def reciprocal_ranks(rankers: Sequence[Ranker], slot: Slot, candidates: Sequence[str]) -> FloatArray:
    """One row per candidate, 1/rank under each ranker (section 4)."""
    return 1 / np.column_stack([ranks(ranker.score(slot, candidates)) for ranker in rankers])


def paper_rankers(ratings: Ratings, ngrams: Ngrams, norm_weights: Sequence[float]) -> tuple[Ranker, ...]:
    return (
        NgramRanker(ngrams),
        BagOfWordsRanker(ngrams),
        PsycholinguisticRanker(ratings, ngrams, norm_weights),
    )


class SimpLex:
    """The system as published, with its three rankers."""

    def __init__(
        self, ratings: Ratings, ngrams: Ngrams, norm_weights: Sequence[float], ranker_weights: Sequence[float]
    ) -> None:
        self.ngrams = ngrams
        self.rankers = paper_rankers(ratings, ngrams, norm_weights)
        self._weights = np.array(ranker_weights)

    @classmethod
    def load(cls, norms: Norms) -> Self:
        with reading_bundled(paths.model(WEIGHTS_FILE)) as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            norm_weights = [float(stored["norms"][name]) for name in FEATURES]
            names = (NgramRanker.name, BagOfWordsRanker.name, PsycholinguisticRanker.name)
            ranker_weights = [float(stored["rankers"][name]) for name in names]
        return cls(RatingsOrEstimates(norms), Ngrams.load(), norm_weights, ranker_weights)

    def score(self, slot: Slot, candidates: Sequence[str]) -> FloatArray:
        return np.asarray(reciprocal_ranks(self.rankers, slot, candidates) @ self._weights)

    def rank(self, slot: Slot, candidates: Sequence[str]) -> list[str]:
        """The same strings, simplest first, whatever order they came in."""
        if not candidates:
            return []
        scored = zip(-self.score(slot, candidates), candidates, strict=True)
        return [candidate for _, candidate in sorted(scored)]
