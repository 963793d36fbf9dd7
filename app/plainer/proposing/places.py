"""Finds the word or sentence at a place, with no model and from the text near it alone."""

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.structure import NOT_PROSE
from plainer.language.sentences import LONGEST_SENTENCE, find_sentences
from plainer.language.words import find_words

_LONGEST_WORD = 80


def sentences_at(article: Article, span: Span) -> list[Span]:
    origin, near = _near(article, span, LONGEST_SENTENCE)
    found = (Span(origin + start, origin + end) for start, end in find_sentences(near))
    return [each for each in found if each.start < span.end and each.end > span.start]


def words_at(article: Article, span: Span) -> Span | None:
    if span.end - span.start > LONGEST_SENTENCE:
        return None
    origin, near = _near(article, span, _LONGEST_WORD)
    words = [Span(origin + start, origin + end) for start, end in find_words(near) if near[start].isalnum()]
    if span.start == span.end:
        touched = [word for word in words if word.start <= span.start <= word.end][-1:]
    else:
        touched = [word for word in words if word.start < span.end and word.end > span.start]
    return Span(touched[0].start, touched[-1].end) if touched else None


def _near(article: Article, span: Span, reach: int) -> tuple[int, str]:
    """Where the text around a span starts, and that text with spaces for all but its prose."""
    origin, stop = max(0, span.start - reach), min(span.end + reach, len(article.text))
    characters = list(article.text[origin:stop])
    for inline in article.spans:
        if inline.start < stop and origin < inline.end and inline.kind in (*NOT_PROSE, "raised"):
            start, end = max(inline.start, origin) - origin, min(inline.end, stop) - origin
            characters[start:end] = " " * (end - start)
    return origin, "".join(characters)
