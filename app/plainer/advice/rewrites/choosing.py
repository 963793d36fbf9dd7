"""Chooses among a sentence's rewrites: the faithful first, and then the easiest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from plainer.advice.progress import sentence_length
from plainer.advice.proposals import Caution
from plainer.advice.rewrites.candidate import Candidate
from plainer.editing.passives import find_passives
from plainer.language.parser import Parser
from plainer.language.quotations import find_quotations

MOST_SHOWN = 3
_NEVER_INVENTED = ("name", "number")

Compare = Callable[[str, str], Sequence[Caution]]


class _Burden(NamedTuple):
    """What a wording asks of its reader."""

    longest: int
    passives: int
    quotations: int


def chosen(
    original: str, candidates: Iterable[Candidate], parser: Parser, compare: Compare
) -> list[Candidate]:
    """Up to three. None is no easier, loses a kept term, or invents a name or a number."""
    before = _burden(original, parser)
    ranked = []
    for candidate in _different(original, candidates):
        after = _burden(candidate.text, parser)
        is_easier = candidate.plain_words or any(new < old for new, old in zip(after, before, strict=True))
        found = compare(original, candidate.text) if is_easier else ()
        if is_easier and not any(map(_rules_out, found)):
            checked = replace(candidate, cautions=tuple(dict.fromkeys((*candidate.cautions, *found))))
            ease = after.longest + 3 * after.passives - 2 * candidate.plain_words
            ranked.append(((len(checked.cautions), not checked.is_sure, ease), checked))
    return _varied([candidate for _, candidate in sorted(ranked, key=lambda each: each[0])])


def _different(original: str, candidates: Iterable[Candidate]) -> Iterable[Candidate]:
    """Of two with the same words, the surer."""
    found: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda each: not each.is_confident):
        found.setdefault(candidate.text, candidate)
    return (each for each in found.values() if each.text != original)


def _burden(text: str, parser: Parser) -> _Burden:
    sentences = parser.parse(text)
    passives = sum(1 for sentence in sentences for _ in find_passives(sentence))
    return _Burden(max(map(sentence_length, sentences), default=0), passives, len(find_quotations(text)))


def _rules_out(caution: Caution) -> bool:
    is_new = caution.kind in _NEVER_INVENTED and not caution.message.startswith("Leaves out")
    return is_new or caution.kind == "term"


def _varied(ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best, its twin with or without the substitutes, and then one of each other family."""
    # The unchanged build has no family, and would only repeat substitutes that the best already shows.
    families = {""} if ranked and ranked[0].family and ranked[0].plain_words else set()
    shown: list[Candidate] = []
    twin = next((each for each in ranked[1:] if each.family == ranked[0].family), None)
    for candidate in ranked:
        is_owed = twin is not None and twin not in shown and candidate is not twin
        if (candidate.family not in families or candidate is twin) and len(shown) + is_owed < MOST_SHOWN:
            shown.append(candidate)
            families.add(candidate.family)
    return shown
