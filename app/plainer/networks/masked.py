"""A masked language model, asked which words could fill a gap."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.networks.runtime import open_session

MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
MOST_PIECES = 40
"""On each side of the gap, and in it."""
NEVER = -30.0


class Guesses(NamedTuple):
    """Log-probabilities, in the order of `MaskedModel.words`."""

    paired: FloatArray
    """For the gap, having first read the sentence whole (Qiang et al. 2020)."""
    unmasked: FloatArray
    """For the place where the original still stands."""
    alone: FloatArray
    """For the gap, never having seen the original."""


class MaskedModel:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        self._session = open_session(folder / MODEL_FILE, threads)
        with reading_bundled(folder / TOKENIZER_FILE) as path:
            self._tokenizer = Tokenizer.from_file(str(path))
        # An article may contain "<mask>", which is only text.
        self._tokenizer.encode_special_tokens = True
        pieces = self._tokenizer.get_vocab()
        self._specials = [pieces[name] for name in ("<s>", "</s>", "<mask>")]
        self.words = sorted(piece[1:] for piece in pieces if re.fullmatch("Ġ[a-z]+", piece))
        """Whole lower-case words, and the openings of longer ones."""
        self._rows = {word: row for row, word in enumerate(self.words)}
        self._lower = np.array([pieces[f"Ġ{word}"] for word in self.words])
        self._capital = np.array(
            [pieces.get(f"Ġ{word.capitalize()}", pieces[f"Ġ{word}"]) for word in self.words]
        )

    def row_of(self, word: str) -> tuple[int | None, bool]:
        """The row of the piece that opens `word`, and whether that piece is all of it."""
        if word in self._rows:
            return self._rows[word], True
        return self._rows.get(
            self._tokenizer.encode(f" {word}", add_special_tokens=False).tokens[0][1:]
        ), False

    def guess(self, before: str, original: str, after: str) -> Guesses:
        """`before` has no space at its end; `after` starts with one unless it starts with punctuation."""
        start, stop, mask = self._specials
        left = self._pieces(f" {before}" if before else "")[-MOST_PIECES:]
        right = self._pieces(after)[:MOST_PIECES]
        whole = [start, *left, *self._pieces(f" {original}")[:MOST_PIECES], *right, stop]
        gapped = [*left, mask, *right, stop]
        paired, unmasked = self._run([*whole, stop, *gapped], [len(whole) + 1 + len(left), 1 + len(left)])
        (alone,) = self._run([start, *gapped], [1 + len(left)])
        return Guesses(paired, unmasked, alone)

    def _pieces(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _run(self, ids: list[int], places: list[int]) -> FloatArray:
        feed: dict[str, IntArray] = {"ids": np.array(ids, np.int64), "places": np.array(places, np.int64)}
        (scores,) = self._session.run(None, feed)
        return np.asarray(np.maximum(scores[:, self._lower], scores[:, self._capital]).clip(NEVER))
