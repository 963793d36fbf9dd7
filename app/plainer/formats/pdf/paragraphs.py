"""Joins lines of print into paragraphs, headings, list items and notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from plainer.article.hyphens import compounds_in, hyphen_joint
from plainer.article.list_labels import TYPED_LABEL, bullet_at, is_bullet
from plainer.article.structure import Block
from plainer.formats.lines import Line
from plainer.formats.pdf.print_lines import PrintLine

_STOPPED = re.compile(r"[.!?…:][\"'”’)\]\d]{0,4}$")
_NOTE_NUMBER = re.compile(r"\d{1,3}(?= ?[^\d.,])")
_LONGEST_HEADING = 150


def paragraphs_of(pages: Sequence[list[PrintLine]]) -> list[Line]:
    sizes = Counter[float]()
    for printed in (line for page in pages for line in page):
        sizes[printed.size] += len(printed.line.text)
    body = sizes.most_common(1)[0][0]
    marks = {
        text.strip() for page in pages for line in page for text, looks in line.line.runs if "raised" in looks
    }
    starts = [_notes_start(page, body, marks) for page in pages]
    main = [line for page, start in zip(pages, starts, strict=True) for line in page[:start]]
    compounds = compounds_in("\n".join(line.line.text for line in main))
    groups = list(_grouped(main))
    levels = sorted({group[0].size for group in groups if group[0].size > 1.12 * body}, reverse=True)
    lines: list[Line] = []
    indents: list[float] = []
    for group in groups:
        lines.append(line := _joined(group, compounds))
        first, is_bold = group[0], all(each.is_bold for each in group)
        is_short = len(line.text) < _LONGEST_HEADING
        label = TYPED_LABEL.match(line.text)
        if is_short and (first.size in levels or (is_bold and not label and not _STOPPED.search(line.text))):
            level = levels.index(first.size) + 1 if first.size in levels else max(len(levels), 1) + 1
            line.block = Block(heading=min(level, 6))
        elif label and label.end() < len(line.text):
            indents = [*(left for left in indents[:8] if left < first.left - first.size), first.left]
            written = bullet_at(len(indents)) if is_bullet(label["label"]) else label["label"]
            line.block = Block(depth=len(indents), label=written)
            line.drop_first(label.end())
        indents = indents if line.block.depth else []
    small_print = [line for page, start in zip(pages, starts, strict=True) for line in page[start:]]
    notes = list(_notes(small_print, marks, compounds))
    labels = {note.block.label for note in notes}
    for line in lines:
        _find_note_marks(line, labels)
    return [*lines, *notes]


def _find_note_marks(line: Line, labels: set[str]) -> None:
    """A raised figure is a note's mark if there is such a note, and it follows no number or unit."""
    for at, ((before, _), (text, looks)) in enumerate(pairwise(line.runs), 1):
        if "raised" in looks and text in labels and len(before.strip()) > 2 and not before[-1].isdigit():
            line.runs[at] = text, {**looks, "note mark": ""}


def _grouped(lines: Sequence[PrintLine]) -> Iterator[list[PrintLine]]:
    steps = Counter(
        round((a.base - b.base) / (a.size or 1), 1)
        for a, b in pairwise(lines)
        if a.size == b.size and a.base > b.base and not _STOPPED.search(a.line.text)
    )
    usual_step = min(steps.most_common(1)[0][0], 2.5) if steps else 1.2
    group: list[PrintLine] = []
    for at, line in enumerate(lines):
        near = lines[max(at - 12, 0) : at + 12]
        if group and not _runs_on(group, line, near, usual_step):
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _runs_on(group: list[PrintLine], line: PrintLine, near: Sequence[PrintLine], usual_step: float) -> bool:
    last, text = group[-1], line.line.text
    if len(last.line.text) == 1 and last.size > 1.8 * line.size:
        return True  # A drop capital.
    if "\t" in last.line.text[6:] and "\t" in text:
        return False  # A table's rows.
    is_open = not _STOPPED.search(last.line.text)
    if abs(last.size - line.size) > 0.08 * last.size or (
        last.is_bold != line.is_bold and not text[0].islower()
    ):
        return False
    column = [each for each in near if abs(each.left - last.left) < 4 * last.size]
    edge, margin = max(each.right for each in column), min(each.left for each in column)
    is_full = last.right + line.first_word + last.size > edge - 0.04 * (edge - margin)
    if label := TYPED_LABEL.match(text):
        is_listed = is_bullet(label["label"]) and label["label"] not in "–—-"
        if is_listed or not (is_full and is_open) or TYPED_LABEL.match(group[0].line.text):
            return False
    step = last.base - line.base
    if step <= 0 or line.left > edge:  # A new page or column.
        return is_full or (is_open and text[0].islower())
    if step > (usual_step + 0.25) * last.size:
        return False
    is_indented = line.left > last.left + 0.6 * last.size and not TYPED_LABEL.match(last.line.text)
    # Where no line is long, they are a list or a poem.
    return is_full and edge - margin > 9 * last.size and (is_open or not is_indented)


def _joined(group: Sequence[PrintLine], compounds: set[str]) -> Line:
    joined = Line(runs=list(group[0].line.runs))
    for before, after in pairwise(group):
        cut, between = hyphen_joint(before.line.text, after.line.text, compounds)
        if len(before.line.text) == 1 and before.size > 1.8 * after.size:
            between = ""
        text, looks = joined.runs.pop()
        joined.runs += [(text[: len(text) - cut] + between, looks), *after.line.runs]
    return joined


def _notes_start(page: list[PrintLine], body: float, marks: set[str]) -> int:
    """Where the small print begins that ends a page and opens with a note's number."""
    start = len(page)
    for at in reversed(range(len(page))):
        if page[at].size > 0.95 * body:
            break
        if (number := _NOTE_NUMBER.match(page[at].line.text)) and number[0] in marks:
            start = at
    return start


def _notes(lines: Sequence[PrintLine], marks: set[str], compounds: set[str]) -> Iterator[Line]:
    numbers = [_NOTE_NUMBER.match(line.line.text) for line in lines]
    starts = [(at, number[0]) for at, number in enumerate(numbers) if number and number[0] in marks]
    for (start, label), (end, _) in pairwise([*starts, (len(lines), "")]):
        note = _joined(lines[start:end], compounds)
        note.drop_first(len(note.text) - len(note.text[len(label) :].lstrip()))
        yield replace(note, block=Block(place="note", label=label))
