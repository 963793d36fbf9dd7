"""Looks labelled spans up among the words that Plainer finds."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np

from plainer.advice.marks.features import SENTENCE_FEATURES, article_features, sentence_words
from plainer.advice.marks.results import Mark, Word
from plainer.article.edits import Span
from plainer.language.quotations import find_quotations
from plainer.lexicon.arrays import FloatArray
from plainer.workbench import Workbench
from plainer_lab.corpora.annotated import Annotated

Found = TypeVar("Found", Word, Mark)


def overlapping(spans: Sequence[Span], start: int, end: int) -> range:
    """The indices of those of the ordered spans that overlap `start` to `end`."""
    first = bisect_right(spans, start, key=lambda span: span.end)
    return range(first, max(first, bisect_right(spans, end - 1, key=lambda span: span.start)))


def word_features(bench: Workbench, text: str) -> tuple[list[Span], FloatArray]:
    """Each content word's span and row of features, from the code that the app runs."""
    spans = bench.parser.spans(text)
    sentences = [
        sentence_words(item, bench.norms) for item in bench.parser.read([text[slice(*at)] for at in spans])
    ]
    words = [
        Span(span.start + word.start, span.start + word.end)
        for span, sentence in zip(spans, sentences, strict=True)
        for word in sentence.words
    ]
    return words, article_features(spans, sentences, find_quotations(text))


def labelled_rows(words: Sequence[Span], values: dict[Span, float]) -> FloatArray:
    """A value for each word, or NaN. A label on a phrase, or on a word that is not among them, is dropped."""
    labels = np.full(len(words), np.nan)
    for span, value in values.items():
        if (
            len(rows := overlapping(words, *span)) == 1
            and words[rows[0]].start <= span.start < span.end <= words[rows[0]].end
        ):
            labels[rows[0]] = value
    return labels


def sentence_table(bench: Workbench, items: Sequence[Annotated[float]]) -> tuple[FloatArray, FloatArray]:
    """The sentence features and the label of each labelled word."""
    features, labels = [], []
    for item in items:
        words, rows = word_features(bench, item.text)
        values = labelled_rows(words, item.values)
        features.append(rows[np.isfinite(values), : len(SENTENCE_FEATURES)])
        labels.append(values[np.isfinite(values)])
    return np.concatenate(features), np.concatenate(labels)


def found_at(found: Sequence[Found], spans: Iterable[Span]) -> list[list[Found]]:
    """For each span, the words or marks that overlap it."""
    places = [Span(item.start, item.end) for item in found]
    return [[found[index] for index in overlapping(places, *span)] for span in spans]
