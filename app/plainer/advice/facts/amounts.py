"""Numbers and units, read so that "4", "four" and "quadrupled" are one number."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = {
    word: float(value) for value, word in (*enumerate(_SMALL), *zip(range(20, 100, 10), _TENS, strict=True))
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "bn": 1e9, "tn": 1e12}
_FACTORS = {
    2: "twice double doubles doubled doubling twofold",
    3: "thrice triple triples tripled tripling treble trebles trebled trebling threefold",
    4: "quadruple quadruples quadrupled quadrupling fourfold",
    5: "quintuple quintupled fivefold",
    10: "tenfold",
    0.5: "half halve halves halved halving",
}
_FACTOR_OF = {word: factor for factor, words in _FACTORS.items() for word in words.split()}
_UNITS = """minute min, hour hr hourly, day daily, week weekly, month monthly, year yearly annual annually
    annum, % percent cent, £ pound, $ dollar, € euro, penny pence, gram g gramme, kilogram kg kilo,
    milligram mg,
    microgram μg mcg, tonne ton, ounce oz, litre liter, millilitre milliliter ml, pint, gallon, metre meter,
    kilometre kilometer km, centimetre centimeter cm, millimetre millimeter mm, mile, inch inches, acre,
    hectare, mph, celsius centigrade, fahrenheit"""
_UNIT_OF = {word: group.split()[0] for group in _UNITS.split(",") for word in group.split()}
_ONLY_AFTER_A_NUMBER = {
    "second": "second",
    "foot": "foot",
    "feet": "foot",
    "yard": "yard",
    "degree": "degree",
    "am": "am",
    "a.m.": "am",
    "pm": "pm",
    "p.m.": "pm",
}
_SPANS = {
    "fortnight": (2, "week"),
    "fortnightly": (2, "week"),
    "quarterly": (3, "month"),
    "decade": (10, "year"),
    "century": (100, "year"),
    "millennium": (1000, "year"),
}
_MANY = {"century": "hundreds", "millennium": "thousands"}
_PLURALS = {"centuries": "century", "millennia": "millennium"}
_ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
_LOOSE = {word: value for value, word in enumerate(_ORDINALS, 2)} | {"quarter": 4, "both": 2, "pair": 2}
"""These may stand for a number, but have other uses."""
_RATES = ("a", "an", "each", "every", "one", "per")
_FIGURES = re.compile(r"(\d{1,15}(?:,\d{3})*(?:\.\d{1,15})?)([^\W\d]*)")


class Amount(NamedTuple):
    kind: str
    """ "number" or "unit"."""
    value: str
    first: int
    end: int
    is_firm: bool = True
    """False of a unit that measures nothing, and of a word that is only sometimes a number."""


def amounts(keys: Sequence[str]) -> Iterator[Amount]:
    """One of anything is left out, since "a year" says the same."""
    at = 0
    while at < len(keys):
        first = at
        number, at, suffix = _number(keys, at)
        word = suffix or (keys[at] if at < len(keys) else "")
        single = _PLURALS.get(word, word if word in _UNIT_OF else word.removesuffix("s"))
        unit = _UNIT_OF.get(single) or (_ONLY_AFTER_A_NUMBER.get(single) if number is not None else None)
        is_rate = word.endswith("ly") or word == "annual" or (first > 0 and keys[first - 1] in _RATES)
        if single in _SPANS and single != word and number is None:
            # "Centuries" are "hundreds of years".
            yield Amount("number", _MANY.get(single, word), first, at + 1, False)
            yield Amount("unit", _SPANS[single][1], first, at + 1, False)
        if single in _SPANS:
            size, unit = _SPANS[single]
            number, unit = ((number or 1) * size, unit) if number or single == word else (None, single)
        elif single in _SCALES and number is None:
            yield Amount("number", word, first, at + 1)
        elif single in _LOOSE and number is None:
            yield Amount("number", str(_LOOSE[single]), first, at + 1, False)
        at += not suffix and bool(unit or (word == "times" and number not in (None, 1)))
        if number is not None and number != 1:
            yield Amount("number", f"{number:.15g}", first, at)
        elif first == at and word[:1].isdigit():
            yield Amount("number", word, first, at + 1)
        if unit:
            yield Amount("unit", unit, first, at, number is not None or is_rate or not word.isalpha())
        at = max(at, first + 1)


def _number(keys: Sequence[str], at: int) -> tuple[float | None, int, str]:
    """Its value, where it ends, and any letters that are joined to its figures."""
    if keys[at] in _FACTOR_OF:
        return _FACTOR_OF[keys[at]], at + 1, ""
    total: float | None = None
    if figures := _FIGURES.fullmatch(keys[at]):
        total, suffix, at = float(figures[1].replace(",", "")), figures[2], at + 1
        is_money = at > 1 and keys[at - 2] in "£$€"
        if suffix in _SHORT_SCALES and (is_money or suffix != "m"):
            return total * _SHORT_SCALES[suffix], at, ""
        if suffix:
            return total, at, "metre" if suffix == "m" else suffix
    elif keys[at] in _NUMBERS:
        total, at = _NUMBERS[keys[at]], at + 1
        if total >= 20 and at < len(keys) and keys[at] in _SMALL[1:10]:
            total, at = total + _NUMBERS[keys[at]], at + 1
    while at < len(keys) and keys[at] in _SCALES:
        total, at = (total or 1) * _SCALES[keys[at]], at + 1
    return total, at, ""
