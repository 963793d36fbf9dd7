"""Scores an article's words, doing each sentence's share of the work once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from plainer.advice.marks.change import ChangeModel
from plainer.advice.marks.complexity import Complexity
from plainer.advice.marks.features import SentenceWords, article_features, sentence_words
from plainer.advice.marks.scored import ScoredArticle
from plainer.advice.marks.units import Unit, find_units
from plainer.article.edits import Span
from plainer.language.english import Tally, tally_words
from plainer.language.parser import Parser
from plainer.language.quotations import find_quotations
from plainer.language.recent import RecentResults
from plainer.language.tokens import Sentence
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms


class _ScoredSentence(NamedTuple):
    words: SentenceWords
    metaphor: FloatArray
    complexity: FloatArray
    units: list[Unit]


class Scorer:
    def __init__(self, parser: Parser, norms: Norms, change: ChangeModel) -> None:
        self._parser, self._norms, self._change = parser, norms, change
        self._complexity = Complexity()
        self._tallies = RecentResults(
            lambda sentences: [tally_words(sentence, norms) for sentence in sentences]
        )
        self._sentences = RecentResults(self._score_sentences)

    def tally(self, text: str, spans: Sequence[Span]) -> Tally:
        tallies = self._tallies.of([text[start:end] for start, end in spans])
        return Tally(sum(tally.english for tally in tallies), sum(tally.other for tally in tallies))

    def prepare(self, text: str, spans: Sequence[Span]) -> list[_ScoredSentence]:
        self._sentences.make_room(len(self._parser.spans(text)))
        return self._sentences.of([text[start:end] for start, end in spans])

    def score(self, text: str, spans: Sequence[Span]) -> ScoredArticle:
        """`spans` are sentences of `text`, and stand for the whole article."""
        scored = self.prepare(text, spans)
        sentences = [sentence.words for sentence in scored]
        quotations = find_quotations(text)
        features = article_features(spans, sentences, quotations)
        change = self._change.predict(
            lambda: [words.sentence.moved(span.start) for span, words in zip(spans, sentences, strict=True)],
            features,
        )
        offsets: list[int] = []
        units = []
        for span, sentence in zip(spans, scored, strict=True):
            units += [(span.start, len(offsets), unit) for unit in sentence.units]
            offsets += [span.start] * len(sentence.words.words)
        metaphor = np.concatenate([sentence.metaphor for sentence in scored])
        complexity, hardness = np.concatenate([sentence.complexity for sentence in scored]).T
        words = [word for sentence in sentences for word in sentence.words]
        norms = [of for sentence in sentences for of in sentence.norms]
        return ScoredArticle(
            text, words, offsets, norms, features, metaphor, complexity, hardness, change, units, quotations
        )

    def _words_and_units(self, sentence: Sentence) -> tuple[SentenceWords, list[Unit]]:
        return sentence_words(sentence, self._norms), find_units(sentence, self._parser.senses)

    def _score_sentences(self, texts: list[str]) -> list[_ScoredSentence]:
        sentences, units = zip(*self._parser.read_then(texts, self._words_and_units), strict=True)
        complexity = self._complexity.predict(np.concatenate([sentence.features for sentence in sentences]))
        shares = np.split(complexity, np.cumsum([len(sentence.words) for sentence in sentences])[:-1])
        return [
            _ScoredSentence(
                words,
                np.array([word.metaphor for word in words.words]),
                share,
                [] if tally.is_foreign else own,
            )
            for words, own, share, tally in zip(
                sentences, units, shares, self._tallies.of(texts), strict=True
            )
        ]
