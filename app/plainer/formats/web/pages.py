"""Opens a saved web page."""

import codecs
import re
from email import message_from_bytes

from plainer.article.article import Article
from plainer.article.limits import MAX_CHARACTERS
from plainer.article.source import Source
from plainer.errors import InputError
from plainer.formats.decoding import decode
from plainer.formats.lines import article_of
from plainer.formats.web.furniture import article_lines
from plainer.formats.web.reading import lines_of
from plainer.formats.web.tree import parse_html

MAX_PAGE_BYTES = 20_000_000
# Latin-1 is also the parser's answer for a page that declares nothing.
_READ_AS_ANY_TEXT = re.compile("utf.*|ascii|iso8859-1|cp1252")


def page_source(data: bytes, name: str, *, whole_page: bool = False, encoding: str | None = None) -> Source:
    html = _decoded(data, name, encoding or _declared_encoding(data))
    lines = lines_of(parse_html(html))
    whole = article_of(line for line, _ in lines)
    if whole_page or len(whole.text) > 2 * MAX_CHARACTERS:
        return Source(name, "html", whole)
    article = article_of(article_lines(html, lines))
    return Source(name, "html", article, left_out=_words(whole) - _words(article))


def archive_source(data: bytes, name: str, *, whole_page: bool = False) -> Source:
    """A page saved as one file with its pictures, which is laid out like a mail."""
    for part in message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip()).walk():
        if part.get_content_type() == "text/html" and isinstance(
            page := part.get_payload(decode=True), bytes
        ):
            if len(page) > MAX_PAGE_BYTES:
                raise InputError(
                    f"{name} holds too large a page. Copy the article from a browser and paste it in."
                )
            return page_source(page, name, whole_page=whole_page, encoding=part.get_content_charset())
    raise InputError(f"{name} is damaged, or holds no web page. Save the page again from your browser.")


def _declared_encoding(data: bytes) -> str | None:
    from lxml import etree

    root = etree.fromstring(data or b" ", etree.HTMLParser())
    return None if root is None else str(root.getroottree().docinfo.encoding)


def _decoded(data: bytes, name: str, encoding: str | None) -> str:
    try:
        if encoding and not _READ_AS_ANY_TEXT.fullmatch(codecs.lookup(encoding).name):
            return data.decode(encoding, "replace")
    except LookupError:
        pass
    return decode(data, name)


def _words(article: Article) -> int:
    return len(article.text.split())
