"""The text of a web page, or of what Word or a browser puts on the clipboard."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from plainer.article.article import Article
from plainer.article.source import UNTITLED, Source, clean_text
from plainer.article.structure import Block

_BLOCKS = frozenset(
    {"address", "article", "aside", "blockquote", "body", "details", "div", "footer", "header", "main", "nav"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "hr", "p", "pre", "section", "summary", "figcaption", "figure"}
    | {"dd", "dl", "dt", "li", "ol", "ul", "caption", "table", "td", "th", "tr", "fieldset", "form", "legend"}
)
_UNSEEN = frozenset(
    {"noscript", "script", "style", "template", "title", "xml", "del", "rp", "rt"}
    | {"audio", "button", "canvas", "iframe", "nav", "object", "select", "svg", "textarea", "video"}
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
# Word types a list's bullets and numbers out, in spans that it marks as not part of the text.
_WORD_BULLET = re.compile(r"mso-list:\s*ignore", re.IGNORECASE)
_HIDDEN = re.compile(
    r"display:\s*none|mso-element:\s*comment|mso-special-character:\s*comment", re.IGNORECASE
)
_KEEPS_SPACES = re.compile(r"white-space:\s*(pre|break-spaces)", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\n]+")
_BULLET = "• "


@dataclass(frozen=True, slots=True)
class _Setting:
    """What an element passes on to those inside it."""

    unseen: bool = False
    keeps_spaces: bool = False
    is_bullet: bool = False
    heading: int = 0


def html_to_text(html: str) -> str:
    return html_source(html).text


def html_source(html: str, name: str = UNTITLED) -> Source:
    """A line for each paragraph, heading, list item and cell."""
    from lxml import etree

    lines = _Lines()
    parser = etree.HTMLParser(target=lines, encoding="utf-8", huge_tree=True)
    # The tag in front makes an empty string a document too.
    parser.feed(f"<html>{clean_text(html)}".encode())
    parser.close()
    paragraphs = tuple(Block(heading) for heading in lines.headings)
    return Source(name, "html", Article("\n".join(lines.lines), paragraphs))


class _Lines:
    """Collects lines from lxml's parser, which closes the tags that a page leaves open."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.headings: list[int] = []
        self._settings = [_Setting()]
        self._next_numbers: list[int | None] = []
        self._parts: list[str] = []
        self._marker = ""
        self._heading = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer, style = self._settings[-1], attributes.get("style", "")
        unseen = outer.unseen or tag in _UNSEEN or "hidden" in attributes or bool(_HIDDEN.search(style))
        setting = _Setting(
            unseen,
            outer.keeps_spaces or tag == "pre" or bool(_KEEPS_SPACES.search(style)),
            outer.is_bullet or bool(_WORD_BULLET.search(style)),
            _HEADINGS.get(tag, outer.heading),
        )
        self._settings.append(setting)
        if not unseen and (tag in _BLOCKS or tag == "br"):
            self._end_line()
        if tag in ("ol", "ul"):
            first = attributes.get("start", "1")
            is_number = first.isdecimal() and len(first) < 10
            self._next_numbers.append(None if tag == "ul" else int(first) if is_number else 1)
        elif tag == "li" and not unseen:
            number = self._next_numbers[-1] if self._next_numbers else None
            self._marker = _BULLET if number is None else f"{number}. "
            if number is not None:
                self._next_numbers[-1] = number + 1

    def end(self, tag: str) -> None:
        if not self._settings.pop().unseen and tag in _BLOCKS:
            self._end_line()
        if tag in ("ol", "ul"):
            self._next_numbers.pop()
        elif tag == "li":
            self._marker = ""

    def data(self, text: str) -> None:
        setting = self._settings[-1]
        if setting.unseen:
            return
        # Character references can spell out what was cleaned from the markup.
        text = clean_text(text)
        if setting.is_bullet:
            if label := text.strip():
                self._marker = f"{label} " if len(label) > 1 or label.isdigit() else _BULLET
            return
        for number, line in enumerate(text.split("\n") if setting.keeps_spaces else [text]):
            if number:
                self._end_line()
            self._parts.append(line)
            if line.strip():
                self._heading = setting.heading

    def close(self) -> None:
        self._end_line()

    def _end_line(self) -> None:
        if line := _SPACES.sub(" ", "".join(self._parts)).strip():
            self.lines.append(self._marker + line)
            self.headings.append(self._heading)
            self._marker = ""
        self._parts = []
