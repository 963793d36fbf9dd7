"""Joins the lines that a PDF or a mail program broke inside paragraphs."""

from itertools import accumulate, pairwise
from statistics import median

from plainer.article.edits import Edit
from plainer.article.hyphens import compounds_in, hyphen_joint
from plainer.article.line_breaks import NARROWEST_COLUMN, has_stop, soft_breaks, starts_block
from plainer.language import forms


def join_lines(text: str) -> list[Edit]:
    """One edit for each line break that only wraps a paragraph. Lists, headings and code keep theirs."""
    lines = text.split("\n")
    ends = [end - 1 for end in accumulate(len(line) + 1 for line in lines)]
    soft = set(soft_breaks(text))
    wraps = [end in soft for end in ends]
    _add_full_lines(lines, wraps)
    _spare_code(lines, wraps)
    compounds = compounds_in(text)
    return [
        _joint(lines[at], lines[at + 1], ends[at], compounds)
        for at, is_wrapped in enumerate(wraps)
        if is_wrapped
    ]


def _add_full_lines(lines: list[str], wraps: list[bool]) -> None:
    """A line that fills the column is wrapped, even if a sentence ends there or a name comes next."""
    widths = [len(line) for line, is_wrapped in zip(lines, wraps, strict=True) if is_wrapped]
    width = median(widths) if len(widths) > 1 else 0
    if width < NARROWEST_COLUMN:
        return
    known = list(wraps)
    for at, (line, following) in enumerate(pairwise(lines)):
        if not following.strip() or following[0].isspace() or starts_block(following) or line[:1] == "#":
            continue
        fills = width < len(line) + len(following.split()[0]) and 0.85 * width < len(line) < 1.25 * width
        ends_sentence = has_stop(line)
        is_heading = not ends_sentence and (line.istitle() or line.isupper())
        next_is_heading = not known[at + 1] and not has_stop(following)
        if fills and not is_heading and not next_is_heading and (known[at + 1] or (at and known[at - 1])):
            wraps[at] = True


def _spare_code(lines: list[str], wraps: list[bool]) -> None:
    fenced = False
    for at, line in enumerate(lines):
        is_fence = line.startswith("```")
        fenced ^= is_fence
        if fenced or is_fence or "\t" in line.strip() or line.startswith("|"):
            wraps[at] = wraps[max(0, at - 1)] = False


def _joint(line: str, following: str, position: int, compounds: set[str]) -> Edit:
    left, right = line.rstrip(), following.lstrip()
    start, end = position - len(line) + len(left), position + 1 + len(following) - len(right)
    cut, between = hyphen_joint(left, right, compounds, forms.readings)
    return Edit(start - cut, end, between)
