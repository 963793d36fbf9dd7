"""Chooses "a" or "an" by the sound that follows."""

import re
import unicodedata

from plainer.article.edits import Span
from plainer.language import forms

_FIRST_WORD = re.compile(r"\d[\d,]*|[^\W\d_]+")
_VOWEL_SOUND = re.compile(
    r"""
    hour | heir | honest | hono(u)?r | hors$ | yt
    | un(i[dmn]|iss|iro)(?<!unid(?=ir))
    | (?! eu | ew | once | one(s|self|ness|time)?$ | ouija
        | uni | unanim | unary | u[bcfklrstv][aeiou] | ukr | ugand ) [aeiou]
    """,
    re.VERBOSE,
)
_LETTERS_AFTER_AN = "aefhilmnorsx"
_SAID_AS_A_WORD = re.compile(r"([fhlmnrs]|s[chklmnptw]|f[lr])[aeiou][a-z]{2,}")
_ARTICLE = re.compile(r"(?<![\w&'’./-])(an?)\s[\s\"'“‘(\[`]*$", re.IGNORECASE)
_LETTERED = re.compile(
    r"\b(appendix|block|class|exhibit|grade|group|hepatitis|option|part|plan|section|series|type|vitamin)\s$",
    re.IGNORECASE,
)
_REACH = 24


def indefinite_article(following: str) -> str:
    plain = unicodedata.normalize("NFKD", following[:60]).encode("ascii", "ignore").decode()
    first = _FIRST_WORD.search(plain)
    return "an" if first and _opens_with_vowel(first[0]) else "a"


def _opens_with_vowel(word: str) -> bool:
    if word[0].isdigit():
        digits = word.replace(",", "")
        # Eleven and eighteen lead in 11, 18,000 and the year 1850, but not in 110 or 1,850.
        in_pairs = len(digits) % 3 == 2 or (len(digits) == 4 and "," not in word)
        return digits[0] == "8" or (in_pairs and digits.startswith(("11", "18")))
    lower = word.lower()
    if len(word) == 1 or not re.search("[aeiouy]", lower) or _is_spelled_out(word):
        return lower[0] in _LETTERS_AFTER_AN and lower not in ("mr", "mrs", "ms", "st")
    return bool(_VOWEL_SOUND.match(lower))


def _is_spelled_out(word: str) -> bool:
    if not word[1].isupper():
        return False
    lower = word.removesuffix("s").lower()
    parts = forms.readings(lower).keys()
    is_word = len(lower) > 2 and bool(parts) and (len(lower) > 3 or parts != {"VERB"})
    return not is_word and lower != "one" and not _SAID_AS_A_WORD.fullmatch(lower)


def article_before(text: str, position: int) -> Span | None:
    """The "a" or "an" that stands before `position`, across any opening quotation marks."""
    found = _ARTICLE.search(text, max(0, position - _REACH), position)
    if found is None:
        return None
    start = found.start(1)
    if found[1] == "A" and re.search(r"\w[^\S\n]$", text[max(0, start - 2) : start]):
        # Inside a sentence a capital A is a letter, unless the words around it have capitals too.
        is_label = _LETTERED.search(text, max(0, start - _REACH), start)
        if is_label or not text[position : position + 1].isupper():
            return None
    return Span(*found.span(1))


def mended_article(old: str, following: str, *, in_capitals: bool) -> str:
    """The article for `following`, with the capitals of the `old` one."""
    new = indefinite_article(following)
    if old.islower():
        return new
    return new.upper() if old == "AN" or in_capitals else new.capitalize()
