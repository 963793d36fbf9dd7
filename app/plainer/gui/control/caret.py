"""What the caret or the selection is on. That depends on the open step."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Literal

from plainer import Engine
from plainer.article.decisions import REWORDING, Decision
from plainer.article.edits import Span
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place, place_of

LONGEST_DECISION = 4000
"""Characters. No decision that starts further back is looked at."""


def decisions_touching(parts: Parts, start: int, end: int) -> Iterator[Decision]:
    decisions = parts.article.work.decisions
    first = bisect_left(decisions, start - LONGEST_DECISION, key=lambda decision: decision.start)
    last = bisect_right(decisions, end, key=lambda decision: decision.start)
    return (each for each in decisions[first:last] if each.end >= start)


def whole_words(text: str, start: int, end: int) -> Span:
    """A rewrite records only the letters that changed, but is shown by the word."""
    while 0 < start < end and text[start - 1 : start + 1].isalnum():
        start -= 1
    while start < end < len(text) and text[end - 1 : end + 1].isalnum():
        end += 1
    return Span(start, end)


def place_at(parts: Parts, selection: Span) -> Place | None:
    """A few selected words are always a word or phrase, so substitutes are at hand in every step."""
    steps, is_caret = parts.steps, selection.start == selection.end
    if steps.name in ("shorten", "sentences"):
        sentence = _sentence_at(parts, selection)
        if is_caret or (sentence and _is_most_of(selection, sentence)):
            return _passage(parts, selection, sentence)
    elif steps.name == "check":
        around = [each.place for each in steps.check.touching(*selection)]
        around = [each for each in around if _holds(each.span, selection)]
        around.sort(key=lambda each: (each.span.end - each.span.start, each != parts.current.place))
        if around and (is_caret or _is_most_of(selection, around[0].span)):
            return around[0]
    return _words(parts, selection)


def _holds(outer: Span, inner: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _is_most_of(selection: Span, whole: Span) -> bool:
    return 4 * (min(selection.end, whole.end) - max(selection.start, whole.start)) >= 3 * (
        whole.end - whole.start
    )


def _sentence_at(parts: Parts, selection: Span) -> Span | None:
    """A caret after a full stop belongs to the sentence that it has just passed."""
    start = selection.start
    around = Engine.sentences_at(
        parts.article.now, max(start - 1, 0), min(start + 1, len(parts.article.text))
    )
    return around[-1] if around else None


def _passage(parts: Parts, selection: Span, sentence: Span | None) -> Place | None:
    kind: Literal["cut", "sentence"] = "cut" if parts.steps.name == "shorten" else "sentence"
    if listed := parts.steps.lists[parts.steps.name].touching(selection.start, selection.start):
        return listed[-1].place
    if sentence is None:
        return None
    for each in decisions_touching(parts, sentence.start + 1, sentence.end - 1):
        is_rewrite = kind == "sentence" and each.kind in REWORDING and not each.is_about_words
        if is_rewrite or (each.kind, each.about) == ("keep", kind):
            return place_of(each)
    return Place(kind, sentence)


def _words(parts: Parts, selection: Span) -> Place | None:
    article, review, marks = parts.article.now, parts.review, parts.review.marks
    if not (words := Engine.words_at(article, *selection)):
        return None
    is_caret = selection.start == selection.end
    around = marks.touching(words.start + 1, words.end - 1, marks.alive) if is_caret else []
    innermost = min(around, key=lambda number: marks.ends[number] - marks.starts[number], default=None)
    decided = [
        each
        for each in decisions_touching(parts, *words)
        if each.is_about_words and each.start <= words.start and words.end <= each.end
        if is_caret or (each.start, each.end) == words
    ]
    if innermost is not None and review.shown[innermost]:
        decided = [each for each in decided if each.about == "word"]
    if decided:
        return place_of(min(decided, key=lambda each: each.end - each.start))
    if is_caret:
        return Place("word", words if innermost is None else marks.span(innermost))
    return Place("word", words) if len(Engine.sentences_at(article, *words)) == 1 else None
