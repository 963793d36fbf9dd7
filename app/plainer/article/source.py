"""An article as it arrived, and the file it came from."""

import re
from dataclasses import dataclass, field
from typing import Literal

from plainer.article.article import Article
from plainer.article.markdown import markdown_article
from plainer.article.plain import plain_article

Format = Literal["text", "markdown", "html", "word", "pdf", "odt", "rtf"]

UNTITLED = "Untitled"
_LINE_END = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
# Word files cannot hold these, and Qt keeps U+FDD0 and U+FDD1 for its frames.
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    format: Format
    article: Article
    document: bytes = field(default=b"", repr=False)
    """The file's own bytes, where its export needs them, as Word's and Markdown's do."""
    left_out: int = field(default=0, compare=False)
    """How many words of a web page were taken for its furniture, when it was opened."""
    warning: str = field(default="", compare=False)
    """What else of the file could not be read, in words for the editor."""

    @property
    def text(self) -> str:
        return self.article.text


def clean_text(text: str) -> str:
    """The same text with one kind of line end and no control characters."""
    return _NOT_TEXT.sub("", _LINE_END.sub("\n", text))


def plain_source(text: str, name: str = UNTITLED) -> Source:
    return Source(name, "text", plain_article(clean_text(text)))


def markdown_source(text: str, name: str = UNTITLED) -> Source:
    return Source(name, "markdown", markdown_article(clean_text(text)))
