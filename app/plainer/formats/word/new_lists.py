"""Makes Word's own lists, so that they show an article's labels and count on from them."""

import re
from typing import NamedTuple

from lxml import etree

from plainer.formats.word.markup import Element, make, number, w, writable
from plainer.formats.word.numbering import written

INDENT = 425
"""For each level, in twentieths of a point."""
DEEPEST = 9
_KEYS = (w("abstractNumId"), w("numId"))
_LABEL = re.compile(r"([^%]*?)([0-9]{1,4}|[a-z]{1,9}|[A-Z]{1,9})([^\w%]*)")
_FORMS = ("decimal", "decimalZero", "lowerLetter", "upperLetter", "lowerRoman", "upperRoman")
_COUNTS = {form: {written(count, form): count for count in range(400)} for form in _FORMS[1:]}


class _Kind(NamedTuple):
    level: int
    form: str
    before: str
    after: str = ""


class _Open(NamedTuple):
    key: str
    kind: _Kind
    reached: int


class Lists:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._next = 1 + max(
            (number(key, 0, 2**31) for each in root for key in map(each.get, _KEYS)), default=0
        )
        # The schema's order is picture bullets, definitions, lists, and last a hint that Word can do without.
        self._picture_bullets = len(root.findall(w("numPicBullet")))
        etree.strip_elements(root, w("numIdMacAtCleanup"))
        self._definitions: dict[_Kind, str] = {}
        self._open: dict[int, _Open] = {}

    def item(self, depth: int, label: str) -> Element:
        """The `w:numPr` for the next item."""
        level = min(max(depth, 1), DEEPEST) - 1
        last = self._open.get(level)
        if last and label == _label(last.kind, last.reached + 1):
            self._open[level] = last._replace(reached=last.reached + 1)
        else:
            kind, count = _parsed(level, label)
            self._open[level] = _Open(self._start(kind, count), kind, count)
        return make("numPr", make("ilvl", val=str(level)), make("numId", val=self._open[level].key))

    def _start(self, kind: _Kind, count: int) -> str:
        if kind not in self._definitions:
            self._definitions[kind] = self._key()
            levels = (_level(kind, level) for level in range(DEEPEST))
            definition = make("abstractNum", *levels, abstractNumId=self._definitions[kind])
            self._root.insert(self._picture_bullets, definition)
        key = self._key()
        restart = make("lvlOverride", make("startOverride", val=str(count)), ilvl=str(kind.level))
        self._root.append(make("num", make("abstractNumId", val=self._definitions[kind]), restart, numId=key))
        return key

    def _key(self) -> str:
        self._next += 1
        return str(self._next)


def _label(kind: _Kind, count: int) -> str:
    return kind.before if kind.form == "bullet" else f"{kind.before}{written(count, kind.form)}{kind.after}"


def _parsed(level: int, label: str) -> tuple[_Kind, int]:
    """A label that counts nothing is a bullet."""
    if (parts := _LABEL.fullmatch(label)) and label != "o":
        before, counter, after = parts.groups()
        if counter.isdecimal() and str(int(counter)) == counter:
            return _Kind(level, "decimal", before, after), int(counter)
        is_roman = counter in "iI" or len(counter) > 1
        for form in sorted(_COUNTS, key=lambda form: ("Roman" in form) != is_roman):
            if _COUNTS[form].get(counter) and counter.isdecimal() == (form == "decimalZero"):
                return _Kind(level, form, before, after), _COUNTS[form][counter]
    return _Kind(level, "bullet", label), 1


def _level(kind: _Kind, level: int) -> Element:
    pattern = kind.before if kind.form == "bullet" else f"{kind.before}%{level + 1}{kind.after}"
    return make(
        "lvl",
        make("start", val="1"),
        make("numFmt", val=kind.form),
        make("lvlText", val=writable(pattern)),
        make("lvlJc", val="left"),
        make("pPr", make("ind", left=str(INDENT * (level + 1)), hanging=str(INDENT))),
        ilvl=str(level),
    )
