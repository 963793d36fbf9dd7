"""The tagger: one small encoder that reads a sentence and scores each of its words."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.networks.runtime import open_session

PIECES_PER_WORD = 5
WORDS_PER_PASS = 100
"""With `PIECES_PER_WORD`, this keeps a pass within the encoder's 512 positions."""


def lay_out(
    words: Sequence[Sequence[int]], features: FloatArray, first: int, last: int
) -> tuple[IntArray, FloatArray, IntArray]:
    """Piece ids, a row of `features` for each piece, and the position of each word's first piece."""
    counts = np.array([len(word) for word in words])
    ids = np.array([first, *(piece for word in words for piece in word), last], dtype=np.int64)
    rows = np.zeros((len(ids), features.shape[1]), dtype=np.float32)
    rows[1:-1] = np.repeat(features, counts, axis=0)
    return ids, rows, (np.cumsum(counts) - counts + 1).astype(np.int64)


class Pieces:
    """Turns words into the encoder's input."""

    def __init__(self, path: Path) -> None:
        with reading_bundled(path):
            self._tokenizer = Tokenizer.from_file(str(path))
        self._first, self._last, self._unknown = self._tokenizer.encode(
            "[CLS] [SEP] [UNK]", add_special_tokens=False
        ).ids
        self._of_word = lru_cache(maxsize=50_000)(self._split)

    def encode(self, keys: Sequence[str], features: FloatArray) -> tuple[IntArray, FloatArray, IntArray]:
        return lay_out([self._of_word(key) for key in keys], features, self._first, self._last)

    def _split(self, key: str) -> list[int]:
        readable = key[:100].encode(errors="ignore").decode()  # A lone surrogate would raise.
        ids: list[int] = self._tokenizer.encode(readable, add_special_tokens=False).ids
        # Keep the ending of a long word, since it shows the part of speech.
        kept = ids if len(ids) <= PIECES_PER_WORD else ids[: PIECES_PER_WORD - 1] + ids[-1:]
        return kept or [self._unknown]


class Tagger:
    def __init__(self, folder: Path) -> None:
        with reading_bundled(folder / "tags.json") as path:
            self.tags: list[str] = json.loads(path.read_text(encoding="utf-8"))["tags"]
        self._pieces = Pieces(folder / "tokenizer.json")
        self._session = open_session(folder / "tagger.onnx")

    def read(self, keys: Sequence[str], features: FloatArray) -> tuple[FloatArray, FloatArray, FloatArray]:
        """For each word: the probability of each of `tags`, its scores, and the encoder's states.

        Sentences are never batched: int8 scales would make a result depend on what shares its batch.
        """
        passes = []
        for words in np.array_split(np.arange(len(keys)), -(-len(keys) // WORDS_PER_PASS)):
            ids, rows, firsts = self._pieces.encode([keys[word] for word in words], features[words])
            passes.append(self._session.run(None, {"ids": ids, "features": rows, "firsts": firsts}))
        tags, scores, states = (np.concatenate(outputs) for outputs in zip(*passes, strict=True))
        return tags, scores, states
