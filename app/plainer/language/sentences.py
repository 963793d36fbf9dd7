"""Finds sentences, across the line breaks that PDFs and mail put inside them."""

from collections.abc import Iterator
from itertools import pairwise

from plainer.article.edits import Span
from plainer.article.line_breaks import LINE_BREAK, soft_breaks
from plainer.article.stops import STOP, ends_sentence

LONGEST_SENTENCE = 1200
"""Characters. A longer run with no full stop is read in pieces, so that time stays linear."""


def find_sentences(text: str) -> list[Span]:
    """Sentences, headings and list items in order, without the space around them."""
    spans: list[Span] = []
    for block_start, block_end in paragraph_spans(text):
        stops = [
            stop.end() for stop in STOP.finditer(text, block_start, block_end) if ends_sentence(text, stop)
        ]
        for start, end in pairwise([block_start, *stops, block_end]):
            spans += _trimmed_pieces(text, start, end)
    return spans


def paragraph_spans(text: str) -> list[Span]:
    """The whole text, cut after each line break that does more than wrap a sentence."""
    soft = set(soft_breaks(text))
    hard = [match.end() for match in LINE_BREAK.finditer(text) if match.start() not in soft]
    return [Span(start, end) for start, end in pairwise([0, *hard, len(text)])]


def _trimmed_pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        cut = end
        if end - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            cut = text.rfind(" ", start, limit) + 1 or limit
        piece = text[start:cut]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield Span(first, first + len(stripped))
        start = cut
