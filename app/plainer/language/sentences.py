"""Finds sentences, across the line breaks that PDFs and mail put inside them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from plainer.article.edits import Span

LONGEST_SENTENCE = 1200
"""Characters. A longer run with no full stop is read in pieces, so that time stays linear."""

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_ITEM = re.compile(r"\s{0,8}(?:[-*+•◦▪–>|]\s|#{1,6}\s|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]\s)")
_CLOSERS = "\"'”’»)]*_"
_STOP = re.compile(rf"(?<![.!?…])([.!?…]++)[{re.escape(_CLOSERS)}]*+(?:\[\d{{1,3}}\])*+\s++")
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"[\"'“‘«(\[*_]{0,4}(\w{0,20})")
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]|[a-z]")

# These stand before a name or number, and so never end a sentence.
_TITLES = frozenset(
    "mr mrs ms mx dr prof rev fr gen col lt sgt capt cmdr adm maj gov sen rep pres hon messrs mme mt vs v cf "
    "e.g i.e viz".split()
)
_BEFORE_NUMBERS = frozenset(
    "no nos fig figs vol p pp ch art sec para approx ca est ext tel "
    "jan feb mar apr jun jul aug sep sept oct nov dec".split()
)
# These end a sentence only when a word that is never a name comes next.
_ABBREVIATIONS = frozenset("etc inc ltd co corp bros jr sr st ave rd blvd dept univ al ft oz lb lbs".split())
_OPENERS = frozenset(
    "a after all also although an and as at because before both but by during each even every for "
    "from he her here his how however i if in it its later many meanwhile most my no now of on one "
    "our she since so some still such that the their then there these they this those though to today "
    "we what when where while who why with yet you your".split()
)
_WRAPPED_LINE = 45
"""Characters. A shorter line that has no full stop and is followed by a capital is a heading or an item."""


def find_sentences(text: str) -> list[Span]:
    """Sentences, headings and list items in order, without the space around them."""
    spans: list[Span] = []
    for block_start, block_end in paragraph_spans(text):
        stops = [
            stop.end() for stop in _STOP.finditer(text, block_start, block_end) if _ends_sentence(text, stop)
        ]
        for start, end in pairwise([block_start, *stops, block_end]):
            spans += _trimmed_pieces(text, start, end)
    return spans


def paragraph_spans(text: str) -> list[Span]:
    """The whole text, cut after each line break that does more than wrap a sentence."""
    soft = set(soft_breaks(text))
    hard = [match.end() for match in _LINE_BREAK.finditer(text) if match.start() not in soft]
    return [Span(start, end) for start, end in pairwise([0, *hard, len(text)])]


def soft_breaks(text: str) -> list[int]:
    """Where each line break starts that only wraps a sentence."""
    breaks = list(_LINE_BREAK.finditer(text))
    starts, ends = [0] + [found.end() for found in breaks], [found.start() for found in breaks] + [len(text)]
    lines = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    soft: list[int] = []
    wrapped = False
    for found, (line, following) in zip(breaks, pairwise(lines), strict=True):
        wrapped = _runs_on(line.rstrip(), following, wrapped)
        if wrapped:
            soft.append(found.start())
    return soft


def _runs_on(line: str, following: str, continues_another: bool) -> bool:
    words = line.rstrip(_CLOSERS).split()
    if not words or not following.strip() or line.lstrip().startswith("#") or _ITEM.match(following):
        return False
    last = words[-1]
    if last.endswith(".") and last[:-1].lower() in _TITLES:
        return True
    if last[-1] in ".!?…:":
        return False
    if following.lstrip().lstrip("\"'“‘(")[:1].islower():
        return len(words) > 1 or continues_another or last[-1] in "-\u00ad,"
    ends_open = last[-1] in ",-–—" or (last in _OPENERS and last not in ("it", "you", "now", "here", "today"))
    return len(line) >= _WRAPPED_LINE and (continues_another or ends_open)


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    next_word = _NEXT_WORD.match(text, stop.end())
    following = next_word[1] if next_word else ""
    last_word = _LAST_WORD.search(text, max(0, stop.start() - 20), stop.start())
    word = last_word[0] if last_word else ""
    if following[:1].islower():
        # Text typed without capitals still has full stops.
        is_plain_stop = stop[0].rstrip() == "." and word.isalpha() and len(word) > 3
        return is_plain_stop and word.lower() not in _TITLES | _ABBREVIATIONS | _BEFORE_NUMBERS
    if stop[1] != ".":
        return True
    key = word.lower()
    if key in _TITLES or (key in _BEFORE_NUMBERS and following[:1].isdigit()):
        return False
    if key in _ABBREVIATIONS or _DOTTED.fullmatch(key):
        return following.lower() in _OPENERS and not text.startswith(".", stop.end() + 1)
    is_item_number = word.isdigit() and (
        stop.start() == len(word) or text[stop.start() - len(word) - 1] in "\r\n"
    )
    return not is_item_number


def _trimmed_pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        cut = end
        if end - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            cut = text.rfind(" ", start, limit) + 1 or limit
        piece = text[start:cut]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield Span(first, first + len(stripped))
        start = cut
