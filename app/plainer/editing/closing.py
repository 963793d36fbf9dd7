"""Closes the gap that a removal leaves: its spaces, punctuation, capitals and a/an."""

import re

from plainer.article.edits import Edit
from plainer.editing.capitals import capitalised
from plainer.editing.indefinite import article_before, mended_article
from plainer.language.sentences import find_sentences

_REACH = 300
"""Characters either side that can bear on the mending."""
_SPACES = " \t\u00a0\u202f"
_PAIRS = {"(": ")", "[": "]", "“": "”", "‘": "’", '"': '"', "'": "'"}
_PAIRED_MARK = re.compile(r"[()“”\"]|(?<!\w)['‘](?=[^\W\d])|(?<=\S)['’](?!\w)")
_LINE_OPENING = re.compile(r"(?:^|\n)[ \t]*((?:[-*+•◦▪]|\d{1,3}[.)])[ \t]+)?\Z")
_PAUSE_BEFORE = re.compile(r"\s*(,|;|:|—|–|--|(?<=\s)-)\Z")
_PAUSE_AFTER = re.compile(r"(,|;|:|—|–|--|-(?=\s))")
_STOP = re.compile(r"[.!?…;:)\]”]|[\"’'](?!\w)|\n|\Z")


def closed_gap(text: str, start: int, end: int, *, keeps_comma: bool = False) -> Edit:
    """Take out the span. A comma on each side goes with it, unless `keeps_comma` says that one is needed."""
    chosen = text[start:end]
    if not chosen.strip():
        return Edit(start, end, "")
    start, end = end - len(chosen.lstrip()), start + len(chosen.rstrip())
    is_attached = text[start - 1 : start].isalnum() or (text[end - 1 : end + 1].isalnum() and end < len(text))
    if is_attached and text[start].isalnum():
        return Edit(start, end, "")  # Part of a word.
    if possessive := re.match(r"['’][sS]\b", text[end : end + 3]):
        end += possessive.end()
    while start and end < len(text) and _PAIRS.get(text[start - 1]) == text[end]:
        start, end = start - 1, end + 1
    first = max(0, start - _REACH)
    before, after = text[first:start], text[end : end + _REACH]
    left, right = _mended(before, text[start:end], after, keeps_comma)
    # Only the ends that touch the gap have changed.
    kept_left = _shared_length(before, left)
    kept_right = _shared_length(after[::-1], right[::-1])
    return Edit(
        first + kept_left, end + len(after) - kept_right, left[kept_left:] + right[: len(right) - kept_right]
    )


def _shared_length(old: str, new: str) -> int:
    return next(
        (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
    )


def _mended(before: str, gone: str, after: str, keeps_comma: bool) -> tuple[str, str]:
    """What should stand on each side of the gap."""
    closers, openers = _unpaired(gone)
    line = _LINE_OPENING.search(before)
    if line and re.match(r"[ \t]*(\n|\Z)", after) and not (closers or openers):
        return _without_line(before[: line.start() + line[0].startswith("\n")], after.lstrip(_SPACES))
    if re.search(r"\w-\Z", before):
        return before[:-1], after
    if re.match(r"-\w", after):
        left, right = before, after[1:]
    elif _opens_sentence(before, gone):
        left, right = _at_opening(before, gone, after, closers)
    else:
        left, right = _inside_sentence(before, gone, after, closers, keeps_comma)
    if gone.lstrip("".join(_PAIRS))[:1].isupper() and _opens_sentence(before, gone):
        right = capitalised(right[:30]) + right[30:] if re.match(r"[^\w\n]{0,4}\w", right) else right
    right = right if right.startswith(openers) else openers + right  # A speech may open each paragraph.
    if (article := article_before(left, len(left))) and re.match(r"[^\w\n.,;:]{0,4}\w", right):
        old = left[article.start : article.end]
        left = (
            left[: article.start]
            + mended_article(old, right, in_capitals=gone.isupper())
            + left[article.end :]
        )
    return left, right


def _unpaired(gone: str) -> tuple[str, str]:
    """The closing and opening marks in `gone` whose partners stay in the article."""
    closers, openers = "", list[str]()
    for mark in _PAIRED_MARK.finditer(gone):
        sign = mark[0]
        earlier = gone[mark.start() - 1] if mark.start() else " "
        following = gone[mark.end() : mark.end() + 1] or " "
        if sign in "(“‘" or (sign not in ")”’" and earlier in ' \n(“"' and not following.isspace()):
            openers.append(sign)
        elif sign in "'’" and earlier.isalnum():  # It may be the apostrophe of "the workers’ pay".
            openers = openers[:-1] if openers[-1:] in (["'"], ["‘"]) else openers
        elif openers:
            openers.pop()
        elif sign != ")" or mark.start() > 2:  # "1)" numbers an item.
            closers += sign
    return closers, "".join(openers)


def _without_line(before: str, after: str) -> tuple[str, str]:
    left, right = before.rstrip("\n"), after.lstrip("\n")
    gap_before, gap_after = before[len(left) :], after[: len(after) - len(right)]
    if not left:
        return gap_before if right else "", right
    return left + (max(gap_before, gap_after) if right else gap_after), right


def _opens_sentence(before: str, gone: str) -> bool:
    earlier = before.rstrip("".join(_PAIRS) + _SPACES)
    if not earlier or _LINE_OPENING.search(before.rstrip("".join(_PAIRS))):
        return not gone[0].islower() or not earlier.endswith("\n") or not earlier[-2:-1].isalnum()
    if re.search(r"[\s(][“‘\"]\Z", before):
        return True
    if not re.search(r"[.!?…][”’\"')\]⁰¹²³⁴-⁹]*\s+\(?\Z", before):
        return False
    return find_sentences(before + gone[:30])[-1].start >= len(earlier) or gone[-1] in '.!?”"'


def _at_opening(before: str, gone: str, after: str, closers: str) -> tuple[str, str]:
    ends_sentence = bool(re.search(r"[.!?…]\W*\Z", gone))
    right = after if ends_sentence else re.sub(r"\A\s*([.!?…]+|,|;|:|—|–|--)", "", after)
    if not ends_sentence and right == after:
        right = re.sub(r"\A\s+(and|or)\s", "", right)
    if closers or re.match(r"[ \t]*(\n|\Z)|[”’\")\]]", right):
        if _LINE_OPENING.search(before) and not closers:
            return _without_line(before, right.lstrip(_SPACES))
        if closers and before.endswith(tuple(_PAIRS)):
            return before[:-1], right.lstrip(_SPACES)
        return before.rstrip(_SPACES) + closers, right
    return before, right.lstrip(_SPACES)


def _inside_sentence(before: str, gone: str, after: str, closers: str, keeps_comma: bool) -> tuple[str, str]:
    left, right = before.rstrip(_SPACES), after.lstrip(_SPACES)
    space = before[len(left) :] or after[: len(after) - len(right)]
    pause_before, pause_after = _PAUSE_BEFORE.search(left), _PAUSE_AFTER.match(right)
    bare_left = left[: pause_before.start()] if pause_before else left
    bare_right = right[pause_after.end() :].lstrip(_SPACES) if pause_after else right
    if closers:
        return (left if _STOP.match(right) is None else bare_left) + closers, after
    if re.search(r"(?:[(\[“‘]|(?<!\S)[\"'])\Z", before):
        return before, bare_right
    if _STOP.match(right):
        if right[:1] in ("", "\n") and gone[-1].isalnum() and not pause_before:
            return left, right
        stop = re.search(r"[.!?]\Z", gone) if right[:1] in ("", "\n", "”", '"') else None
        left = re.sub(r",?\s+(and|or|but)\Z", "", bare_left)
        return left + (stop[0] if stop else ""), right.removeprefix(".") if left.endswith(".") else right
    if pause_after and pause_before:
        if pause_before[1] != pause_after[1]:
            return (left + space, bare_right) if pause_after[1] == "," else (bare_left, after)
        if pause_after[1] == ";" or (pause_after[1] == "," and (keeps_comma or _STOP.match(bare_right))):
            return left, right[1:]
        return bare_left + " ", bare_right
    if pause_after:
        return left, after
    if gone[-1] in ".!?" and right[0].isupper():
        return bare_left + gone[-1] + " ", right
    return left + ("" if left.endswith("\n") else space or " "), right
