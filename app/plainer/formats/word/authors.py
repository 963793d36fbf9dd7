"""Says who made each change: the editor, unless it lies in a draft that they left as it was."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from plainer.article.decisions import REWORDING, Decision
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Edit, Span, apply_edits
from plainer.article.mapper import EditMapper
from plainer.article.work import Work

_REST_OF_WORD = re.compile(r"(?<=\w)\w{1,40}|")
_SPACE = re.compile(r"\s{0,4}")
_SLIDE = 4
"""Characters of space by which the comparison may move a deletion."""


class Authors:
    def __init__(self, work: Work, editor: str) -> None:
        self._editor, self._original = editor, work.original
        drafted = sorted((each for each in work.decisions if each.author), key=lambda each: each.start)
        self._retyped = sorted(span for each in drafted for span in _retyped(work.text, each))
        self._cuts = [each for each in drafted if each.removed]
        self._deleted = _deleted_by_editor(work, drafted) if drafted else []
        self._parts: dict[Difference, str] = {}
        self._signed: list[tuple[Span, str]] = []
        for decision in drafted:
            span = _reach(work.text, decision)
            if self._signed and span.start <= self._signed[-1][0].end:
                # Neighbouring drafts are one change to the comparison.
                last, _ = self._signed.pop()
                span = Span(last.start, max(last.end, span.end))
            self._signed.append((span, decision.author))

    def divided(self, change: Difference) -> list[Difference]:
        """A deletion that is partly the editor's, with each drafted cut in it as a change of its own."""
        a, b, c, d = change
        if c < d or not self._takes_editors_words(change):
            return [change]
        first = bisect_left(self._cuts, c - _SLIDE, key=lambda each: each.start)
        near = self._cuts[first : bisect_right(self._cuts, c + _SLIDE, key=lambda each: each.start)]
        found = (
            (self._original.find(words := _was(each).strip(), a, b), words, each.author) for each in near
        )
        parts: dict[Difference, str] = {}
        for start, words, author in sorted(found):
            if start >= a:
                if self._original[a:start].strip():
                    parts[Difference(a, start, c, c)], a = self._editor, start
                end = b - len(self._original[start + len(words) : b].lstrip())
                parts[Difference(a, end, c, c)], a = author, end
        if a < b:
            parts[Difference(a, b, c, c)] = self._editor
        self._parts.update(parts)
        return list(parts)

    def of(self, change: Difference) -> str:
        if change in self._parts:
            return self._parts[change]
        if self._takes_editors_words(change):
            return self._editor
        start, end = change.new_start, change.new_end
        typed = bisect_left(self._retyped, start, key=lambda span: span.end)
        if typed < len(self._retyped) and self._retyped[typed].start <= end:
            return self._editor
        at = bisect_left(self._signed, end, key=lambda each: each[0].end)
        is_drafted = at < len(self._signed) and self._signed[at][0].start <= start
        return self._signed[at][1] if is_drafted else self._editor

    def _takes_editors_words(self, change: Difference) -> bool:
        at = bisect_right(self._deleted, change.old_start, key=lambda span: span.end)
        return at < len(self._deleted) and self._deleted[at].start < change.old_end


def _was(decision: Decision) -> str:
    return decision.removed.article.text if decision.removed else decision.original


def _deleted_by_editor(work: Work, drafted: Sequence[Decision]) -> list[Span]:
    """The spans of the original that would still be gone if every draft were taken back."""
    back: list[Edit] = []
    # Cuts that have come to one point go back in the original's order.
    for each in sorted(drafted, key=lambda each: (each.start, each.end, work.original.find(_was(each)))):
        mending = each.removed.mending if each.removed else ""
        end = each.end + len(mending) * work.text.startswith(mending, each.start)
        if not back or back[-1].end <= each.start:
            back.append(Edit(each.start, end, _was(each)))
    restored = EditMapper(back).backwards(work.text)

    def is_in_a_draft(start: int, end: int) -> bool:
        """Such words were replaced before this draft took them, perhaps by an earlier one."""
        at = bisect_left(restored, end, key=lambda edit: edit.end)
        return start < end and at < len(restored) and restored[at].start <= start

    changes = word_diff(work.original, apply_edits(work.text, back))
    return [Span(a, b) for a, b, c, d in changes if work.original[a:b].strip(" ") and not is_in_a_draft(c, d)]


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
