"""The structure of typed, pasted or plain text."""

from plainer.article.article import Article
from plainer.article.structure import Block

_LONGEST_TITLE = 100


def plain_article(text: str) -> Article:
    """The text is kept as it is. A short first line that is not a sentence is taken for its title."""
    lines = text.split("\n")
    blocks = [Block()] * len(lines)
    filled = [number for number, line in enumerate(lines) if line.strip()]
    if len(filled) > 1 and _is_title(lines[filled[0]].strip(), lines[filled[1]].strip()):
        blocks[filled[0]] = Block(heading=1)
    return Article(text, tuple(blocks))


def _is_title(line: str, following: str) -> bool:
    is_sentence = line.rstrip("\"'”’)").endswith((".", ",", ";", ":", "-"))
    return len(line) <= _LONGEST_TITLE and not is_sentence and not following[0].islower()
