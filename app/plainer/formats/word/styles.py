"""What a document's styles and direct formatting make of each paragraph and run."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainer.article.structure import InlineKind
from plainer.formats.word.markup import (
    PARAGRAPH_FORMAT,
    RUN_FORMAT,
    Element,
    formatting_of,
    is_on,
    number,
    value,
    w,
)

# The stored names of built-in styles are English in every language's Word.
_HEADING = re.compile(r"heading ([1-9])|title")
_QUOTE = re.compile(r"(intense |block ?|pull ?)?quot(e|ations?)( char)?|block text")
_LIST_DEPTH = re.compile(r"list (?:bullet|number) ([2-5])")
_DEEPEST_INHERITANCE = 20
_SHIFTS: dict[str | None, InlineKind] = {"superscript": "raised", "subscript": "lowered"}
_EMPHASIS: dict[str, InlineKind] = {w("b"): "bold", w("i"): "italic"}
_VALUE = w("val")

_Settings = dict[str, Element]


class Role(NamedTuple):
    """The part that a paragraph plays."""

    heading: int = 0
    quoted: bool = False
    numbering: str = "0"
    level: int | None = None
    indent: int = 1
    """The depth that a style such as List Bullet 2 stands for, though its list has only one level."""


class Look(NamedTuple):
    kinds: frozenset[InlineKind]
    hidden: bool
    fonts: tuple[str, str]
    """For ASCII, and for other characters."""
    lift: int
    """Half-points above the line."""


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = {each.get(w("styleId")): each for each in ([] if root is None else root)}
        self._styles.pop(None, None)
        self._roles: dict[str | None, Role] = {}
        self._settings: dict[str | None, _Settings] = {}

    def role(self, paragraph: Element) -> Role:
        formatting = paragraph.find(PARAGRAPH_FORMAT)
        return _overridden(self._role(value(formatting, "pStyle")), formatting)

    def look(self, formatting: Element | None, paragraph: Element) -> Look:
        """How a run with this formatting looks in `paragraph`."""
        direct = {} if formatting is None else {each.tag: each for each in formatting}
        own_style, style = _setting(direct, w("rStyle")), value(formatting_of(paragraph), "pStyle")
        own, inherited = self._of_style(own_style), self._of_style(style)
        settings = inherited | own | direct
        kinds: set[InlineKind] = set()
        for tag, kind in _EMPHASIS.items():
            # A heading's bold is part of being a heading, and a character style turns its paragraph's over.
            from_paragraph = is_on(_setting(inherited, tag)) and not self._role(style).heading
            if is_on(_setting(direct, tag)) if tag in direct else is_on(_setting(own, tag)) != from_paragraph:
                kinds.add(kind)
        if shift := _SHIFTS.get(_setting(settings, w("vertAlign"))):
            kinds.add(shift)
        if self._role(own_style).quoted:
            kinds.add("quotation")
        hidden, lift = is_on(_setting(settings, w("vanish"))), number(_setting(settings, w("position")), 0)
        return Look(frozenset(kinds), hidden, fonts_of(settings.get(w("rFonts"))), lift)

    def named(self, name: str) -> str | None:
        """The id of the style with this name."""
        return next((key for key, each in self._styles.items() if _name(each) == name), None)

    def ancestry(self, paragraph: Element) -> list[str]:
        """The ids of a paragraph's style and of those that it is based on."""
        return [each.get(w("styleId")) for each in self._lineage(value(paragraph, "pPr", "pStyle"))]

    def _role(self, style: str | None) -> Role:
        if style not in self._roles:
            role = Role()
            for each in reversed(list(self._lineage(style))):
                role = _overridden(role, each.find(PARAGRAPH_FORMAT))
                if named := _HEADING.fullmatch(_name(each)):
                    role = role._replace(heading=int(named[1] or 1))
                elif named := _LIST_DEPTH.fullmatch(_name(each)):
                    role = role._replace(indent=int(named[1]))
                elif _QUOTE.fullmatch(_name(each)):
                    role = role._replace(quoted=True)
            self._roles[style] = role
        return self._roles[style]

    def _of_style(self, style: str | None) -> _Settings:
        if style not in self._settings:
            lineage = reversed(list(self._lineage(style)))
            settings = (setting for each in lineage for setting in each.iterfind(f"{RUN_FORMAT}/*"))
            self._settings[style] = {setting.tag: setting for setting in settings}
        return self._settings[style]

    def _lineage(self, style: str | None) -> Iterator[Element]:
        for _ in range(_DEEPEST_INHERITANCE):
            if style not in self._styles:
                return
            yield self._styles[style]
            style = value(self._styles[style], "basedOn")


def fonts_of(fonts: Element | None) -> tuple[str, str]:
    if fonts is None or fonts.get(w("asciiTheme")):
        return "", ""
    for_ascii = fonts.get(w("ascii"), "")
    return for_ascii, fonts.get(w("hAnsi"), for_ascii)


def _name(style: Element) -> str:
    return (value(style, "name") or "").lower()


def _setting(settings: _Settings, tag: str) -> str | None:
    return str(settings[tag].get(_VALUE, "")) if tag in settings else None


def _overridden(role: Role, formatting: Element | None) -> Role:
    if formatting is None:
        return role
    if (outline := number(value(formatting, "outlineLvl"), -1)) >= 0:
        role = role._replace(heading=outline + 1 if outline < 9 else 0)
    if (numbering := value(formatting, "numPr", "numId")) is not None:
        role = role._replace(numbering=numbering)
    if (level := number(value(formatting, "numPr", "ilvl"), -1, 8)) >= 0:
        role = role._replace(level=level)
    return role
