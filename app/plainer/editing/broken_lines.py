"""Joins the lines that a PDF or a mail program broke inside paragraphs."""

import re
from itertools import accumulate, groupby, pairwise
from statistics import median

from plainer.article.edits import Edit
from plainer.language import forms
from plainer.language.sentences import soft_breaks
from plainer.language.words import key_of

_MARKED_LINE = re.compile(r"\s{0,8}(?:[-*+•◦▪–>|]\s|#{1,6}\s|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]\s)")
_ENDS_SENTENCE = re.compile(r"[.!?…:][\"'”’)\]*_]*\s*$")
_HYPHENS = ("-", "\u2010")
_NARROWEST_COLUMN = 30
_WORD_REACH = 40


def join_lines(text: str) -> list[Edit]:
    """One edit for each line break that only wraps a paragraph. Lists, headings and code keep theirs."""
    lines = text.split("\n")
    ends = [end - 1 for end in accumulate(len(line) + 1 for line in lines)]
    soft = set(soft_breaks(text))
    wraps = [end in soft for end in ends]
    _spare_unmarked_lists(lines, wraps)
    _add_full_lines(lines, wraps)
    _spare_code(lines, wraps)
    compounds = {word.lower() for word in re.findall(r"(?<!\w)\w++-\w+", text)}
    return [
        _joint(lines[at], lines[at + 1], ends[at], compounds)
        for at, is_wrapped in enumerate(wraps)
        if is_wrapped
    ]


def _spare_unmarked_lists(lines: list[str], wraps: list[bool]) -> None:
    """Short lines that never reach a full stop are items, even with no bullets."""
    for is_wrapped, group in groupby(range(len(lines)), key=list(wraps).__getitem__):
        run = list(group)
        if is_wrapped and not _ENDS_SENTENCE.search(lines[run[-1] + 1][-20:]):
            is_short = all(len(lines[at]) < _NARROWEST_COLUMN for at in run)
            if is_short and not any(lines[at].rstrip().endswith((*_HYPHENS, "\u00ad", ",")) for at in run):
                wraps[run[0] : run[-1] + 1] = [False] * len(run)


def _add_full_lines(lines: list[str], wraps: list[bool]) -> None:
    """A line that fills the column is wrapped, even if a sentence ends there or a name comes next."""
    widths = [len(line) for line, is_wrapped in zip(lines, wraps, strict=True) if is_wrapped]
    width = median(widths) if len(widths) > 1 else 0
    if width < _NARROWEST_COLUMN:
        return
    known = list(wraps)
    for at, (line, following) in enumerate(pairwise(lines)):
        if (
            not following.strip()
            or following[0].isspace()
            or _MARKED_LINE.match(following)
            or line[:1] == "#"
        ):
            continue
        fills = width < len(line) + len(following.split()[0]) and 0.85 * width < len(line) < 1.25 * width
        ends_sentence = _ENDS_SENTENCE.search(line[-20:])
        is_heading = not ends_sentence and (line.istitle() or line.isupper())
        next_is_heading = not known[at + 1] and not _ENDS_SENTENCE.search(following[-20:])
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
    if left.endswith("\u00ad"):
        return Edit(start - 1, end, "")
    is_attached = len(left) > 1 and not left[-2].isspace()
    if left.endswith(_HYPHENS) and is_attached:
        first, second = re.search(r"\w*$", left[-_WORD_REACH:-1]), re.match(r"\w*", right[:_WORD_REACH])
        if first and second and _is_one_word(first[0], second[0], compounds):
            return Edit(start - 1, end, "")
        is_suspended = right.startswith(("and ", "or "))  # "pre- and post-war"
        return Edit(start, end, " " if is_suspended else "")
    return Edit(start, end, "" if left.endswith(("—", "–", "/")) and is_attached else " ")


def _is_one_word(first: str, second: str, compounds: set[str]) -> bool:
    from wordfreq import zipf_frequency  # Slow to load, and needed only here.

    if (
        not (first + second).isalpha()
        or (second[:1].isupper() and not first.isupper())
        or not first
        or not second
    ):
        return False
    first, second = key_of(first), key_of(second)
    if f"{first}-{second}" in compounds:
        return False
    whole, *parts = (zipf_frequency(word, "en") for word in (first + second, first, second))
    if forms.readings(first + second) or whole >= 3.5:  # Run-together slips such as "ofthe" reach 3.
        return True
    if second in ("and", "or") and parts[0] >= 4:
        return False
    # Two common words that make no known one are a compound, such as "well-known".
    return min(parts) < 3 or (len(second) < 4 and min(parts) < 5 and not forms.readings(second))
