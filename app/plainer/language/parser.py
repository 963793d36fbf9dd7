"""Divides a text into sentences, has each read once, and remembers it by its text."""

import os
from bisect import bisect_right
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Self

from plainer.article.edits import Span
from plainer.article.structure import ChosenSense
from plainer.errors import InputError
from plainer.language.reading import SentenceReader
from plainer.language.recent import RecentResults, Result
from plainer.language.sentences import find_sentences
from plainer.language.slot import Slot
from plainer.language.tokens import Sentence
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet

_THREADS = min(4, (os.cpu_count() or 1) + 1)
"""One more than the cores, so that a core has a network to run while a thread waits for the GIL."""


class Parser:
    def __init__(self, reader: SentenceReader) -> None:
        self._reader = reader
        self.senses = reader.senses
        self._read = RecentResults(self._read_all)
        self.spans = lru_cache(maxsize=2)(self._find_spans)

    @classmethod
    def load(cls, norms: Norms, wordnet: WordNet) -> Self:
        return cls(SentenceReader(norms, wordnet))

    def parse(self, text: str) -> list[Sentence]:
        spans = self.spans(text)
        sentences = self.read([text[start:end] for start, end in spans])
        return [sentence.moved(span.start) for span, sentence in zip(spans, sentences, strict=True)]

    def read(self, sentences: Sequence[str]) -> list[Sentence]:
        """Each string as one sentence that starts at 0. Only those not seen lately are read."""
        return self._read.of(sentences)

    def read_then(self, sentences: Sequence[str], work: Callable[[Sentence], Result]) -> list[Result]:
        """Works on each sentence as soon as it is read, while the networks are busy with the next."""
        return _in_threads(lambda sentence: work(self.read([sentence])[0]), sentences)

    def slot(self, text: str, start: int, end: int, chosen: Sequence[ChosenSense] = ()) -> Slot:
        """The span in its sentence, less any space at its ends. A span over several sentences joins them."""
        if not 0 <= start < end <= len(text):
            raise InputError(
                f"The span {start}:{end} is empty or lies outside the text of {len(text)} characters."
            )
        held = text[start:end]
        start, end = start + len(held) - len(held.lstrip()), start + len(held.rstrip())
        around = self._sentences_around(text, start, end)
        sentence = self.read([text[around.start : around.end]])[0].moved(around.start)
        tokens = tuple(token for token in sentence.tokens if token.end > start and token.start < end)
        if not tokens:
            raise InputError("The selection holds no word. Select a word or phrase.")
        before = tuple(token for token in sentence.tokens if token.end <= start)
        after = sentence.tokens[len(before) + len(tokens) :]
        sense = next((each.sense for each in chosen if (each.start, each.end) == (start, end)), "")
        return Slot(text, start, end, sentence, before, tokens, after, sense)

    def _find_spans(self, text: str) -> list[Span]:
        spans = find_sentences(text)
        self._read.make_room(len(spans))
        return spans

    def _sentences_around(self, text: str, start: int, end: int) -> Span:
        if start >= end:
            return Span(start, start)
        spans = self.spans(text)
        first, last = (bisect_right(spans, at, key=lambda span: span.start) - 1 for at in (start, end - 1))
        return Span(spans[first].start, spans[last].end)

    def _read_all(self, sentences: list[str]) -> list[Sentence]:
        return _in_threads(self._reader.read, sentences)


def _in_threads(work: Callable[[str], Result], sentences: Sequence[str]) -> list[Result]:
    """onnxruntime releases the GIL, and a sentence is too small to share between threads."""
    if len(sentences) < 2:
        return list(map(work, sentences))
    with ThreadPoolExecutor(min(_THREADS, len(sentences))) as pool:
        # With the longest first, no core is left idle at the end.
        begun = {each: pool.submit(work, each) for each in sorted(set(sentences), key=len, reverse=True)}
        return [begun[each].result() for each in sentences]
