"""Leans on the sentence model as it writes. Left alone, it copies hard words and long sentences."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from plainer.lexicon.arrays import FloatArray
from plainer.networks.sentence_prompt import Request

_AGAINST_HARD, _AGAINST_STRAY, _FOR_A_STOP = 2.5, 3.0, 1.2
"""In log chance, so a wording that the model finds very unlikely still loses."""
_TELLING = 4
"""Letters. A shorter token begins many words, so it is held back only after the word that it follows now."""


class Steering:
    def __init__(
        self, request: Request, encode: Callable[[str], list[int]], decode: Callable[[list[int]], str]
    ) -> None:
        self._decode, self._split_after, self._stop = decode, request.split_after, encode(".")[0]
        self._pairs = set(pairwise([-1, *encode(" ".join(request.sentence.split()))]))
        self._against = {
            encode(form)[0]: weight
            for words, weight in ((request.hard, _AGAINST_HARD), (request.stray, _AGAINST_STRAY))
            for word in words
            for form in (f" {word}", f" {word.capitalize()}", word.capitalize())
        }
        self._telling = {token for token in self._against if len(decode([token]).strip()) >= _TELLING}

    def leaned(self, chances: FloatArray, written: Sequence[int]) -> FloatArray:
        scores, last = chances.copy(), written[-1] if written else -1
        for token, weight in self._against.items():
            if token in self._telling or (last, token) in self._pairs:
                scores[token] -= weight
        if self._split_after:
            since = self._decode(list(written)).rpartition(". ")[2]
            if len(since.split()) >= self._split_after and not since.endswith("."):
                scores[self._stop] += _FOR_A_STOP
        return scores
