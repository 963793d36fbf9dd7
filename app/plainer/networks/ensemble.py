"""A few small networks over named columns, whose scores are averaged."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, pack_words, unpack_words

MOST_DEVIATIONS = 6


class Network(NamedTuple):
    """The weights and biases have a first axis with one entry for each member."""

    names: list[str]
    mean: FloatArray
    spread: FloatArray
    first: FloatArray
    first_bias: FloatArray
    second: FloatArray
    second_bias: FloatArray
    last: FloatArray

    @classmethod
    def load(cls, path: Path) -> Self:
        with reading_bundled(path), np.load(path) as stored:
            return cls(unpack_words(stored["names"]), *(stored[name] for name in cls._fields[1:]))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, allow_pickle=False, **self._asdict() | {"names": pack_words(self.names)})

    def predict(self, columns: Mapping[str, FloatArray]) -> FloatArray:
        rows = (np.column_stack([columns[name] for name in self.names]) - self.mean) / self.spread
        rows = rows.clip(-MOST_DEVIATIONS, MOST_DEVIATIONS).astype(np.float32)
        hidden = _activate(_activate(rows @ self.first + self.first_bias) @ self.second + self.second_bias)
        return np.asarray((hidden @ self.last).mean(axis=0)[:, 0])


def _activate(values: FloatArray) -> FloatArray:
    """SiLU, in a form that cannot overflow."""
    return np.asarray(values * (1 + np.tanh(values / 2)) / 2)
