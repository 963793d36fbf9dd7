"""Writes and removes Markdown's marks for bold and italics."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from plainer.article.article import Article
from plainer.article.edits import Edit, Span, apply_edits
from plainer.article.formatting.result import line_span, paragraphs_in
from plainer.article.formatting.stretches import EMPHASES, Emphasis, joined, marked_pairs, without
from plainer.article.mapper import EditMapper
from plainer.article.markdown_spans import spans_in
from plainer.article.structure import NOT_PROSE, Inline

# Stars make no emphasis between some letters and signs, as in **Note:**this, and tags always do.
_MARKS = {
    "bold": (("**", "**"), ("<strong>", "</strong>")),
    "italic": (("*", "*"), ("<em>", "</em>")),
}
_MARGIN = re.compile(r"^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]|#{1,6}|\[\^[^\]\s]+\]:)[ \t]+)*(?:\[[ xX]\] )?", re.M)
EMPHASIS_MARK = re.compile(r"[*_]+|</?(?:strong|em|b|i)>")


def with_marks(article: Article, span: Span, kind: Emphasis, *, on: bool) -> tuple[Article, list[Edit]]:
    ordered = sorted(article.spans, key=lambda each: each.start)
    starts = [each.start for each in ordered]
    edits: list[Edit] = []
    old: set[Inline] = set()
    new: list[Inline] = []
    growth = 0
    for lines in paragraphs_in(article, span):
        start, end = article.line_starts[lines[0]], line_span(article, lines[-1]).end
        inside = [e for e in ordered[bisect_left(starts, start) : bisect_left(starts, end)] if e.end <= end]
        paragraph = _Paragraph(
            article.text[start:end], [each.at(each.start - start, each.end - start) for each in inside]
        )
        selected = Span(max(span.start, start) - start, min(span.end, end) - start)
        own, spans = paragraph.emphasised(selected, kind, on)
        if own:
            edits += [edit.moved(start) for edit in own]
            old.update(inside)
            new += [each.at(each.start + start + growth, each.end + start + growth) for each in spans]
            growth += EditMapper(own).growth[-1]
    edited = replace(article, spans=tuple(each for each in article.spans if each not in old)).edited(edits)
    return replace(edited, spans=tuple(sorted((*edited.spans, *new), key=lambda each: each.start))), edits


class _Paragraph:
    """It is read afresh, since marks that were typed are not yet among the article's spans."""

    def __init__(self, text: str, spans: Sequence[Inline]) -> None:
        self._text = text
        self._margins = [Span(*found.span()) for found in _MARGIN.finditer(text) if found[0]]
        self._read = spans_in(text, {})
        read = set(self._read)
        self._outer = [each for each in spans if each not in read and not self._is_emphasis(each)]
        """What only the whole file could show: labels, a table's bars, code, links by reference."""
        self._spans = [*self._outer, *self._read]
        self._is_prose = _prose_of(text, self._spans, self._margins)

    def emphasised(self, span: Span, kind: Emphasis, on: bool) -> tuple[list[Edit], list[Inline]]:
        """The edits, and all of the paragraph's spans after them."""
        counts = [0, *accumulate(self._is_prose)]
        if counts[span.start] == counts[span.end]:
            return [], []
        touched = [
            each
            for each in self._read
            if each.kind == kind
            and counts[each.start] < counts[span.end] + on
            and counts[span.start] < counts[each.end] + on
        ]
        had = joined(Span(each.start, each.end) for each in touched)
        whole = Span(min(each.start for each in (span, *had)), max(each.end for each in (span, *had)))
        marks = [mark for pair in marked_pairs(self._read, touched) for mark in pair]
        wanted = list(self._nested([whole] if on else without(had, [span]), kind))
        if wanted == had:
            return [], []
        for opener, closer in _MARKS[kind]:
            edits = [Edit(*mark, "") for mark in marks]
            for start, end in wanted:
                edits += [Edit(start, start, opener), Edit(end, end, closer)]
            edits.sort(key=lambda edit: (edit.start, edit.end))
            text, mapper = apply_edits(self._text, edits), EditMapper(edits)
            spans = [*mapper.inlines(self._text, self._outer), *spans_in(text, {})]
            margins = [Span(*found.span()) for found in _MARGIN.finditer(text)]
            chosen = [*(e for e in self._read if e not in touched), *(Inline(*e, kind) for e in wanted)]
            if _looks(text, spans, _prose_of(text, spans, margins)) == _looks(
                self._text, chosen, self._is_prose
            ):
                return edits, spans
        return [], []

    def _nested(self, spans: Sequence[Span], kind: Emphasis) -> Iterator[Span]:
        """The stretches that marks can go around: none crosses a cell's edge or half of another pair."""
        text = self._text
        bars = [
            Span(e.start, e.end) for e in self._outer if e.kind == "markup" and "|" in text[e.start : e.end]
        ]
        pairs = sorted(
            marked_pairs(self._spans, (e for e in self._spans if e.kind not in (*NOT_PROSE, kind)))
        )
        for span in without(spans, bars):
            start, end = self._with_pairs(span, pairs)
            crossed = (pair for pair in pairs if pair[0].start < start or end < pair[1].end)
            for part in without([Span(start, end)], joined(mark for pair in crossed for mark in pair)):
                if any(self._is_prose[part.start : part.end]):
                    yield self._with_pairs(part, pairs)

    def _with_pairs(self, span: Span, pairs: Sequence[tuple[Span, Span]]) -> Span:
        """From a stretch's first word to its last, with the marks of each pair whose words it holds."""
        words = start, end = self._trimmed(span)
        for opener, closer in pairs:
            inside = self._trimmed(Span(opener.end, closer.start))
            if words.start <= inside.start < inside.end <= words.end:
                start, end = min(start, opener.start), max(end, closer.end)
        return Span(start, end)

    def _trimmed(self, span: Span) -> Span:
        start, end = span
        while start < end and not self._is_prose[start]:
            start += 1
        while start < end and not self._is_prose[end - 1]:
            end -= 1
        is_escaped = 0 < start < end and self._text[start - 1] == "\\" and not self._is_prose[start - 1]
        return Span(start - is_escaped, end)

    def _is_emphasis(self, span: Inline) -> bool:
        is_label = any(start <= span.start and span.end <= end for start, end in self._margins)
        is_mark = span.kind == "markup" and EMPHASIS_MARK.fullmatch(self._text, span.start, span.end)
        return span.kind in EMPHASES or bool(is_mark and not is_label)


def _prose_of(text: str, spans: Sequence[Inline], margins: Sequence[Span]) -> list[bool]:
    """For each character, whether it is part of a word or its punctuation."""
    is_prose = [not character.isspace() for character in text]
    for start, end in (*margins, *((each.start, each.end) for each in spans if each.kind in NOT_PROSE)):
        is_prose[start:end] = [False] * (end - start)
    return is_prose


def _looks(text: str, spans: Sequence[Inline], is_prose: Sequence[bool]) -> list[tuple[str, bool, bool]]:
    bold, italic = (
        {at for each in spans if each.kind == kind for at in range(each.start, each.end)} for kind in EMPHASES
    )
    return [(character, at in bold, at in italic) for at, character in enumerate(text) if is_prose[at]]
