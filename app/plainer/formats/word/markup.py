"""The few pieces of WordprocessingML that Plainer reads and writes."""

import re
from copy import deepcopy
from typing import Any

from lxml import etree

Element = Any
"""An lxml element. The library ships no types."""

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def w(name: str) -> str:
    return f"{{{NAMESPACE}}}{name}"


PARAGRAPH, RUN, TEXT = w("p"), w("r"), w("t")
PARAGRAPH_FORMAT, RUN_FORMAT = w("pPr"), w("rPr")
INSERTED = (w("ins"), w("moveTo"))
DELETED = (w("del"), w("moveFrom"))
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
"""A second copy of a shape, for Word 2007."""
PICTURES = (
    w("drawing"),
    w("pict"),
    w("object"),
    "{http://schemas.openxmlformats.org/officeDocument/2006/math}oMath",
)

_CHARACTERS = {"\t": "tab", "\n": "br", "\u00ad": "softHyphen", "\u2011": "noBreakHyphen"}
CHARACTER_OF = {w(name): character for character, name in _CHARACTERS.items()} | {w("cr"): "\n"}
_CHARACTER = re.compile(f"([{''.join(_CHARACTERS)}])")
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def make(name: str, *children: Element | None, **attributes: str) -> Element:
    element = etree.Element(w(name), {w(key): value for key, value in attributes.items()}, {"w": NAMESPACE})
    element.extend(child for child in children if child is not None)
    return element


def make_text(text: str) -> Element:
    element = make("t")
    set_text(element, text)
    return element


def set_text(element: Element, text: str) -> None:
    element.text = text
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def make_run(text: str, look: Element | None = None) -> Element:
    """A run of text, formatted as `look` says."""
    parts = filter(None, _CHARACTER.split(_NOT_XML.sub("", text)))
    content = (make(_CHARACTERS[part]) if part in _CHARACTERS else make_text(part) for part in parts)
    return make("r", without_history(look), *content)


def without_history(formatting: Element | None) -> Element | None:
    """A copy of a paragraph's or a run's formatting, less its tracked changes and any section break."""
    if formatting is None:
        return None
    copy = deepcopy(formatting)
    etree.strip_elements(copy, *INSERTED, *DELETED, w("rPrChange"), w("pPrChange"), w("sectPr"))
    return copy


def value(element: Element | None, *path: str) -> str | None:
    """The `w:val` at the end of a path of children: "" if it has none, None if it is not there."""
    for name in path:
        element = None if element is None else element.find(w(name))
    return None if element is None else str(element.get(w("val"), ""))


def has_deleted_mark(paragraph: Element) -> bool:
    """Whether a tracked change joins this paragraph to the next."""
    mark = paragraph.find(f"{PARAGRAPH_FORMAT}/{RUN_FORMAT}")
    return mark is not None and any(child.tag in DELETED for child in mark)


def has_picture(paragraph: Element) -> bool:
    return next(paragraph.iter(*PICTURES), None) is not None
