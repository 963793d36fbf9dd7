"""Places in a ranking. scipy has this too, but takes most of a second to import."""

import numpy as np

from plainer.lexicon.arrays import FloatArray, IntArray


def places(scores: FloatArray) -> IntArray:
    """From 1, for the highest score. Those that tie share the best of their places."""
    return np.asarray(1 + np.less.outer(scores, scores).sum(axis=1))


def ranks(scores: FloatArray) -> FloatArray:
    """As `places`, but those that tie share the mean of theirs."""
    return np.asarray(places(scores) + (np.equal.outer(scores, scores).sum(axis=1) - 1) / 2)
