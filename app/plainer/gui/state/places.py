"""Finds the word or sentence at a place, looking only at the text near it."""

from plainer.article.edits import Span
from plainer.language.sentences import LONGEST_SENTENCE, find_sentences
from plainer.language.words import find_words

LONGEST_WORD = 80


def sentence_around(text: str, span: Span) -> Span:
    origin = max(0, span.start - LONGEST_SENTENCE)
    near = find_sentences(text[origin : span.end + LONGEST_SENTENCE])
    touched = [each for each in near if origin + each.start < span.end and origin + each.end > span.start]
    if not touched:
        return span
    return Span(min(span.start, origin + touched[0].start), max(span.end, origin + touched[-1].end))


def words_at(text: str, span: Span) -> Span | None:
    """The whole words that a selection touches, or the word beside the caret."""
    origin = max(0, span.start - LONGEST_WORD)
    near = (
        Span(origin + start, origin + end)
        for start, end in find_words(text[origin : span.end + LONGEST_WORD])
    )
    words = [word for word in near if text[word.start].isalnum()]
    if span.start == span.end:
        touched = [word for word in words if word.start <= span.start <= word.end][-1:]
    else:
        touched = [word for word in words if word.start < span.end and word.end > span.start]
    return Span(touched[0].start, touched[-1].end) if touched else None
