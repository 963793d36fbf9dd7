"""Bold and italics: spans in any article, and their marks too in Markdown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from plainer.article.article import Article
from plainer.article.edits import Edit, Span, edit_between
from plainer.article.formatting.markdown_emphasis import EMPHASIS_MARK, with_marks
from plainer.article.formatting.result import Formatted, formatted, is_markdown, line_at, line_span
from plainer.article.formatting.stretches import Emphasis, joined, marked_pairs, moved_inside, without
from plainer.article.mapper import EditMapper
from plainer.article.structure import NOT_PROSE, Inline
from plainer.article.work import Work

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_LONGEST_WORD = 100


def word_around(text: str, index: int) -> Span | None:
    """The word that has letters on both sides of the caret, which Word formats when nothing is selected."""
    near = _WORD.finditer(text, max(index - _LONGEST_WORD, 0), index + _LONGEST_WORD)
    return next((Span(*word.span()) for word in near if word.start() < index < word.end()), None)


def has_emphasis(article: Article, span: Span, kind: Emphasis) -> bool:
    """Whether all of a selection's words have it, or, at a caret, whether a typed letter would."""
    start, end = span
    near = [each for each in article.spans if each.start <= end and start <= each.end]
    if start == end:
        mapper = EditMapper([Edit(start, start, "x")])
        return any(e.kind == kind and e.start <= start < e.end for e in mapper.inlines(article.text, near))
    if not any(each.kind == kind and each.start < end and start < each.end for each in near):
        return False
    passed = (Span(each.start, each.end) for each in near if each.kind == kind or each.kind in NOT_PROSE)
    return not any(article.text[a:b].strip() for a, b in without([span], joined(passed)))


def emphasise(work: Work, span: Span, kind: Emphasis, *, on: bool) -> Formatted:
    if is_markdown(work):
        article, edits = with_marks(work.article, span, kind, on=on)
    else:
        article, edits = with_spans(work.article, [span], kind, on=on)
    return formatted(work, article, edits, moved_inside(span, edits))


def with_spans(
    article: Article, spans: Sequence[Span], kind: Emphasis, *, on: bool
) -> tuple[Article, list[Edit]]:
    """Plain text may hold Markdown's marks, which go once their emphasis is changed."""
    low, high = spans[0].start, spans[-1].end
    touched = {
        each: Span(each.start, each.end)
        for each in article.spans
        if each.kind == kind and each.start < high + on and low < each.end + on
    }
    had = joined(touched.values())
    wanted = joined([*had, *_by_line(article, spans)]) if on else without(had, spans)
    if wanted == had:
        return article, []
    others = [each for each in article.spans if each not in touched]
    changed = sorted([*others, *(Inline(*each, kind) for each in wanted)], key=lambda each: each.start)
    marks = sorted({mark for pair in marked_pairs(article.spans, touched) for mark in pair})
    edits = [Edit(*mark, "") for mark in marks if EMPHASIS_MARK.fullmatch(article.text, *mark)]
    return replace(article, spans=tuple(changed)).edited(edits), edits


def type_with(work: Work, edit: Edit, wanted: Mapping[Emphasis, bool]) -> Formatted:
    """Type some text with or without each emphasis, whatever the letters beside it have."""
    if is_markdown(work) and edit.text.isspace() and edit.start == edit.end:
        # Marks close nothing after a space.
        edit = edit.moved(past_closing_marks(work.article, edit.start) - edit.start)
    typed, span = work.edited([edit]), Span(edit.start, edit.start + len(edit.text))
    is_rewritten = False
    for kind, on in wanted.items():
        if not (is_markdown(work) and edit.text.isspace()) and has_emphasis(typed.article, span, kind) != on:
            typed, edits, span = emphasise(typed, span, kind, on=on)
            is_rewritten = is_rewritten or bool(edits)
    edits = [edit_between(work.text, typed.text) if is_rewritten else edit]
    return Formatted(typed, edits, Span(span.end, span.end))


def past_closing_marks(article: Article, index: int) -> int:
    near = [each for each in article.spans if index <= each.end <= index + _LONGEST_WORD]
    ends = {each.end for each in near if each.kind in ("bold", "italic")}
    for mark in sorted((each for each in near if each.kind == "markup"), key=lambda each: each.start):
        if mark.start == index and index in ends:
            index = mark.end
    return index


def _by_line(article: Article, spans: Iterable[Span]) -> Iterable[Span]:
    for start, end in spans:
        for number in range(line_at(article, start), line_at(article, end) + 1):
            line = line_span(article, number)
            if max(start, line.start) < min(end, line.end):
                yield Span(max(start, line.start), min(end, line.end))
