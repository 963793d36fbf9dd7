"""Tells an idiom that is meant figuratively from the same words meant literally."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, quiet_product, unpack_words

WEIGHTS = "idioms.npz"
USUALLY = {False: "(seldom literal)", True: "(often literal)"}
"""These stand in for an idiom that training never met."""


def pooled(states: FloatArray, words: Sequence[int]) -> FloatArray:
    """The idiom's mean state, and its sentence's."""
    return np.concatenate([states[list(words)].mean(axis=0), states.mean(axis=0)])


class IdiomModel:
    def __init__(self, folder: Path) -> None:
        with reading_bundled(folder / WEIGHTS) as path, np.load(path) as stored:
            self._usual = dict(zip(unpack_words(stored["idioms"]), stored["usual"].tolist(), strict=True))
            self._hidden, self._bias, self._output = (
                stored[name].astype(np.float32) for name in ("hidden", "bias", "output")
            )

    def is_figurative(
        self, head: str, is_often_literal: bool, states: FloatArray, words: Sequence[int]
    ) -> bool:
        usual = self._usual.get(head, self._usual[USUALLY[is_often_literal]])
        hidden = (quiet_product(pooled(states, words), self._hidden) + self._bias).clip(0)
        return bool(usual + hidden @ self._output >= 0)
