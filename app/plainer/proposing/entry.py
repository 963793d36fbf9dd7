"""Takes a text or an article in."""

from functools import lru_cache

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.limits import check_length
from plainer.article.plain import plain_article
from plainer.article.prose import Prose
from plainer.errors import InputError


@lru_cache(maxsize=4)
def prose_of(text: str | Article) -> Prose:
    check_length(text if isinstance(text, str) else text.text)
    return Prose(plain_article(text) if isinstance(text, str) else text)


def prose_at(text: str | Article, start: int, end: int) -> tuple[Prose, Span]:
    """The prose, and the span in it. A span of a plain string gets an answer even if it looks like code."""
    prose = prose_of(text)
    length = len(prose.article.text)
    if not 0 <= start < end <= length:
        raise InputError(f"The span {start}:{end} is empty or lies outside the text of {length} characters.")
    span = prose.from_article(Span(start, end))
    if prose.is_whole or prose.has_words(span):
        return prose, span
    if isinstance(text, str):
        return prose_of(Article(text)), prose_of(Article(text)).from_article(Span(start, end))
    if prose.article.text[start:end].strip() == prose.text[span.start : span.end].strip():
        return prose, span
    raise InputError("The selection is code, markup or a note mark. Select a word or phrase of the text.")
