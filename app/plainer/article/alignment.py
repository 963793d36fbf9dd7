"""Lines the current text up with the original's paragraphs, cells and notes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from plainer.article.diff import Difference, word_diff
from plainer.article.source import Paragraph, markdown_source, plain_source
from plainer.article.work import Work, fixed_breaks_of


def sections(work: Work) -> list[Difference]:
    """Each stretch of the original between fixed breaks, with what it has become in the current text."""
    old_breaks = fixed_breaks_of(work.source)
    if _are_breaks(work.fixed_breaks, work.text) and len(work.fixed_breaks) == len(old_breaks):
        gaps = [(position, position + 1) for position in work.fixed_breaks]
    else:
        gaps = list(_find_breaks(work, old_breaks)) if old_breaks else []
    old_edges = pairwise([-1, *old_breaks, len(work.original)])
    new_edges = pairwise([(0, 0), *gaps, (len(work.text), 0)])
    return [
        Difference(old_start + 1, old_end, before[1], after[0])
        for (old_start, old_end), (before, after) in zip(old_edges, new_edges, strict=True)
    ]


def fixed_breaks_in(work: Work) -> tuple[int, ...]:
    """Where the fixed breaks that survive are in the current text."""
    pairs = pairwise(sections(work))
    return tuple(before.new_end for before, after in pairs if before.new_end < after.new_start)


def changes_in(work: Work, section: Difference) -> list[Difference]:
    """A section's differences, with whole paragraphs that came or went set apart from changed words."""
    old = work.original[section.old_start : section.old_end]
    new = work.text[section.new_start : section.new_end]
    parts = (part for difference in word_diff(old, new) for part in _by_paragraph(old, new, difference))
    return [part.moved(section.old_start, section.new_start) for part in parts]


def paragraphs_of(work: Work) -> list[Paragraph]:
    """The part that each line of the current text plays."""
    if work.source.format == "markdown":
        return list(markdown_source(work.text).paragraphs)
    if work.source.format == "text":
        return list(plain_source(work.text).paragraphs)
    old_ends = _line_ends(work.original)
    found: list[Paragraph] = []
    last_end = -1
    for section in sections(work):
        first, last = (bisect_left(old_ends, edge) for edge in (section.old_start, section.old_end))
        lines = [
            None if origin is None else work.source.paragraphs[bisect_left(old_ends, origin)]
            for origin in _origins(work, section)
        ]
        # Without the fixed break before it, a section's first line is the end of the line before.
        if section.new_start == last_end:
            lines[0] = found.pop()
        ordinary = Paragraph(place=work.source.paragraphs[first].place)
        found.extend(replace(line, fixed=False) for line in _with_new_lines(lines, ordinary))
        found[-1] = replace(found[-1], fixed=work.source.paragraphs[last].fixed)
        last_end = section.new_end
    return found


def _with_new_lines(lines: list[Paragraph | None], ordinary: Paragraph) -> Iterator[Paragraph]:
    """A new paragraph is like the one before it, as in Word, but never a heading."""
    before = ordinary
    for line in lines:
        before = line or (ordinary if before.heading else before)
        yield before


def _origins(work: Work, section: Difference) -> Iterator[int | None]:
    """For each line of a section, a place in the original paragraph that it continues, if any."""
    found = changes_in(work, section)
    ends = [change.new_end for change in found]
    start = section.new_start
    for line in work.text[section.new_start : section.new_end].split("\n"):
        passed = bisect_right(ends, start)
        change = found[passed] if passed < len(found) else None
        if change is None or start < change.new_start:
            behind = found[passed - 1] if passed else Difference(0, section.old_start, 0, section.new_start)
            yield behind.old_end + start - behind.new_end
        elif start == change.new_start:
            is_new = change.old_start == change.old_end and line and work.text[change.new_end - 1] == "\n"
            yield None if is_new else change.old_start
        else:
            yield change.old_end if start + len(line) > change.new_end else None
        start += len(line) + 1


def _line_ends(text: str) -> list[int]:
    return [end - 1 for end in accumulate(len(line) + 1 for line in text.split("\n"))]


def _are_breaks(positions: Sequence[int], text: str) -> bool:
    in_order = all(before < after for before, after in pairwise((-1, *positions, len(text))))
    return in_order and all(text[position] == "\n" for position in positions)


def _find_breaks(work: Work, old_breaks: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The span of each fixed break in the current text. It is empty if the break was deleted."""
    found = [Difference(0, 0, 0, 0), *word_diff(work.original, work.text)]
    starts = [change.old_start for change in found]
    fixed = set(old_breaks)
    taken = 0
    for position in old_breaks:
        change = found[bisect_right(starts, position) - 1]
        if position >= change.old_end:
            start = change.new_end + position - change.old_end
        elif (
            change.new_start == change.new_end > taken
            and work.text[change.new_start - 1] == "\n"
            and change.old_start - 1 not in fixed
        ):
            # The last paragraph before the break was cut, so the line end before it is the fixed one now.
            start = change.new_start - 1
        else:
            start = work.text.find("\n", max(change.new_start, taken), change.new_end)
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
