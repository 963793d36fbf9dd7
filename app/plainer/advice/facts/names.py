"""The names that one wording has and another lacks."""

from collections.abc import Sequence
from itertools import groupby

from plainer.advice.facts.wording import Fact
from plainer.language.tokens import Token

_TITLES = frozenset("dame doctor dr lady lord miss mr mrs ms president prof professor sir".split())
_SAME = (
    "uk|u.k|britain|british|united kingdom|great britain|briton|britons",
    "us|u.s|usa|america|american|americans|united states",
    "france|french",
    "spain|spanish",
    "netherlands|dutch|holland",
    "wales|welsh",
    "ireland|irish",
    "greece|greek|greeks",
    "denmark|danish|danes",
    "poland|polish",
    "switzerland|swiss",
)
_COUNTRY = {name: group for group in _SAME for name in group.split("|")}
_ENDINGS = ("an", "ans", "er", "ers", "ese", "i", "is", "ish")


def names_only_in(tokens: Sequence[Token], others: Sequence[Token], stated: Sequence[Fact]) -> list[Fact]:
    """ "Osei" still names "Ada Osei", and "WHO" the World Health Organization. "Kofi Osei" does not."""
    dates = {fact.shown.lower() for fact in stated}
    keys = {_key(token) for token in others}
    other_names = {tuple(map(_key, run)) for run in _runs(others)}
    by_word: dict[str, list[set[str]]] = {}
    for name in other_names:
        for word in name:
            by_word.setdefault(word, []).append(set(name))
    initials = {_initials(name) for name in other_names if len(name) > 1}
    countries = {_COUNTRY.get(name) for name in (*map(" ".join, other_names), *by_word)} - {None}
    found = []
    for run in _runs(tokens):
        own = [key for key in map(_key, run) if key not in dates]
        related = (name for word in own for name in by_word.get(word, ()))
        is_kept = (
            keys.issuperset(own)
            or any(name <= set(own) or set(own) <= name for name in related)
            or (own[0] in initials if len(own) == 1 else _initials(own) in by_word)
            or _COUNTRY.get(" ".join(own)) in countries
            or (len(own) == 1 and any(_is_derived(own[0], word) for word in by_word))
        )
        if not is_kept:
            found.append(Fact("name", " ".join(own), " ".join(token.text for token in run)))
    return found


def _key(token: Token) -> str:
    return token.key.removesuffix(".")


def _runs(tokens: Sequence[Token]) -> list[list[Token]]:
    runs = groupby(tokens, key=lambda token: token.pos == "name" and _key(token) not in _TITLES)
    return [list(run) for is_name, run in runs if is_name]


def _initials(name: Sequence[str]) -> str:
    return "".join(word[:1] for word in name)


def _is_derived(first: str, second: str) -> bool:
    """True of "Brazil" and "Brazilian", but not of "Austria" and "Australia"."""
    short, long = sorted((first, second), key=len)
    shared = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    return shared >= max(4, len(short) - 1) and long.endswith(_ENDINGS) and len(long) - shared <= 4
