"""Counts through a document's lists as Word does, to give each item its label."""

import re
from collections import defaultdict
from collections.abc import Sequence

from plainer.article.list_labels import bullet_at, numeral
from plainer.formats.symbols import UNKNOWN, drawn
from plainer.formats.word.markup import Element, is_on, number, value, w
from plainer.formats.word.styles import Role, fonts_of

_LEVELS = range(9)
_LONGEST_LABEL = 100
_COUNTER = re.compile("%([1-9])")
_NOTE_SIGNS = "*†‡§"
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}


def written(count: int, form: str | None) -> str:
    """A number in one of Word's formats. Those of other scripts are written as digits."""
    match form:
        case "none":
            return ""
        case "decimalZero":
            return f"{count:02}"
        case "lowerRoman" | "upperRoman":
            return numeral(count, "i" if form == "lowerRoman" else "I")
        case "lowerLetter" | "upperLetter" if 0 < count <= 780:
            # After z come aa and bb.
            return numeral((count - 1) % 26 + 1, "a" if form == "lowerLetter" else "A") * ((count + 25) // 26)
        case "chicago" if 0 < count <= 100:
            return _NOTE_SIGNS[(count - 1) % 4] * ((count + 3) // 4)
        case "decimalEnclosedCircle" if 0 < count <= 20:
            return chr(ord("①") + count - 1)
        case "ordinal":
            ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if count % 100 in (11, 12, 13) else count % 10, "th")
            return f"{count}{ending}"
        case "cardinalText" | "ordinalText" if 0 <= count < 100:
            words = [_UNITS[count]] if count < 20 else [_TENS[count // 10 - 2], _UNITS[count % 10]]
            words = [word for word in words if word != "zero"] or words
            if form == "ordinalText":
                words[-1] = _ORDINALS.get(words[-1], re.sub("y$", "ie", words[-1]) + "th")
            return "-".join(words).capitalize()
    return str(count)


class _List:
    """One `w:num`. Those with the same definition share a count, unless they say where to start again."""

    def __init__(self, definition: Element, instance: Element) -> None:
        self.definition = definition
        self.levels = {_level_of(each): each for each in definition.iterfind(w("lvl"))}
        self.restarts: dict[int, int] = {}
        for override in instance.iterfind(w("lvlOverride")):
            if (level := override.find(w("lvl"))) is not None:
                self.levels[_level_of(override)] = level
            if (start := value(override, "startOverride")) is not None:
                self.restarts[_level_of(override)] = number(start, 1)
        self.starts = [number(value(self.levels.get(level), "start"), 0) for level in _LEVELS]


class Numbering:
    def __init__(self, root: Element | None) -> None:
        definitions = [] if root is None else root.findall(w("abstractNum"))
        by_id = {each.get(w("abstractNumId")): each for each in definitions}
        by_style = {style: each for each in definitions if (style := value(each, "styleLink"))}
        self._lists: dict[str, _List] = {}
        for instance in [] if root is None else root.iterfind(w("num")):
            if (definition := by_id.get(value(instance, "abstractNumId"))) is not None:
                linked = by_style.get(value(definition, "numStyleLink") or "", definition)
                self._lists[instance.get(w("numId"))] = _List(linked, instance)
        self._counts: defaultdict[Element, dict[int, int]] = defaultdict(dict)

    def count(self, role: Role, styles: Sequence[str]) -> tuple[int, str]:
        """The depth and label of the next paragraph, which has this role and these styles, nearest first."""
        if role.numbering not in self._lists:
            depth = max((role.level or 0) + 1, role.indent)
            return depth, bullet_at(depth)
        items = self._lists[role.numbering]
        level = _tied_level(items, styles) if role.level is None else role.level
        counts = self._counts[items.definition]
        for above in range(level):
            counts.setdefault(above, items.starts[above])
        following = counts[level] + 1 if level in counts else items.starts[level]
        counts[level] = items.restarts.pop(level, following)
        for below in _LEVELS[level + 1 :]:
            if level < number(value(items.levels.get(below), "lvlRestart"), below):
                counts.pop(below, None)
        depth = max(level + 1, role.indent)
        return depth, _label(items, level, counts, depth)


def _level_of(element: Element) -> int:
    return number(element.get(w("ilvl")), 0)


def _tied_level(items: _List, styles: Sequence[str]) -> int:
    tied = {value(each, "pStyle"): level for level, each in items.levels.items() if level in _LEVELS}
    return next((tied[style] for style in styles if style in tied), 0)


def _label(items: _List, level: int, counts: dict[int, int], depth: int) -> str:
    own = items.levels.get(level)
    if own is None:
        return bullet_at(depth)
    pattern = " ".join((value(own, "lvlText") or "")[:_LONGEST_LABEL].split())
    if value(own, "numFmt") == "bullet":
        font = fonts_of(own.find(f"{w('rPr')}/{w('rFonts')}"))[1] or "Symbol" * (pattern >= "\uf000")
        bullet = "◦" if pattern == "o" and font[:4] != "Wing" else "".join(drawn(c, font) for c in pattern)
        return bullet_at(depth) if UNKNOWN in bullet else bullet

    def counter(found: re.Match[str]) -> str:
        index = int(found[1]) - 1
        form = "decimal" if is_on(value(own, "isLgl")) else value(items.levels.get(index), "numFmt")
        return written(counts.get(index, items.starts[index]), form)

    return _COUNTER.sub(counter, pattern)
