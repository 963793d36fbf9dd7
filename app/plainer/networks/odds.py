"""Chances and log-odds."""

import numpy as np

from plainer.lexicon.arrays import FloatArray


def logit(chance: FloatArray) -> FloatArray:
    bounded = np.clip(chance, 1e-4, 1 - 1e-4)
    return np.asarray(np.log(bounded / (1 - bounded)))


def sigmoid(log_odds: FloatArray) -> FloatArray:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def log_softmax(scores: FloatArray) -> FloatArray:
    return np.asarray(scores - np.logaddexp.reduce(scores))
