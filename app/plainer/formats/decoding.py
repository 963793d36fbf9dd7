"""Bytes to text."""

import math

from plainer.article.source import clean_text
from plainer.errors import InputError

# Strictest first. Left to guess, the library reads "naïve" as "naďve", and refuses a short or ornate text.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]


def decode(data: bytes, name: str) -> str:
    """The same text for any usual encoding and line end."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError(
            f"{name} is not a text file, or is in an encoding that Plainer does not read. "
            "Save the article as UTF-8 text or as .docx, and open that."
        )
    return clean_text(str(match))
