"""A model that says whether one text follows from another."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import IntArray
from plainer.networks.runtime import open_session

MOST_PIECES = 384
"""In the two texts together. The longer is cut short."""
_EXACT, _FARTHEST = 128, 511
"""Distances beyond the first share buckets, which widen up to the second."""
_SPECIAL = re.compile(r"\[(?=[A-Z]+\])|[\ud800-\udfff]")


class Verdict(NamedTuple):
    """Chances that add up to 1."""

    contradicts: float
    entails: float
    neither: float


class EntailmentModel:
    def __init__(self, graph: Path, tokenizer: Path, threads: int = 2) -> None:
        self._session = open_session(graph, threads)
        with reading_bundled(tokenizer) as path:
            self._tokenizer = Tokenizer.from_file(str(path))
        self._tokenizer.enable_truncation(MOST_PIECES)
        self.judge = lru_cache(maxsize=4000)(self._judge)

    def _judge(self, premise: str, hypothesis: str) -> Verdict:
        # An article may contain "[SEP]", which is only text, or half a character, which the library refuses.
        first, second = (" ".join(_SPECIAL.sub(" ", text).split()) for text in (premise, hypothesis))
        ids = np.array(self._tokenizer.encode(first, second).ids, dtype=np.int64)
        buckets, places = np.unique(_buckets(np.arange(1 - len(ids), len(ids))), return_inverse=True)
        order = np.arange(len(ids))
        distances = places[order[:, None] - order + len(ids) - 1].astype(np.int64)
        (chances,) = self._session.run(None, {"ids": ids, "buckets": buckets, "distances": distances})
        return Verdict(*chances[0].tolist())


def _buckets(distances: IntArray) -> IntArray:
    far = np.maximum(np.abs(distances), _EXACT)
    widened = np.ceil(np.log(far / _EXACT) / np.log(_FARTHEST / _EXACT) * (_EXACT - 1)) + _EXACT
    buckets = np.where(far > _EXACT, np.sign(distances) * widened, distances)
    return np.asarray(buckets + 2 * _EXACT, dtype=np.int64)
