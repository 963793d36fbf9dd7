"""The few pieces of WordprocessingML that Plainer reads and writes."""

import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from typing import Any

from lxml import etree

Element = Any
"""An lxml element. The library ships no types."""

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"


def w(name: str) -> str:
    return f"{{{NAMESPACE}}}{name}"


PARAGRAPH, RUN, TEXT = w("p"), w("r"), w("t")
PARAGRAPH_FORMAT, RUN_FORMAT = w("pPr"), w("rPr")
INSERTED = (w("ins"), w("moveTo"))
DELETED = (w("del"), w("moveFrom"))
BOX, CONTROL = w("txbxContent"), w("sdt")
LINK, SIMPLE_FIELD = w("hyperlink"), w("fldSimple")
ALTERNATIVES, CHOICE = f"{_COMPATIBILITY}AlternateContent", f"{_COMPATIBILITY}Choice"
FALLBACK = f"{_COMPATIBILITY}Fallback"
"""A second copy of a shape or an emoji, for older versions of Word."""
SHAPES = (w("drawing"), w("pict"), w("object"))
EQUATION = "{http://schemas.openxmlformats.org/officeDocument/2006/math}oMath"
_OFF = ("0", "false", "off")
# The schema fixes the order of a run's formatting.
_LOOK_ORDER = {
    w(name): place
    for place, name in enumerate(
        """ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow
        emboss imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u
        effect bdr shd fitText vertAlign""".split()
    )
}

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


def writable(text: str) -> str:
    return _NOT_XML.sub("", text)


def make_run(text: str, look: Element | None = None) -> Element:
    """A run of text, formatted as `look` says."""
    parts = filter(None, _CHARACTER.split(writable(text)))
    content = (make(_CHARACTERS[part]) if part in _CHARACTERS else make_text(part) for part in parts)
    return make("r", without_history(look), *content)


def restyle(look: Element, name: str, **attributes: str) -> None:
    """Set one thing in a run's formatting."""
    look[:] = [each for each in look if each.tag != w(name)]
    place = _LOOK_ORDER[w(name)]
    look.insert(sum(_LOOK_ORDER.get(each.tag, place) < place for each in look), make(name, **attributes))


def child(parent: Element, tag: str, position: int = 0) -> Element:
    """Made if it is not there."""
    if parent.find(tag) is None:
        parent.insert(position, parent.makeelement(tag))
    return parent.find(tag)


def unwrap(element: Element, content: Element | None = None) -> None:
    """Put an element's children, or those of its `content`, in its place."""
    for each in list(element if content is None else content):
        element.addprevious(each)
    element.getparent().remove(element)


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


def number(text: str | None, default: int, most: int = 32767) -> int:
    """A whole number from an attribute, which a damaged or odd file may fill with anything."""
    return max(min(int(text), most), -most) if text and re.fullmatch(r"-?[0-9]{1,12}", text) else default


def is_on(setting: str | None) -> bool:
    return setting is not None and setting not in _OFF


def live_runs(parent: Element) -> Iterator[Element]:
    """Those that are not deleted, in order. A text box is a story of its own, and is not entered."""
    for each in parent:
        if each.tag == RUN:
            yield each
        elif each.tag not in (*DELETED, FALLBACK, PARAGRAPH_FORMAT):
            yield from live_runs(each)


def formatting_of(paragraph: Element) -> Element | None:
    # find() would look through every run of a long paragraph, each time that one of them asks.
    return next((each for each in islice(paragraph, 4) if each.tag == PARAGRAPH_FORMAT), None)


def has_deleted_mark(paragraph: Element) -> bool:
    """Whether a tracked change joins this paragraph to the next."""
    mark = paragraph.find(f"{PARAGRAPH_FORMAT}/{RUN_FORMAT}")
    return mark is not None and any(child.tag in DELETED for child in mark)


def has_shape(paragraph: Element) -> bool:
    """Whether it holds a picture, shape or equation that is not deleted."""
    return any(next(each.iterancestors(*DELETED), None) is None for each in paragraph.iter(*SHAPES, EQUATION))
