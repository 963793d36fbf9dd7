"""The labels, hashes and quotation signs that plain text and Markdown write at the start of a line."""

import re
from dataclasses import replace
from typing import NamedTuple

from plainer.article.article import Article
from plainer.article.list_labels import TYPED_LABEL
from plainer.article.structure import Block

_LEAD = re.compile(r"(?:[ \t]*>)*[ \t]*")
_INDENT = re.compile(r"[ \t]*")
_HASHES = re.compile(r"(#{1,6})(?:[ \t]+|$)")
_MARKDOWN_LABEL = re.compile(r"(?P<label>[-*+]|\d{1,9}[.)])[ \t]+")


class Margin(NamedTuple):
    lead: str = ""
    """Quotation signs and the indent."""
    label: str = ""
    """An item's label, or a heading's hashes."""
    gap: str = ""

    @property
    def text(self) -> str:
        return "".join(self)


def margin_of(line: str, block: Block, is_markdown: bool) -> Margin:
    found = (_LEAD if block.quoted else _INDENT).match(line)
    lead = found[0] if found else ""
    if (block.heading or is_markdown) and (hashes := _HASHES.match(line, len(lead))):
        return Margin(lead, hashes[1], hashes[0][len(hashes[1]) :])
    if (block.depth or is_markdown) and not block.label:
        typed = (_MARKDOWN_LABEL if is_markdown else TYPED_LABEL).match(line, len(lead))
        if typed:
            return Margin(lead, typed["label"], line[typed.end("label") : typed.end()])
    return Margin(lead if block.depth or block.quoted else "")


def as_meant(block: Block, margin: Margin) -> Block:
    """The block that the line would have if its margin were not part of the text."""
    if margin.label.startswith("#"):
        return replace(block, heading=len(margin.label), continues=False)
    if margin.label:
        return replace(block, depth=block.depth or 1, label=margin.label, continues=False)
    return block


class Lines:
    """An article's lines, with every label in its block."""

    def __init__(self, article: Article, is_markdown: bool) -> None:
        self.texts = article.text.split("\n")
        self.margins = [
            margin_of(line, block, is_markdown)
            if is_markdown or block.heading or block.depth or block.quoted
            else Margin()
            for line, block in zip(self.texts, article.blocks, strict=True)
        ]
        self.blocks = list(map(as_meant, article.blocks, self.margins))

    def is_blank(self, number: int) -> bool:
        margin = self.margins[number]
        return not (self.texts[number][len(margin.lead) :].strip() or self.blocks[number].label)
