"""Tells the line breaks that wrap a sentence, as in PDFs and mail, from those that end a heading or item."""

import re
from itertools import groupby, pairwise

from plainer.article.list_labels import TYPED_LABEL
from plainer.article.stops import CLOSERS, NOTE_MARK, OPENERS, TITLES

LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
NARROWEST_COLUMN = 30
_WRAPPED_LINE = 45
"""Characters. A shorter line that has no full stop and is followed by a capital is a heading or an item."""

_MARKDOWN_LINE = re.compile(r"\s{0,8}(?:[>|]|#{1,6})\s")
_STOPPED = re.compile(rf"[.!?…:][{re.escape(CLOSERS)}]*(?:{NOTE_MARK})*\s*$")
_INNER_STOP = re.compile(r"[a-z]{3}[.!?][\"”’]? [A-Z]")
_NUMBER = re.compile(r"[£$€]?\d")
_NEVER_LAST = frozenset("a an the and or of than its their your our whose".split())
_SELDOM_LAST = (OPENERS | _NEVER_LAST | {"into", "between", "under"}) - {"it", "you", "now", "here", "today"}
_BEFORE_NUMBER = frozenset(
    "about almost are around by cost costs fell for from had has have hit in is just least lost nearly only "
    "over paid rose since some spent to took until was were won".split()
)


def soft_breaks(text: str) -> list[int]:
    """Where each line break starts that only wraps a sentence."""
    breaks = list(LINE_BREAK.finditer(text))
    starts, ends = [0] + [found.end() for found in breaks], [found.start() for found in breaks] + [len(text)]
    lines = [text[start:end].rstrip() for start, end in zip(starts, ends, strict=True)]
    wraps: list[bool] = []
    for line, following in pairwise(lines):
        wraps.append(_runs_on(line, following, bool(wraps and wraps[-1])))
    soft: list[int] = []
    for is_wrapped, group in groupby(range(len(wraps)), key=wraps.__getitem__):
        run = list(group)
        if is_wrapped and not _is_list(lines[run[0] : run[-1] + 2], _is_announced(lines, run[0])):
            soft += [breaks[at].start() for at in run]
    return soft


def starts_block(line: str) -> bool:
    """Whether the line opens with a list's label, or a mark of Markdown's."""
    return bool(TYPED_LABEL.match(line) or _MARKDOWN_LINE.match(line))


def has_stop(line: str) -> bool:
    return _STOPPED.search(line[-60:]) is not None


def _runs_on(line: str, following: str, continues_another: bool) -> bool:
    words = line.rstrip(CLOSERS).split()
    if not words or not following or line.lstrip().startswith("#") or starts_block(following):
        return False
    last, following = words[-1], following.lstrip().lstrip("\"'“‘(")
    if last.endswith(".") and last[:-1].lower() in TITLES:
        return True
    if has_stop(line):
        return False
    if following[:1].islower():
        return len(words) > 1 or continues_another or last[-1] in "-\u00ad,"
    if last in _NEVER_LAST and len(words) > 2:
        return True
    if len(line) >= _WRAPPED_LINE and (continues_another or _ends_open(line)):
        return True
    return _breaks_before_capital(line, words, following)


def _breaks_before_capital(line: str, words: list[str], following: str) -> bool:
    """Whether a line that might be a heading is rather cut short before a name or a number."""
    is_prose = any(word.islower() and word not in _SELDOM_LAST for word in words) or line[0].islower()
    fills_column = len(following) <= 1.25 * len(line) + 15
    first, last = following.partition(" ")[0].rstrip(",.;:"), words[-1]
    if len(words) < 2 or not fills_column or first.lower() in OPENERS:
        return False
    if _NUMBER.match(first) and last.islower() and (last.endswith("ed") or last in _BEFORE_NUMBER):
        return True
    parts_name = last.istitle() and last.isalpha() and first.istitle()
    if parts_name and (is_prose or (words[-2] == "the" and not words[0].endswith("ing"))):
        return True
    if not is_prose or len(line) < NARROWEST_COLUMN:
        return False
    is_as_long = len(line) >= _WRAPPED_LINE and abs(len(following) - len(line)) < 0.15 * len(line)
    return bool(_INNER_STOP.search(line)) or line[0].islower() or (is_as_long and not has_stop(following))


def _ends_open(line: str) -> bool:
    return line[-1] in ",-–—\u00ad\u2010" or line[-20:].split()[-1] in _SELDOM_LAST


def _is_announced(lines: list[str], first: int) -> bool:
    """Whether a colon leads to this line, at once or by way of a few short ones."""
    for line in reversed(lines[max(0, first - 8) : first]):
        if has_stop(line) or len(line) >= _WRAPPED_LINE:
            return line.endswith(":")
    return False


def _is_list(lines: list[str], is_announced: bool) -> bool:
    """Whether lines that seem to run on are items with no bullets."""
    if any(_ends_open(line) or line.endswith(".") for line in lines[:-1]) or TYPED_LABEL.match(lines[0]):
        return False
    widest, has_end = max(map(len, lines)), has_stop(lines[-1])
    # A wrapped line ends only where the next word would not fit.
    is_ragged = any(len(line) + len(after.split()[0]) < 0.75 * widest for line, after in pairwise(lines))
    if is_announced:
        return is_ragged or widest < _WRAPPED_LINE or not has_end
    is_uneven = widest < NARROWEST_COLUMN or is_ragged or all(line[0].isupper() for line in lines)
    return is_uneven and not has_end and len(lines) > 2
