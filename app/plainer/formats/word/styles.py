"""Which of a document's paragraphs are headings and list items."""

import re
from collections.abc import Iterator

from plainer.article.structure import Block, Place
from plainer.formats.word.markup import PARAGRAPH_FORMAT, Element, value, w

# The stored names of built-in styles are English in every language's Word.
_HEADING = re.compile(r"heading ([1-9])|title")
_DEEPEST_INHERITANCE = 20


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = {each.get(w("styleId")): each for each in ([] if root is None else root)}
        self._roles: dict[str | None, tuple[int, bool]] = {}

    def describe(self, paragraph: Element, place: Place) -> Block:
        formatting = paragraph.find(PARAGRAPH_FORMAT)
        style = value(formatting, "pStyle")
        if style not in self._roles:
            role = 0, False
            for each in reversed(list(self._lineage(style))):
                role = _overridden(role, each.find(PARAGRAPH_FORMAT))
                if named := _HEADING.fullmatch((value(each, "name") or "").lower()):
                    role = int(named[1] or 1), role[1]
            self._roles[style] = role
        heading, listed = _overridden(self._roles[style], formatting)
        return Block(heading, place, 1, "•") if listed and not heading else Block(heading, place)

    def named(self, name: str) -> str | None:
        """The id of the style with this name."""
        found = (key for key, each in self._styles.items() if (value(each, "name") or "").lower() == name)
        return next(found, None)

    def _lineage(self, style: str | None) -> Iterator[Element]:
        for _ in range(_DEEPEST_INHERITANCE):
            if style is None or style not in self._styles:
                return
            yield self._styles[style]
            style = value(self._styles[style], "basedOn")


def _overridden(role: tuple[int, bool], formatting: Element | None) -> tuple[int, bool]:
    heading, listed = role
    level, numbering = value(formatting, "outlineLvl"), value(formatting, "numPr", "numId")
    if level is not None and level.isdecimal():
        heading = int(level) + 1 if int(level) < 9 else 0
    return heading, listed if numbering is None else numbering != "0"
