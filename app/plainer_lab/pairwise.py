"""A ranking SVM (Joachims 2006): a linear classifier on the differences between candidates."""

from collections.abc import Sequence

import numpy as np
from sklearn.svm import LinearSVC

from plainer.lexicon.arrays import FloatArray


def fit_pairwise(features: Sequence[FloatArray], ranks: Sequence[FloatArray], c: float = 1.0) -> FloatArray:
    """Weights that score a context's rows of `features` higher the lower their `ranks`."""
    differences = []
    for rows, order in zip(features, ranks, strict=True):
        better, worse = np.nonzero(np.less.outer(order, order))
        differences.append(rows[better] - rows[worse])
    pairs = np.concatenate(differences)
    # With no intercept a pair means the same either way round, so flipping half makes two classes.
    signs = np.resize([1, -1], len(pairs))
    svm = LinearSVC(C=c, fit_intercept=False, dual=False).fit(pairs * signs[:, None], signs)
    return np.asarray(svm.coef_[0])
