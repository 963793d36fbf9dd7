"""Lines the current text up with the original's paragraphs, cells and notes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Edit
from plainer.article.source import Source
from plainer.article.work import Work, start_work

_LONGEST_PHRASE = 4


def sections(work: Work) -> list[Difference]:
    """Each stretch of the original between fixed breaks, with what it has become in the current text."""
    return _sections(work.source, work.text, work.article.fixed_breaks)


def revised_work(source: Source, text: str, fixed_breaks: Sequence[int] = ()) -> Work:
    """Work on `source` that has come to `text` by edits that were not recorded, found by comparing."""
    found = _sections(source, text, fixed_breaks)
    edits: list[Edit] = []
    for section, following in zip(found, [*found[1:], None], strict=True):
        for a, b, c, d in _changes(source.text, text, section):
            is_free = a > max(section.old_start, edits[-1].end if edits else 0)
            if is_free and a == b and source.text[a - 1] == text[d - 1] == "\n" and _ends_item(source, a - 1):
                # New lines after a list item were most likely begun with Enter at its end.
                a, b, c, d = a - 1, b - 1, c - 1, d - 1
            edits += _word_by_word(source.text, Edit(a, b, text[c:d]))
        if following and following.new_start == section.new_end:
            edits.append(Edit(section.old_end, following.old_start, ""))
    return start_work(source).edited(edits)


def _word_by_word(original: str, edit: Edit) -> Iterator[Edit]:
    """Neighbouring words were most likely replaced one at a time, so each keeps its own formatting."""
    was = original[edit.start : edit.end]
    old, new = was.split(" "), edit.text.split(" ")
    can_pair = (len(old) == len(new) or len(old) <= _LONGEST_PHRASE) and "\n" not in was + edit.text
    pairs, start = (min(len(old), len(new)) - 1) * can_pair, edit.start
    for before, after in zip(old[:pairs], new, strict=False):
        yield Edit(start, start + len(before), after)
        start += len(before) + 1
    yield Edit(start, edit.end, " ".join(new[pairs:]))


def _ends_item(source: Source, position: int) -> bool:
    return bool(source.article.blocks[bisect_right(source.article.line_starts, position) - 1].depth)


def _sections(source: Source, text: str, breaks: Sequence[int]) -> list[Difference]:
    old_breaks = source.article.fixed_breaks
    if _are_breaks(breaks, text) and len(breaks) == len(old_breaks):
        gaps = [(position, position + 1) for position in breaks]
    else:
        gaps = list(_find_breaks(source.text, text, old_breaks)) if old_breaks else []
    old_edges = pairwise([-1, *old_breaks, len(source.text)])
    new_edges = pairwise([(0, 0), *gaps, (len(text), 0)])
    return [
        Difference(old_start + 1, old_end, before[1], after[0])
        for (old_start, old_end), (before, after) in zip(old_edges, new_edges, strict=True)
    ]


def changes_in(work: Work, section: Difference) -> list[Difference]:
    """A section's differences, with whole paragraphs that came or went set apart from changed words."""
    return _changes(work.original, work.text, section)


def _changes(original: str, text: str, section: Difference) -> list[Difference]:
    old = original[section.old_start : section.old_end]
    new = text[section.new_start : section.new_end]
    parts = (part for difference in word_diff(old, new) for part in _by_paragraph(old, new, difference))
    return [part.moved(section.old_start, section.new_start) for part in parts]


def _are_breaks(positions: Sequence[int], text: str) -> bool:
    in_order = all(before < after for before, after in pairwise((-1, *positions, len(text))))
    return in_order and all(text[position] == "\n" for position in positions)


def _find_breaks(original: str, text: str, old_breaks: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The span of each fixed break in the current text. It is empty if the break was deleted."""
    found = [Difference(0, 0, 0, 0), *word_diff(original, text)]
    starts = [change.old_start for change in found]
    fixed = set(old_breaks)
    taken = 0
    for position in old_breaks:
        change = found[bisect_right(starts, position) - 1]
        if position >= change.old_end:
            start = change.new_end + position - change.old_end
        elif (
            change.new_start == change.new_end > taken
            and text[change.new_start - 1] == "\n"
            and change.old_start - 1 not in fixed
        ):
            # The last paragraph before the break was cut, so the line end before it is the fixed one now.
            start = change.new_start - 1
        else:
            start = text.find("\n", max(change.new_start, taken), change.new_end)
        gap = (start, start + 1) if start >= 0 else (change.new_end, change.new_end)
        taken = gap[1]
        yield gap


def _by_paragraph(old: str, new: str, difference: Difference) -> list[Difference]:
    a, b, c, d = difference
    if "\n" in new[c:d] and "\n" not in old[a:b]:
        return [_flipped(part) for part in _by_paragraph(new, old, _flipped(difference))]
    first, last = old.find("\n", a, b), old.rfind("\n", a, b)
    if first < 0 or c == d or "\n" in new[c:d]:
        return [difference]
    at_start = old[a - 1 : a] in ("", "\n") and new[c - 1 : c] in ("", "\n")
    at_end = old[b : b + 1] in ("", "\n") and new[d : d + 1] in ("", "\n")
    is_more_like_last = abs(b - last - 1 - (d - c)) < abs(first - a - (d - c))
    if at_start and (is_more_like_last or not at_end):
        return [Difference(a, last + 1, c, c), Difference(last + 1, b, c, d)]
    if at_end:
        step = 1 if b < len(old) and d < len(new) else 0
        return [Difference(a, first, c, d), Difference(first, b, d, d).moved(step, step)]
    return [difference]


def _flipped(difference: Difference) -> Difference:
    return Difference(*difference[2:], *difference[:2])
