"""The words around a slot, as the masked model reads them."""

import unicodedata

from plainer.language.slot import Slot

REACH = 14
"""Words on each side. More cost time, and seldom change the answer."""
_MOST_CHARACTERS = 400
_PLAIN = str.maketrans({"\u00ad": "", "*": "", "’": "'", "‘": "'", "“": '"', "”": '"'})


def surroundings(article: str, opening: int, start: int, end: int, close: int) -> tuple[str, str, str]:
    """What stands before, in and after `start:end`, in the sentence `opening:close`."""
    before = _plain(article[max(opening, start - _MOST_CHARACTERS) : start]).split()[-REACH:]
    rest = _plain(article[end : min(close, end + _MOST_CHARACTERS)])
    after = " " * rest[:1].isspace() + " ".join(rest.split()[:REACH])
    return " ".join(before), " ".join(_plain(article[start:end]).split()), after


def around(slot: Slot) -> tuple[str, str, str]:
    return surroundings(slot.article, slot.sentence.start, slot.start, slot.end, slot.sentence.end)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).encode(errors="replace").decode()
