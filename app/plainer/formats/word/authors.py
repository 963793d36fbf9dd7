"""Says who made each change: the editor, unless it lies in a draft that they left as it was."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from plainer.article.decisions import REWORDING, Decision
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Span
from plainer.article.work import Work

_REST_OF_WORD = re.compile(r"(?<=\w)\w{1,40}|")
_SPACE = re.compile(r"\s{0,4}")


class Authors:
    def __init__(self, work: Work, editor: str) -> None:
        self._editor = editor
        drafted = sorted((each for each in work.decisions if each.author), key=lambda each: each.start)
        self._retyped = sorted(span for each in drafted for span in _retyped(work.text, each))
        self._signed: list[tuple[Span, str]] = []
        for decision in drafted:
            span = _reach(work.text, decision)
            if self._signed and span.start <= self._signed[-1][0].end:
                # Neighbouring drafts are one change to the comparison.
                last, _ = self._signed.pop()
                span = Span(last.start, max(last.end, span.end))
            self._signed.append((span, decision.author))

    def of(self, change: Difference) -> str:
        start, end = change.new_start, change.new_end
        typed = bisect_left(self._retyped, start, key=lambda span: span.end)
        if typed < len(self._retyped) and self._retyped[typed].start <= end:
            return self._editor
        at = bisect_left(self._signed, end, key=lambda each: each[0].end)
        is_drafted = at < len(self._signed) and self._signed[at][0].start <= start
        return self._signed[at][1] if is_drafted else self._editor


def _reach(text: str, decision: Decision) -> Span:
    """The comparison takes in whole words, and may put a change on either side of a space."""
    end = decision.end + len(decision.removed.mending if decision.removed else "")
    for pattern in (_REST_OF_WORD, _SPACE):
        end = found.end() if (found := pattern.match(text, end)) else end
    before = text[max(decision.start - 40, 0) : decision.start]
    if text[decision.start : decision.start + 1].isalnum() and before[-1:].isalnum():
        before = re.sub(r"\w+$", "", before)
    return Span(max(decision.start - 40, 0) + len(before.rstrip()), end)


def _retyped(text: str, decision: Decision) -> Iterator[Span]:
    now = text[decision.start : decision.end]
    if decision.kind in REWORDING and now not in (decision.replacement, decision.words[1]):
        for _, _, start, end in word_diff(decision.words[1], now):
            yield Span(decision.start + start, decision.start + end)
