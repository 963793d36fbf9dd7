"""The names that one wording has and another lacks."""

from collections.abc import Sequence
from itertools import groupby

from plainer.advice.facts.wording import Fact, facts_in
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


def names_only_in(text: str, tokens: Sequence[Token], others: Sequence[Token]) -> list[Fact]:
    """ "Osei" still names "Ada Osei", and "WHO" the World Health Organization. "Kofi Osei" does not."""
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
        own = list(map(_key, run))
        related = (name for word in own for name in by_word.get(word, ()))
        is_kept = (
            keys.issuperset(own)
            or any(name <= set(own) or set(own) <= name for name in related)
            or (own[0] in initials if len(own) == 1 else _initials(own) in by_word)
            or _COUNTRY.get(" ".join(own)) in countries
            or (len(own) == 1 and any(_is_derived(own[0], word) for word in by_word))
        )
        if not is_kept:
            found.append(Fact("name", " ".join(own), text[run[0].start : run[-1].end], run[0].start))
    return found


def _key(token: Token) -> str:
    return token.key.removesuffix(".")


def _runs(tokens: Sequence[Token]) -> list[list[Token]]:
    return [list(run) for is_name, run in groupby(tokens, key=_is_a_name) if is_name]


def _is_a_name(token: Token) -> bool:
    """A day or a month is checked as a date."""
    if token.pos != "name" or not token.key[0].isalnum() or _key(token) in _TITLES:
        return False
    return not any(fact.kind == "date" for fact in facts_in(f"in {token.text}"))


def _initials(name: Sequence[str]) -> str:
    return "".join(word[:1] for word in name)


def _is_derived(first: str, second: str) -> bool:
    """True of "Brazil" and "Brazilian", but not of "Austria" and "Australia"."""
    short, long = sorted((first, second), key=len)
    shared = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    return shared >= max(4, len(short) - 1) and long.endswith(_ENDINGS) and len(long) - shared <= 4
