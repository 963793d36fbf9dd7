"""An article on the clipboard."""

import json
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMimeData

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.limits import check_length
from plainer.article.structure import Block
from plainer.errors import InputError
from plainer.formats.opening import MAX_HTML_BYTES
from plainer.formats.stored import reporting_damage
from plainer.formats.stored_article import article_from, article_record
from plainer.formats.text_export import plain_text

OWN_FORMAT = "application/x-plainer-article"
_CODE_EDITOR = "vscode-editor-data"


def copied(article: Article, span: Span, origin: str) -> QMimeData:
    """Plainer gets the structure back whole, and other programs get it as plain text can show it."""
    excerpt = article.excerpt(*span)
    if "\n" not in excerpt.text or article.text[span.start - 1 : span.start] not in ("", "\n"):
        excerpt = replace(excerpt, blocks=(Block(), *excerpt.blocks[1:]))
    data = QMimeData()
    data.setText(plain_text(excerpt))
    data.setData(OWN_FORMAT, json.dumps({**article_record(excerpt), "origin": origin}).encode())
    return data


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def structured(data: QMimeData, origin: str) -> Article | None:
    """What the clipboard holds, unless its plain text says as much."""
    if data.hasFormat(OWN_FORMAT):
        with reporting_damage("What was copied cannot be read. Copy it again."):
            record = json.loads(bytes(data.data(OWN_FORMAT).data()))
            article = article_from(record)
        if record.get("origin") != origin:
            # The key of another article's note would name the wrong note in this one.
            spans = (replace(span, target="") if span.kind == "note mark" else span for span in article.spans)
            article = replace(article, spans=tuple(spans))
    elif data.hasHtml() and not any(_CODE_EDITOR in name for name in data.formats()):
        article = _from_html(data.html(), data.text())
    else:
        return None
    is_plain = not article.spans and all(
        replace(block, continues=False) == Block() for block in article.blocks
    )
    return None if is_plain and data.text() else article


def _from_html(html: str, text: str) -> Article:
    from plainer.formats.web.reading import html_article

    check_length(text)
    if len(html) > MAX_HTML_BYTES:
        raise InputError("Too much was copied at once. Paste the article in parts, or open its file.")
    article = html_article(html)
    # HTML drops the space on each side of words that were copied from inside a line.
    before, after = " " * text.startswith(" "), " " * text.endswith(" ")
    spans = tuple(span.at(span.start + len(before), span.end + len(before)) for span in article.spans)
    return Article(before + article.text + after, article.blocks, spans)
