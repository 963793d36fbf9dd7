"""An acronym that the original spelled out, and that now comes before its full form or without it."""

import re
from collections.abc import Iterator, Sequence

from plainer.advice.checks.findings import Finding
from plainer.advice.checks.introductions.meeting import in_heading, met_cold
from plainer.advice.checks.versions import Version, Versions
from plainer.article.edits import Span
from plainer.language.tokens import Token

_ACRONYM = re.compile("[A-Z][A-Za-z&]{0,5}[A-Z]")
_SMALL_WORDS = frozenset("a an and at for in of on the to & , 's".split())
_BEFORE, _AFTER = 150, 15
"""Tokens on each side among which the full form may stand."""


def bare_acronyms(versions: Versions) -> Iterator[Finding]:
    old, new = (_first_uses(version) for version in (versions.old, versions.new))
    text = versions.new.text
    for letters, at in new.items():
        full = _full_form(versions.old, old[letters], letters) if letters in old else None
        token = versions.new.tokens[at]
        is_glossed = text.startswith((" (", " ["), token.end) or text.endswith("(", 0, token.start)
        if full and not is_glossed and not _full_form(versions.new, at, letters):
            yield met_cold(versions, token, full, f"{versions.old.words(full)} ({token.text})")


def _first_uses(version: Version) -> dict[str, int]:
    first: dict[str, int] = {}
    for at, token in enumerate(version.tokens):
        letters = token.text.removesuffix("s")
        if letters not in first and _ACRONYM.fullmatch(letters) and not in_heading(version, token):
            first[letters] = at
    return first


def _full_form(version: Version, at: int, letters: str) -> Span | None:
    """Words in lower case count only if brackets tie them to the acronym."""
    acronym, wanted = version.tokens[at], letters.lower().replace("&", "")
    tokens = version.tokens[max(0, at - _BEFORE) : at + _AFTER]
    for number, first in enumerate(tokens):
        if last := _last_with_initials(tokens[number : number + 2 * len(wanted) + 2], wanted, acronym):
            between = version.text[last.end : acronym.start] or version.text[acronym.end : first.start]
            if (first.text[0].isupper() and last.text[0].isupper()) or between.strip() == "(":
                return Span(first.start, last.end)
    return None


def _last_with_initials(tokens: Sequence[Token], wanted: str, acronym: Token) -> Token | None:
    initials = ""
    for token in () if tokens[0].key in _SMALL_WORDS else tokens:
        own = "".join(part[:1] for part in token.key.split("-"))
        if wanted.startswith(initials + own) and token.key != acronym.key:
            initials += own
        elif token.key not in _SMALL_WORDS:
            break
        if initials == wanted:
            return token
    return None
