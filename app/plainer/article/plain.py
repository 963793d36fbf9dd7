"""The structure of typed, pasted or plain text."""

from plainer.article.article import Article
from plainer.article.line_breaks import soft_breaks
from plainer.article.markdown import markdown_article
from plainer.article.structure import NOT_PROSE, Block

_LONGEST_TITLE = 100


def plain_article(text: str) -> Article:
    """The text is kept as it is. A short first line that is not a sentence is taken for its title."""
    lines = text.split("\n")
    article = markdown_article(text, indented_code=False)
    blocks = list(article.blocks)
    filled = [number for number, line in enumerate(lines) if line.strip()]
    if len(filled) > 1 and _is_title(lines[filled[0]].strip(), lines[filled[1]].strip()):
        start = article.line_starts[filled[0]]
        is_marked_up = any(span.start == start and span.kind in NOT_PROSE for span in article.spans[:3])
        if blocks[filled[0]] == Block() and not is_marked_up and not _wraps(lines[filled[0] : filled[0] + 4]):
            blocks[filled[0]] = Block(heading=1)
    return Article(text, tuple(blocks), article.spans)


def _wraps(lines: list[str]) -> bool:
    """Whether the first runs on into the second, as in text from a PDF."""
    return len(lines[0].removesuffix("\r")) in soft_breaks("\n".join(lines))


def _is_title(line: str, following: str) -> bool:
    is_sentence = line.rstrip("\"'”’)").endswith((".", ",", ";", ":", "-"))
    return len(line) <= _LONGEST_TITLE and not is_sentence and not following[0].islower()
