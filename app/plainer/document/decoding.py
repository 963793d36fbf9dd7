"""Bytes to text."""

from plainer.document.source import clean_text
from plainer.errors import InputError


def decode(data: bytes, name: str) -> str:
    """The same text for any usual encoding and line end."""
    from charset_normalizer import from_bytes

    # Left to guess among all encodings, it reads Windows-1252 "naïve" as "naďve".
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"]).best()
    if match is None or "\0" in str(match):
        raise InputError(
            f"{name} is not a text file, or is in an encoding that Plainer does not read. "
            "Save the article as UTF-8 text or as .docx, and open that."
        )
    return clean_text(str(match))
