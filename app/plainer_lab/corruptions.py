"""Spoils a faithful rewrite in one known way, to train and measure the comparison of facts."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from plainer.advice.facts.likeness import Likeness
from plainer.language.parser import Parser
from plainer.language.tokens import Token
from plainer_lab.corpora.pairs import Pair, read_pairs

_BY_PATTERN = {
    "A negation lost": ((r" not\b| never\b", ""),),
    "A negation added": ((r"\b(is|are|was|were|will|must|should)\b(?! not| never)", r"\1 not"),),
    "A hedge lost": ((r"\b(may|might|could)\b(?! not)", "will"), (r" (probably|maybe|perhaps)\b", "")),
    "A hedge added": ((r"\bwill\b", "may"),),
    "A duty changed": ((r"\bmust\b", "can"), (r"\bshould\b", "must")),
    "A condition changed": (
        (r"\bunless\b", "if"),
        (r"(?<!as )(?<!even )\bif\b", "because"),
        (r"\buntil\b", "after"),
    ),
    "A bound changed": (
        (r"\bat least\b", "at most"),
        (r"\bmore than(?= \W?\d)", "less than"),
        (r"\b(up to|about|nearly) (?=\W?\d)", ""),
    ),
    "A number changed": ((r"\b(\d+)\b", r"\g<1>0"),),
    "A person changed": ((r"\bI\b", "you"), (r"\b[Ww]e\b", "they")),
    "A speaker lost": ((r"^[\w' ]{1,30} (says?|said|thinks?|warns?|claims?) (that )?", ""),),
}
_EVERYWHERE = ("A person changed",)


class Spoilt(NamedTuple):
    kind: str
    rewrite: str
    words: str = ""
    """Those that were put in, or taken out."""


def halves() -> tuple[list[Pair], list[Pair]]:
    """The pairs that rules and weights are made from, and those that are kept back to measure them."""
    pairs = read_pairs()
    return pairs[::2], pairs[1::2]


class Spoiler:
    def __init__(self, pairs: Sequence[Pair], parser: Parser, likeness: Likeness) -> None:
        self._parser, self._likeness, self._random = parser, likeness, random.Random(0)
        self._sentences: list[str] = []
        self._by_tag: dict[str, list[str]] = {}
        for pair in pairs:
            for sentence in parser.parse(pair.rewrite):
                self._sentences.append(pair.rewrite[sentence.start : sentence.end])
                for token in sentence.tokens:
                    self._by_tag.setdefault(token.tag, []).append(token.key)

    def in_wording(self, pair: Pair) -> Iterator[Spoilt]:
        for kind, changes in _BY_PATTERN.items():
            count = kind not in _EVERYWHERE
            spoilt = (re.sub(pattern, words, pair.rewrite, count=count) for pattern, words in changes)
            if rewrite := next((each for each in spoilt if each != pair.rewrite), None):
                yield Spoilt(kind, rewrite[0].upper() + rewrite[1:])

    def in_content(self, pair: Pair) -> Iterator[Spoilt]:
        ways: tuple[Callable[[Pair], Spoilt | None], ...] = (self._dropped, self._added, self._swapped)
        return filter(None, (way(pair) for way in ways))

    def _dropped(self, pair: Pair) -> Spoilt | None:
        """A sentence of the rewrite, or else its last clause."""
        text, sentences = pair.rewrite, self._parser.parse(pair.rewrite)
        if len(sentences) > 1:
            gone = self._random.choice(sentences)
            rest = " ".join(text[each.start : each.end] for each in sentences if each is not gone)
            return Spoilt("A clause lost", rest, text[gone.start : gone.end])
        joints = list(re.finditer(r",? (?:because|but|when|after|while|which|who|so) ", text))
        start = joints[-1].start() if joints else 0
        return Spoilt("A clause lost", f"{text[:start]}.", text[start:]) if start else None

    def _added(self, pair: Pair) -> Spoilt:
        sentence = self._random.choice(self._sentences)
        return Spoilt("A sentence added", f"{pair.rewrite} {sentence}", sentence)

    def _swapped(self, pair: Pair) -> Spoilt | None:
        """A word that the rewrite kept gives way to any of its class, or to one on the same subject."""
        kept = set(re.findall(r"\w+", pair.request.sentence))
        tokens = [token for each in self._parser.parse(pair.rewrite) for token in each.tokens]
        words = [each for each in tokens if each.is_content and each.pos != "adverb" and each.text in kept]
        words = [each for each in words if each.text.islower() and pair.rewrite.count(each.text) == 1]
        if not words:
            return None
        token = self._random.choice(words)
        word = self._stranger(token)
        rewrite = pair.rewrite[: token.start] + word + pair.rewrite[token.end :]
        return Spoilt("A word swapped", rewrite, word) if word != token.key else None

    def _stranger(self, token: Token) -> str:
        words = self._random.choices(self._by_tag[token.tag], k=self._random.choice((1, 12)))
        vectors = self._likeness.space.meaning.of([token.key, *words])
        return words[int((vectors[1:] @ vectors[0]).argmax())]
