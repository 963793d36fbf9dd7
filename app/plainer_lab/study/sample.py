"""The words that the study is about, and their features."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plainer.language.tokens import Sentence, Token
from plainer.lexicon.arrays import BoolArray, FloatArray, IntArray
from plainer.lexicon.ratings import Ratings
from plainer.published.features import RATED, PaperFeatures, rated_features
from plainer.workbench import Workbench
from plainer_lab.alignment.words import Aligned, is_metaphor

SENTENCES = 1500
"""Sampled across the articles, as the paper's 566 were."""


@dataclass(frozen=True)
class Sample:
    """Nouns and verbs of the originals. Each array has a row for each of `words`."""

    words: tuple[Aligned, ...]
    articles: IntArray
    features: FloatArray
    columns: tuple[str, ...]

    @property
    def changed(self) -> BoolArray:
        return np.array([word.changed for word in self.words])

    @property
    def kinds(self) -> NDArray[np.str_]:
        return np.array([word.kind for word in self.words])

    @property
    def is_verb(self) -> BoolArray:
        return np.array([word.token.pos == "verb" for word in self.words])

    @property
    def is_metaphor(self) -> BoolArray:
        return np.array([is_metaphor(word.token) for word in self.words])

    def metaphors(self) -> Self:
        rows = np.flatnonzero(self.is_metaphor)
        words = tuple(self.words[row] for row in rows)
        return replace(self, words=words, articles=self.articles[rows], features=self.features[rows])

    def rated_by(self, ratings: Ratings) -> Self:
        rated = [
            rated_features(word.sentence, ratings)[_row(word.sentence, word.token)] for word in self.words
        ]
        return replace(self, features=np.hstack([rated, self.features[:, len(RATED) :]]))


def draw_sample(aligned: Sequence[Sequence[Aligned]], bench: Workbench) -> Sample:
    """`aligned` has the words of each article."""
    sentences: dict[tuple[int, int], list[Aligned]] = {}
    for article, of_article in enumerate(aligned):
        for word in of_article:
            if word.token.pos in ("noun", "verb"):
                sentences.setdefault((article, word.sentence.start), []).append(word)
    features = PaperFeatures(bench.wordnet, bench.vectors)
    words, articles, rows = [], [], []
    for place in sorted(random.Random(0).sample(list(sentences), min(SENTENCES, len(sentences)))):
        table = features.of(sentences[place][0].sentence, bench.norms)
        for word in sentences[place]:
            words.append(word)
            articles.append(place[0])
            rows.append(table[_row(word.sentence, word.token)])
    table = np.reshape(rows, (-1, len(features.names)))
    return Sample(tuple(words), np.array(articles), table, features.names)


def _row(sentence: Sentence, token: Token) -> int:
    return sum(other.is_content and other.start < token.start for other in sentence.tokens)
