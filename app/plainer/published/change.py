"""Clausen & Nastase's (2019) classifier: will a simplifier change this word or preserve it?"""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.language.tokens import Sentence
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ratings import Ratings
from plainer.lexicon.wordnet import WordNet
from plainer.networks.odds import sigmoid
from plainer.published.features import PaperFeatures

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

WEIGHTS_FILE = "published-change/svm.json"
_SLOPE = 2
"""A squared-hinge SVM's margin estimates 2p - 1, and at this slope a logistic curve agrees near 0."""


class Svm(NamedTuple):
    """What scikit-learn's imputer, StandardScaler and LinearSVC learned, a value for each feature."""

    medians: FloatArray
    means: FloatArray
    scales: FloatArray
    weights: FloatArray
    intercept: FloatArray

    def margins(self, features: FloatArray) -> FloatArray:
        filled = np.where(np.isnan(features), self.medians, features)
        return np.asarray((filled - self.means) / self.scales @ self.weights + self.intercept)


class PublishedChange:
    def __init__(self, ratings: Ratings, features: PaperFeatures, svm: Svm) -> None:
        self._margins = lru_cache(maxsize=10_000)(
            lambda sentence: svm.margins(features.of(sentence, ratings))
        )

    @classmethod
    def load(cls, norms: Ratings, wordnet: WordNet, vectors: "KeyedVectors") -> Self:
        with reading_bundled(paths.model(WEIGHTS_FILE)) as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            svm = Svm(*(np.array(stored[name], dtype=float) for name in Svm._fields))
        return cls(norms, PaperFeatures(wordnet, vectors), svm)

    def predict(self, sentences: Sequence[Sentence]) -> FloatArray:
        """From 0 to 1 for each content word in order; 0.5 or more is the SVM's "changed"."""
        margins = [self._margins(sentence.moved(-sentence.start)) for sentence in sentences]
        return sigmoid(_SLOPE * np.concatenate([[], *margins]))
