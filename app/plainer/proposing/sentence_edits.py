"""A sentence's new wording as edits of the article that keep its formatting."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from plainer.article.article import Article
from plainer.article.edits import Edit, Span, edit_between
from plainer.article.mapper import Placed
from plainer.article.prose import Prose
from plainer.article.structure import Block


def block_at(prose: Prose, span: Placed) -> Block:
    article = prose.article
    return article.blocks[bisect_right(article.line_starts, prose.to_article(span).start) - 1]


def edits_for(
    prose: Prose, sentence: Placed, words: str, *, reworded: bool = False
) -> tuple[Edit, ...] | None:
    """None if a link, bold, a note mark or the like would be lost, or land on other words."""
    text = prose.text
    is_list = "\n- " in words and "\n- " not in text[sentence.start : sentence.end]
    if is_list and replace(block_at(prose, sentence), continues=False, fixed=False) != Block():
        return None
    edit = edit_between(text[sentence.start : sentence.end], words).moved(sentence.start)
    edits = prose.article_edits(edit, narrow=True)
    if not edits or not _keeps_formatting(prose.article, edits, reworded):
        return None
    return (*edits, *_after_a_list(prose.article.text, prose.to_article(sentence).end)) if is_list else edits


def _after_a_list(text: str, end: int) -> Iterator[Edit]:
    """The rest of the paragraph starts a new one."""
    if text[end : end + 1] == " " and text[end + 1 : end + 2].strip():
        yield Edit(end, end, "\n\n")
        yield Edit(end, end + 1, "")


def _keeps_formatting(article: Article, edits: Sequence[Edit], reworded: bool) -> bool:
    start, end = edits[0].start, edits[-1].end
    near = [span for span in article.spans if span.start <= end and start <= span.end]
    if not near:
        return True
    first, last = max(min(start, near[0].start) - 40, 0), max(end, *(span.end for span in near))
    before = article.excerpt(first, last)
    after = before.edited([edit.moved(-first) for edit in edits])
    return _formatting(before, reworded) == _formatting(after, reworded)


def _formatting(article: Article, reworded: bool) -> Counter[tuple[str, ...]]:
    """Each span with its words. A note mark goes with the word before it."""
    found = Counter[tuple[str, ...]]()
    for span in article.spans:
        words = article.text[span.start : span.end]
        if span.kind == "note mark":
            words = "".join(article.text[max(span.start - 30, 0) : span.start].split()[-1:]) + words
        letters = "".join(filter(str.isalnum, words.lower()))
        found[span.kind, span.target, words if span.kind == "markup" else "" if reworded else letters] += 1
    return found


def formatted_words(prose: Prose, sentence: Span) -> list[str]:
    """Those of its links, bold and italics, unless they cover it all."""
    whole = prose.to_article(sentence)
    spans = (
        prose.from_article(span)
        for span in prose.article.spans
        if span.kind in ("bold", "italic", "link") and span.start < whole.end and whole.start < span.end
    )
    inside = (Span(max(start, sentence.start), min(end, sentence.end)) for start, end in spans)
    return [prose.text[start:end] for start, end in inside if end - start < sentence.end - sentence.start - 1]
