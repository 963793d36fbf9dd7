"""Bytes to text."""

import math
from typing import TYPE_CHECKING

from plainer.article.source import clean_text
from plainer.errors import InputError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Strictest first. Left to guess, the library reads "naïve" as "naďve", and refuses a short or ornate text.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]
_WITH_MARK = {
    "\ufeff".encode(name): name for name in ("utf_8", "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be")
}


def decode(data: bytes, name: str) -> str:
    """The same text for any usual encoding and line end."""
    return clean_text(as_saved(data, name))


def as_saved(data: bytes, name: str) -> str:
    return str(_best_match(data, name))


def encoded_like(text: str, data: bytes) -> bytes:
    """In the encoding that `data` has, with its byte order mark. Text that needs more gets UTF-8."""
    match = _best_match(data, "The file")
    encoding = _WITH_MARK[next(filter(data.startswith, _WITH_MARK))] if match.bom else match.encoding
    try:
        return ("\ufeff" * match.bom + text).encode(encoding)
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")


def _best_match(data: bytes, name: str) -> "CharsetMatch":
    from charset_normalizer import from_bytes

    matches = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError(
            f"{name} is not a text file, or is in an encoding that Plainer does not read. "
            "Save the article as UTF-8 text or as .docx, and open that."
        )
    return match
