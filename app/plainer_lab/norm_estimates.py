"""Estimates a norm for unrated words from vectors and frequency (Clausen & Nastase 2019, section 5)."""

import re
from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.lexicon.vectors import load_vectors

_AFFIX = re.compile(
    "^(?:un|non|re|over|under|mis|dis|pre|anti)(?=.{4})|(?:ly|ness|ment|less|ful|able|ers?|ing|ed|s)$"
)


class Estimator:
    """Boosted trees on a word's counts, its shape, its stem's rating and a ridge regression on its vector."""

    def __init__(self, words: Sequence[str], counts: Sequence[FloatArray]) -> None:
        vectors = load_vectors()
        self._has_vector = np.array([word in vectors for word in words])
        self._vectors = np.zeros((len(words), vectors.vector_size), dtype=np.float32)
        self._vectors[self._has_vector] = vectors[[word for word in words if word in vectors]]
        rows = {word: row for row, word in enumerate(words)}
        stems = [_AFFIX.sub("", word, count=1) for word in words]
        self._stems = np.array(
            [
                -1 if stem == word else rows.get(stem, rows.get(f"{stem}e", -1))
                for word, stem in zip(words, stems, strict=True)
            ]
        )
        shape = np.array([(len(word), len(re.findall("[aeiouy]+", word))) for word in words], dtype=float)
        self._evidence = [*counts, *shape.T, self._of_stem(counts[0])]

    def add_evidence(self, column: FloatArray) -> None:
        """Let later estimates use a norm that is already complete."""
        self._evidence.append(column)

    def estimate(self, ratings: FloatArray) -> tuple[FloatArray, float]:
        """An estimate for every word, and its correlation with a held-out tenth of the ratings."""
        rated = np.random.default_rng(0).permutation(np.flatnonzero(np.isfinite(ratings)))
        held_out, rest = np.split(rated, [len(rated) // 10])
        correlation = np.corrcoef(self._fit(ratings, rest)[held_out], ratings[held_out])[0, 1]
        return self._fit(ratings, rated), float(correlation)

    def _fit(self, ratings: FloatArray, train: IntArray) -> FloatArray:
        seen = np.full(len(ratings), np.nan)
        seen[train] = ratings[train]
        linear = np.column_stack([self._vectors, self._evidence[0] / 10])
        rows = train[self._has_vector[train]]
        from_vector = np.where(
            self._has_vector, Ridge().fit(linear[rows], seen[rows]).predict(linear), np.nan
        )
        from_vector[rows] = cross_val_predict(Ridge(), linear[rows], seen[rows], cv=KFold(5))
        features = np.column_stack([*self._evidence, from_vector, self._of_stem(seen)])
        trees = HistGradientBoostingRegressor(max_iter=120, min_samples_leaf=30, random_state=0)
        estimates = trees.fit(features[train], seen[train]).predict(features)
        return np.asarray(np.clip(estimates, np.nanmin(seen), np.nanmax(seen)))

    def _of_stem(self, column: FloatArray) -> FloatArray:
        return np.where(self._stems >= 0, column[self._stems], np.nan)
