"""What a word that no list holds may have been meant for, and whether it is a slip at all."""

import math
import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from plainer.advice.spelling.slips import EASY, slip_cost
from plainer.lexicon.ngrams import Ngrams
from plainer.lexicon.norms import Norms
from plainer.lexicon.word_list import WordList
from plainer.lexicon.wordnet import WordNet

_LONGEST = 30
_COMPARED = 120
_ZIPF_PER_SLIP = 4.0
"""A whole slip is as unlikely as a word that is 10,000 times rarer."""
_FUNCTION_ZIPF, _COMMON_ZIPF, _FAMILIAR_ZIPF = 5.6, 4.3, 3.0
_LOST_SPACE = 1.0
_MOST_SLIP_ZIPF = 3.6
_SLIP_SHARE = 1.3
"""In Zipf units. Even a favourite misspelling is under a twentieth as frequent as the word."""
_PREFIX = re.compile(
    "anti|bio|co|cyber|de|eco|geo|hyper|inter|mega|micro|mini|mis|multi|nano|neuro|non|out|over|post|pre|re"
    "|semi|sub|super|ultra|un|under"
)
_SUFFIX = re.compile("(?:able|esque|ish|less|like|ness|wide)$")
_UNSAYABLE = re.compile(r"[^aeiouy']{5}(?<!ngths)|(.)\1\1")


class Correction(NamedTuple):
    text: str
    cost: float
    zipf: float

    @property
    def score(self) -> float:
        return self.zipf - _ZIPF_PER_SLIP * self.cost


class Corrector:
    def __init__(self, words: WordList, norms: Norms, wordnet: WordNet) -> None:
        self._words, self._norms, self._wordnet = words, norms, wordnet
        self.near = lru_cache(maxsize=5000)(self._near)

    def is_slip(self, key: str) -> bool:
        """Of an unlisted or obscure word. One that is like no common word is most often a rare term."""
        if len(key) > _LONGEST or not key.isascii():
            return False
        if any(self._wordnet.has(key, pos) for pos in ("noun", "verb", "adjective", "adverb")):
            return False
        near = self.near(key)
        if self._words.standing(key) == "obscure":
            near = tuple(each for each in near if each.cost < _LOST_SPACE and each.zipf >= _COMMON_ZIPF)
        elif not near:
            return len(key) > 5 and bool(_UNSAYABLE.search(key))
        if key in self._norms:
            # People do write it, so it is a slip only of a word that is much more frequent and very like it.
            zipf = self._norms.of(key).zipf
            near = tuple(
                each
                for each in near
                if (zipf < _MOST_SLIP_ZIPF and each.zipf - zipf > _SLIP_SHARE * max(1, each.cost))
                or each.text.replace("'", "").replace("a ", "a") == key
            )
        if self._is_coined(key):
            near = tuple(each for each in near if each.cost < _LOST_SPACE)
        return any(each.cost <= 1.4 or each.zipf >= _FAMILIAR_ZIPF for each in near)

    def is_slip_and_no_name(self, key: str) -> bool:
        """Of an unlisted word that opens a sentence, where its capital tells nothing."""
        if len(key) > _LONGEST or not key.isascii():
            return False
        limit = _LOST_SPACE - 0.1 if len(key) > 7 else EASY
        is_likely = any(each.cost <= limit and each.zipf >= _COMMON_ZIPF for each in self.near(key))
        return is_likely and self.is_slip(key)

    def ranked(self, key: str, before: str, after: str) -> list[str]:
        """Best first, between these two words."""
        near = self.near(key) if len(key) <= _LONGEST else ()
        scores = {each.text: each.score + self._fit(each.text, before, after) for each in near}
        best = max(scores.values(), default=0.0)
        return [text for text in sorted(scores, key=lambda text: -scores[text]) if scores[text] > best - 3]

    @cached_property
    def _ngrams(self) -> Ngrams:
        return Ngrams.load()

    def _fit(self, text: str, before: str, after: str) -> float:
        """Half the pointwise mutual information with each neighbour, where the pair is listed."""
        words, fit = text.split(), 0.0
        for first, second in ((before, words[0]), (words[-1], after)):
            if first and second:
                pair, left, right, total = self._ngrams.counts([f"{first} {second}", first, second, "the"])
                if pair and left and right:
                    fit += math.log10(pair * total * 44 / (left * right)) / 2
        return fit

    def _near(self, key: str) -> tuple[Correction, ...]:
        reach = 1.4 if len(key) < 6 else 1.7 if len(key) < 8 else 2.0
        costs = {word: slip_cost(word, key) for word in self._words.with_like_letters(key, _COMPARED)}
        near = [Correction(word, cost, self._zipf(word)) for word, cost in costs.items() if 0 < cost <= reach]
        for first, second in self._halves(key):
            rarer, commoner = sorted(map(self._zipf, (first, second)))
            if commoner >= _FUNCTION_ZIPF and rarer >= (_FUNCTION_ZIPF if len(key) < 4 else _COMMON_ZIPF):
                near.append(Correction(f"{first} {second}", _LOST_SPACE, rarer - 0.5))
        return tuple(near)

    def _halves(self, key: str) -> list[tuple[str, str]]:
        def is_word(half: str) -> bool:
            is_short = len(half) < 3 and self._zipf(half) < _FUNCTION_ZIPF
            return not is_short and (len(half) > 1 or half in "ai") and self._is_listed(half)

        halves = ((key[:at], key[at:]) for at in range(1, len(key) - 1))
        return [(first, second) for first, second in halves if is_word(first) and is_word(second)]

    def _is_coined(self, key: str) -> bool:
        """Such as "unfollowable" and "crowdsurfing", which English makes freely."""
        stems = [key[at:] for at in range(2, 6) if _PREFIX.fullmatch(key, 0, at)]
        stems += [_SUFFIX.sub(ending, key) for ending in ("", "e") if _SUFFIX.search(key)]
        return any(len(stem) > 3 and self._is_listed(stem) for stem in stems) or any(
            all(
                len(half) > 2 and _FAMILIAR_ZIPF <= self._zipf(half) < _FUNCTION_ZIPF + 0.5 for half in halves
            )
            for halves in self._halves(key)
        )

    def _is_listed(self, key: str) -> bool:
        return self._words.standing(key) in ("word", "us", "uk")

    def _zipf(self, word: str) -> float:
        # The norms divide a contraction in two.
        return _FUNCTION_ZIPF if "'" in word and word not in self._norms else self._norms.of(word).zipf
