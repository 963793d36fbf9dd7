"""An article as it arrived: its text, the part that each paragraph plays, and the file it came from."""

import re
from dataclasses import dataclass, field
from typing import Literal

Format = Literal["text", "markdown", "html", "word"]
Place = Literal["body", "cell", "box", "note"]

UNTITLED = "Untitled"
_LONGEST_TITLE = 100
_LINE_END = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
# Word files cannot hold these, and Qt keeps U+FDD0 and U+FDD1 for its frames.
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffe\uffff]")
_MARKDOWN_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]")
_MARKDOWN_FENCE = re.compile(r" {0,3}(```|~~~)")


@dataclass(frozen=True, slots=True)
class Paragraph:
    """What is known of one line of the text."""

    heading: int = 0
    """1 for a main heading, 2 for one below it, and so on; 0 for ordinary text."""
    place: Place = "body"
    listed: bool = False
    """An item of a list whose bullet or number is not part of the text."""
    fixed: bool = False
    """The break after it cannot be deleted: a cell, box or note ends here, or a table or picture follows."""


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    format: Format
    text: str
    paragraphs: tuple[Paragraph, ...]
    """One for each line of `text`."""
    document: bytes = field(default=b"", repr=False)
    """The Word file, if it came from one."""


def clean_text(text: str) -> str:
    """The same text with one kind of line end and no control characters."""
    return _NOT_TEXT.sub("", _LINE_END.sub("\n", text))


def plain_source(text: str, name: str = UNTITLED) -> Source:
    """Typed, pasted or plain text. A short first line that is not a sentence is taken for its title."""
    text = clean_text(text)
    lines = text.split("\n")
    paragraphs = [Paragraph()] * len(lines)
    filled = [number for number, line in enumerate(lines) if line.strip()]
    if len(filled) > 1 and _is_title(lines[filled[0]].strip(), lines[filled[1]].strip()):
        paragraphs[filled[0]] = Paragraph(heading=1)
    return Source(name, "text", text, tuple(paragraphs))


def markdown_source(text: str, name: str = UNTITLED) -> Source:
    """Markdown keeps its markup in the text, so that it goes out as it came in."""
    text = clean_text(text)
    paragraphs = []
    in_code = False
    for line in text.split("\n"):
        in_code ^= bool(_MARKDOWN_FENCE.match(line))
        hashes = None if in_code else _MARKDOWN_HEADING.match(line)
        paragraphs.append(Paragraph(heading=len(hashes[1]) if hashes else 0))
    return Source(name, "markdown", text, tuple(paragraphs))


def _is_title(line: str, following: str) -> bool:
    is_sentence = line.rstrip("\"'”’)").endswith((".", ",", ";", ":", "-"))
    return len(line) <= _LONGEST_TITLE and not is_sentence and not following[0].islower()
