"""The structure of Markdown, which keeps its markup in the text so that it goes out as it came in."""

import re

from plainer.article.article import Article
from plainer.article.structure import Block

_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]")
_FENCE = re.compile(r" {0,3}(```|~~~)")


def markdown_article(text: str) -> Article:
    """The text is kept as it is, whatever its line ends."""
    blocks = []
    in_code = False
    for line in text.split("\n"):
        in_code ^= bool(_FENCE.match(line))
        hashes = None if in_code else _HEADING.match(line)
        blocks.append(Block(heading=len(hashes[1]) if hashes else 0))
    return Article(text, tuple(blocks))
