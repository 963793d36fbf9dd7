"""Reads the `work.json` of release 0.1, which knew the structure of the original alone."""

from dataclasses import replace

from plainer.article.alignment import revised_work
from plainer.article.article import Article
from plainer.article.list_labels import BULLET, TYPED_LABEL
from plainer.article.markdown import markdown_article
from plainer.article.plain import plain_article
from plainer.article.source import Format, Source
from plainer.article.structure import Block, Inline, Place
from plainer.formats.stored import Record, one_of, typed


def articles_of(record: Record, document: bytes) -> tuple[Source, Article]:
    """The source, and the article as it stands."""
    stored, text = record["source"], typed(record["text"], str)
    name, kind, original = (
        typed(stored["name"], str),
        one_of(stored["format"], Format),
        typed(stored["text"], str),
    )
    if kind in ("text", "markdown"):
        parse = markdown_article if kind == "markdown" else plain_article
        return Source(name, kind, parse(original)), parse(text)
    blocks = [Block()] * (original.count("\n") + 1)
    for each in stored["paragraphs"]:
        block = Block(
            typed(each["heading"], int), one_of(each["place"], Place), fixed=typed(each["fixed"], bool)
        )
        blocks[each["line"]] = replace(block, depth=1, label=BULLET) if typed(each["listed"], bool) else block
    article = Article(original, tuple(blocks))
    source = (
        Source(name, "text", _with_labels(article))
        if kind == "html"
        else Source(name, kind, article, document)
    )
    return source, revised_work(source, text, [typed(at, int) for at in record["fixed_breaks"]]).article


def _with_labels(article: Article) -> Article:
    """A web page's bullets and numbers were written into its text, so it goes on as plain text does."""
    blocks, spans = [], []
    for start, line, block in article.lines():
        label = None if block.heading else TYPED_LABEL.match(line)
        blocks.append(replace(block, depth=1) if label else block)
        if label:
            spans.append(Inline(start + label.start("label"), start + label.end("label"), "markup"))
    return Article(article.text, tuple(blocks), tuple(spans))
