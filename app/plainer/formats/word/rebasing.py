"""Carries the editor's changes over from one reading of a document to another.

Work saved by an older Plainer holds the text as that version read it, without note marks, symbols or
pictures. Compared with today's reading, all of those would go out as deletions that the editor never made.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from plainer.article.alignment import changes_in, revised_work, sections
from plainer.article.article import Article
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Edit, Span, edit_between
from plainer.article.formatting.emphasis import with_spans
from plainer.article.formatting.result import line_at
from plainer.article.formatting.stretches import EMPHASES, joined, without
from plainer.article.mapper import EditMapper
from plainer.article.structure import Inline
from plainer.article.work import Work
from plainer.formats.word.masks import Masks, masked_work
from plainer.formats.word.pieces import OBJECTS

_WORD = re.compile(r"\S+")
_MOST_PAIRS = 40_000
"""Of characters, for matching two stretches letter by letter."""


def is_based_on(work: Work, reading: Article) -> bool:
    masks, stored = Masks(reading), work.source.article
    is_same = masks.everything(stored).text == masks.everything(reading).text
    return is_same and stored.fixed_breaks == reading.fixed_breaks


def rebased(work: Work, reading: Article) -> Work:
    """The same work, as if it had been done on `reading`."""
    masks = Masks(reading)
    masked = masks.objects(reading)
    alignment = _Alignment(masks.objects(work.source.article), masked)
    guarded = [span for span in reading.spans if span.kind in (*OBJECTS, "raised", "lowered")]
    seen = {(span.kind, span.target) for span in work.source.article.spans}
    guarded = [span for span in guarded if (span.kind, span.target) not in seen]
    edits: list[Edit] = []
    origins: list[int] = []
    for change, origin in _edits(work, masks):
        start, end = _placed(change, alignment, reading.text, guarded)
        start = max(start, edits[-1].end if edits else 0)
        for part, offset in _around(Edit(start, max(start, end), change.text), guarded, reading.text):
            for edit in reading.around_fixed_breaks(part):
                edits.append(edit)
                origins.append(origin + offset)
    article = _with_spans(reading.edited(edits), work.article, edits, origins)
    moved = _Alignment(masks.objects(work.article), masks.objects(article))
    places = ((each, moved.places(each.start)[1], moved.places(each.end)[0]) for each in work.decisions)
    decisions = tuple(each.at(min(start, end), end) for each, start, end in places)
    return replace(work, source=replace(work.source, article=reading), article=article, decisions=decisions)


def formatted_like(work: Work, reading: Article) -> Article:
    """The text as it would be on `reading`, with only that formatting which the editor set."""
    current, target = work.article, rebased(work, reading).article
    untouched = revised_work(work.source, current.text, current.fixed_breaks).article
    masks = Masks(reading)
    places = _Alignment(masks.objects(current), masks.objects(target)).places
    blocks = list(target.blocks)
    for (start, line, block), was in zip(current.lines(), untouched.blocks, strict=True):
        if block != was and line.strip():
            at = line_at(target, places(start)[1])
            blocks[at] = replace(block, place=blocks[at].place, cell=blocks[at].cell, fixed=blocks[at].fixed)
    target = replace(target, blocks=tuple(blocks))
    for kind in EMPHASES:
        now, before = (
            joined(Span(e.start, e.end) for e in each.spans if e.kind == kind)
            for each in (current, untouched)
        )
        for on, changed in ((True, without(now, before)), (False, without(before, now))):
            if spans := [Span(places(start)[1], places(end)[0]) for start, end in changed]:
                target, _ = with_spans(target, spans, kind, on=on)
    return target


class _Alignment:
    """Two texts that are much the same, matched letter by letter."""

    def __init__(self, old: str, new: str) -> None:
        self._gaps = [Difference(-1, -1, -1, -1)]
        for a, b, c, d in word_diff(old, new):
            if (b - a) * (d - c) > _MOST_PAIRS:
                self._gaps.append(Difference(a, b, c, d))
                continue
            steps = SequenceMatcher(None, old[a:b], new[c:d], autojunk=False).get_opcodes()
            self._gaps += [Difference(*step[1:]).moved(a, c) for step in steps if step[0] != "equal"]

    def places(self, position: int) -> tuple[int, int]:
        """The first and last place in the new text. They differ where only the new text has something."""
        a, b, c, d = self._gaps[bisect_right(self._gaps, position, key=lambda gap: gap.old_start) - 1]
        if position == a == b:
            return c, d
        place = d + position - b if position >= b else min(c + position - a, d)
        return place, place


def _edits(work: Work, masks: Masks) -> Iterator[tuple[Edit, int]]:
    """The editor's changes, each with the place of its words in the current text."""
    masked = masked_work(work, masks)
    found = sections(masked)
    for section, following in zip(found, [*found[1:], None], strict=True):
        for a, b, c, d in changes_in(masked, section):
            least = edit_between(masked.original[a:b], masked.text[c:d])
            c += least.start
            yield Edit(a + least.start, a + least.end, work.text[c : c + len(least.text)]), c
        if following and following.new_start == section.new_end:
            yield Edit(section.old_end, following.old_start, ""), section.new_end


def _placed(edit: Edit, alignment: _Alignment, text: str, guarded: list[Inline]) -> tuple[int, int]:
    """An edit's span in the new reading. It takes in nothing at its edges that the editor did not see."""
    first, last = alignment.places(edit.start)
    line_start = max(text.rfind("\n", first, last) + 1, first)
    if edit.start == edit.end:
        at = line_start if text[first - 1 : first] in ("", "\n") else _past_marks(first, last, guarded)
        return at, at
    end, latest = alignment.places(edit.end)
    if not edit.text and text[end - 1 : end] in tuple(".!?"):
        end = _past_marks(end, latest, guarded)
    is_whole_line = (
        not edit.text and text[end - 1 : end] == "\n" and text[line_start - 1 : line_start] in "\n"
    )
    return line_start if is_whole_line else last, end


def _past_marks(position: int, limit: int, guarded: list[Inline]) -> int:
    at = bisect_left(guarded, position, key=lambda span: span.start)
    while at < len(guarded) and guarded[at].start == position < limit and guarded[at].kind == "note mark":
        position, at = guarded[at].end, at + 1
    return position


def _around(edit: Edit, guarded: list[Inline], text: str) -> Iterator[tuple[Edit, int]]:
    """The edit in parts, each with its offset into the new words, that spare what the editor did not see.

    A picture always stays, a note mark unless its passage was cut, and a raised figure if it is still there.
    """
    start, done, words = edit.start, 0, 0
    ends = [word.end() for word in _WORD.finditer(edit.text)]
    first, last = (bisect_left(guarded, edge, key=lambda span: span.start) for edge in (edit.start, edit.end))
    for span in guarded[first:last]:
        if span.start < start or span.end > edit.end or (span.kind == "note mark" and not edit.text):
            continue
        if span.kind in OBJECTS:
            words += len(_WORD.findall(text, start, span.start))
            at = resume = max(ends[min(words, len(ends)) - 1] if words and ends else 0, done)
        elif (at := edit.text.find(text[span.start : span.end], done)) >= 0:
            resume = at + span.end - span.start
        else:
            continue
        if (start, done) != (span.start, at):
            yield Edit(start, span.start, edit.text[done:at]), done
        start, done = span.end, resume
    if (start, done) != (edit.end, len(edit.text)):
        yield Edit(start, edit.end, edit.text[done:]), done


def _with_spans(article: Article, current: Article, edits: list[Edit], origins: list[int]) -> Article:
    """Gives each edit's words the spans that they have in `current`."""
    ends = [origin + len(edit.text) for edit, origin in zip(edits, origins, strict=True)]
    growth, spans = EditMapper(edits).growth, list(article.spans)
    for span in current.spans:
        for at in range(bisect_right(ends, span.start), bisect_left(origins, span.end)):
            shift = edits[at].start + growth[at] - origins[at]
            if (start := max(span.start, origins[at])) < (end := min(span.end, ends[at])):
                spans.append(span.at(start + shift, end + shift))
    return replace(article, spans=tuple(sorted(spans, key=lambda span: span.start)))
