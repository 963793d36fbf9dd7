"""Turns text into tagged and parsed sentences, and remembers each by its text."""

import os
import re
from bisect import bisect_right
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Self

import numpy as np

from plainer import paths
from plainer.article.edits import Span
from plainer.errors import InputError
from plainer.language.lemmas import lemma_of
from plainer.language.metaphor import Metaphor
from plainer.language.recent import RecentResults
from plainer.language.sentences import find_sentences
from plainer.language.slot import Slot
from plainer.language.tagger_input import TaggerInput, tagger_input
from plainer.language.tokens import PartOfSpeech, Scores, Sentence, Token
from plainer.language.words import find_words, is_address, key_of
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms
from plainer.networks.dependencies import DependencyParser
from plainer.networks.tagger import Tagger

AUXILIARY = "/AUX"
_PARTS: dict[str, PartOfSpeech] = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
_NO_SCORES = Scores(*[0.0] * len(Scores._fields))
_INNER_CAPITAL = re.compile("[a-z]{1,2}[A-Z]")  # As in iPhone and mRNA.
_SURELY_A_NAME = 0.9
_THREADS = min(4, os.cpu_count() or 1)


class Parser:
    def __init__(self, tagger: Tagger, norms: Norms) -> None:
        self._tagger = tagger
        self._dependencies = DependencyParser(paths.model("parse"))
        self._metaphor = Metaphor()
        self._norms = norms
        self._name_tags = np.array([tag.startswith("NNP") for tag in tagger.tags])
        self._tagged = RecentResults(self._tag_all)
        self.spans = lru_cache(maxsize=2)(self._find_spans)

    @classmethod
    def load(cls, norms: Norms) -> Self:
        return cls(Tagger(paths.model("tagger")), norms)

    def parse(self, text: str) -> list[Sentence]:
        spans = self.spans(text)
        sentences = self.read([text[start:end] for start, end in spans])
        return [sentence.moved(span.start) for span, sentence in zip(spans, sentences, strict=True)]

    def read(self, sentences: Sequence[str]) -> list[Sentence]:
        """Each string as one sentence that starts at 0. Only those not seen lately are tagged."""
        return self._tagged.of(sentences)

    def slot(self, text: str, start: int, end: int) -> Slot:
        """The span in its sentence, less any space at its ends. A span over several sentences joins them."""
        if not 0 <= start < end <= len(text):
            raise InputError(
                f"The span {start}:{end} is empty or lies outside the text of {len(text)} characters."
            )
        chosen = text[start:end]
        start, end = start + len(chosen) - len(chosen.lstrip()), start + len(chosen.rstrip())
        around = self._sentences_around(text, start, end)
        sentence = self.read([text[around.start : around.end]])[0].moved(around.start)
        tokens = tuple(token for token in sentence.tokens if token.end > start and token.start < end)
        if not tokens:
            raise InputError("The selection holds no word. Select a word or phrase.")
        before = tuple(token for token in sentence.tokens if token.end <= start)
        return Slot(text, start, end, sentence, before, tokens, sentence.tokens[len(before) + len(tokens) :])

    def _find_spans(self, text: str) -> list[Span]:
        spans = find_sentences(text)
        self._tagged.make_room(len(spans))
        return spans

    def _sentences_around(self, text: str, start: int, end: int) -> Span:
        if start >= end:
            return Span(start, start)
        spans = self.spans(text)
        first, last = (bisect_right(spans, at, key=lambda span: span.start) - 1 for at in (start, end - 1))
        return Span(spans[first].start, spans[last].end)

    def _tag_all(self, sentences: list[str]) -> list[Sentence]:
        # onnxruntime releases the GIL, and a sentence is too small to share between threads.
        with ThreadPoolExecutor(min(_THREADS, len(sentences))) as pool:
            return list(pool.map(self._tag, sentences))

    def _tag(self, text: str) -> Sentence:
        spans = find_words(text)
        words = [text[start:end] for start, end in spans]
        tokens = [
            Token(*span, word, key_of(word), "NFP", "other", word, _NO_SCORES)
            for span, word in zip(spans, words, strict=True)
        ]
        given = tagger_input(words, self._norms)
        if given.keys:
            chances, scores, states = self._tagger.read(given.keys, given.features)
            heads, relations = self._dependencies.parse(states)
            root = given.positions[relations.index("root")]
            tokens = [token._replace(head=root, relation="punct") for token in tokens]
            tags = self._choose_tags(given, chances)
            for index, (position, row) in enumerate(zip(given.positions, scores.tolist(), strict=True)):
                is_name = given.telling_capitals[index] and not self._is_shouted(words[position])
                token = tokens[position]._replace(
                    head=given.positions[heads[index]], relation=relations[index]
                )
                tokens[position] = _tagged(token, tags[index], Scores(*row), is_name)
            content = [at for at, token in enumerate(tokens) if token.is_content]
            for at, score in zip(content, self._metaphor.predict(tokens).tolist(), strict=True):
                tokens[at] = tokens[at]._replace(metaphor=score)
        return Sentence(0, len(text), tuple(tokens), given.is_title_case)

    def _choose_tags(self, given: TaggerInput, chances: FloatArray) -> list[str]:
        """The likeliest tags, but a dictionary word is no name unless it has a capital that says so."""
        name_chance = chances[:, self._name_tags].sum(axis=1)
        has_capital = given.features[:, 1:3].any(axis=1)
        in_dictionary = np.array([not self._norms.of(key).age_is_estimate for key in given.keys])
        common = in_dictionary & (name_chance < _SURELY_A_NAME if given.is_title_case else ~has_capital)
        allowed = np.where(np.outer(common, self._name_tags), 0, chances)
        return [self._tagger.tags[best] for best in allowed.argmax(axis=1)]

    def _is_shouted(self, word: str) -> bool:
        return len(word) > 4 and word.isupper() and not self._norms.of(key_of(word)).age_is_estimate


def _tagged(token: Token, label: str, scores: Scores, has_name_capital: bool) -> Token:
    tag = "ADD" if is_address(token.text) else label.removesuffix(AUXILIARY)
    pos = _PARTS.get(tag[:2], "other")
    is_latin_word = token.key.isascii() and token.key.replace("-", "").replace("'", "").isalpha()
    if tag.startswith("NNP") or ((has_name_capital or _INNER_CAPITAL.match(token.text)) and pos != "other"):
        pos = "name"
    elif label.endswith(AUXILIARY) or not is_latin_word or token.key[0] == "'" or token.key == "n't":
        pos = "other"
    return token._replace(tag=tag, pos=pos, lemma=lemma_of(token.key, tag), scores=scores)
