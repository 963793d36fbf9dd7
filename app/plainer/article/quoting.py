"""An article's words for a list, a panel or a comment, where there is no formatting to show."""

import html
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.article.article import Article
from plainer.article.edits import Edit, Span, apply_edits
from plainer.article.raised import off_the_line
from plainer.article.structure import Inline


class Quoting:
    """Leaves out Markdown's marks, and writes 10⁶ where the text holds 106."""

    def __init__(self, article: Article) -> None:
        self._text = article.text
        self._edits = list(_respellings(article))
        self._starts = [edit.start for edit in self._edits]
        self._ends = [edit.end for edit in self._edits]

    def between(self, start: int, end: int) -> str:
        touched = self._edits[bisect_right(self._ends, start) : bisect_left(self._starts, end)]
        edits = (
            Edit(max(edit.start - start, 0), edit.end - start, edit.text if start <= edit.start else "")
            for edit in touched
        )
        return apply_edits(self._text[start:end], edits)


class QuotedChange(NamedTuple):
    before: str
    old: str
    new: str
    after: str


def quoted_change(article: Article, around: Span, edits: Sequence[Edit]) -> QuotedChange:
    """The words that some edits change, and those on each side as far as `around` reaches."""
    origin = min(around.start, edits[0].start)
    old = article.excerpt(origin, max(around.end, edits[-1].end))
    new = old.edited([edit.moved(-origin) for edit in edits])
    start, end = edits[0].start - origin, edits[-1].end - origin
    was, now = Quoting(old), Quoting(new)
    return QuotedChange(
        was.between(0, start),
        was.between(start, end),
        now.between(start, end + len(new.text) - len(old.text)),
        was.between(end, len(old.text)),
    )


def _respellings(article: Article) -> Iterator[Edit]:
    done = 0
    for span in sorted(article.spans, key=lambda span: (span.start, -span.end)):
        if span.start >= done and (words := _respelled(article.text, span)) is not None:
            yield Edit(span.start, span.end, words)
            done = span.end


def _respelled(text: str, span: Inline) -> str | None:
    words = text[span.start : span.end]
    if span.kind == "markup":
        if words.startswith("&"):
            return html.unescape(words)
        if words.strip() == "|" or words.lower().startswith("<br"):
            return " "
        # A tag may be what the article is about.
        return None if words.startswith("<") else ""
    if span.kind == "picture":
        return "▣"
    if span.kind in ("raised", "lowered", "note mark"):
        return off_the_line(words, "lowered" if span.kind == "lowered" else "raised")
    return None
