"""How often people have written one word in place of another."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.table import Table, pack_table

PURPOSES = ("simplifying", "metaphor", "paraphrase")
"""What they had been asked for."""

Pair = tuple[str, str, str]
"""A part of speech, the original's lemma, and the substitute's."""


class Precedents:
    def __init__(self, packed: NDArray[np.uint8]) -> None:
        self._packed, self._table = packed, Table(packed)
        self._row = lru_cache(maxsize=4000)(lambda key: json.loads(self._table.get(key) or "{}"))

    @classmethod
    def of(cls, weights: Mapping[Pair, FloatArray]) -> Self:
        """For each purpose, the sum over sentences of a substitute's votes as a share of the favourite's."""
        rows: dict[str, dict[str, object]] = defaultdict(dict)
        for (pos, original, substitute), row in sorted(weights.items()):
            shares = [round(share, 3) for share in row.tolist()]
            rows[f"for {pos} {original}"][substitute] = shares
            rows[f"as {pos} {substitute}"][original] = round(sum(shares), 3)
        return cls(pack_table({key: json.dumps(row, separators=(",", ":")) for key, row in rows.items()}))

    @classmethod
    def load(cls, path: Path) -> Self:
        with reading_bundled(path), np.load(path) as stored:
            return cls(stored["table"])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, table=self._packed)

    def substitutes(self, lemma: str, pos: str) -> Mapping[str, FloatArray]:
        return {word: np.array(row, np.float32) for word, row in self._row(f"for {pos} {lemma}").items()}

    def originals(self, lemma: str, pos: str) -> Mapping[str, float]:
        """The words that `lemma` has stood in for."""
        found: dict[str, float] = self._row(f"as {pos} {lemma}")
        return found

    def popularity(self, lemma: str, pos: str) -> int:
        """How many different words it has stood in for."""
        return len(self.originals(lemma, pos))
