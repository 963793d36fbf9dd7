"""Chooses among a sentence's rewrites: the faithful first, and then the easiest."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from plainer.advice.proposals import Caution
from plainer.advice.rewrites.burden import Burden
from plainer.advice.rewrites.candidate import Candidate

MOST_SHOWN = 3
_NEVER_INVENTED = ("name", "number")
_MOST_CAUTIONS = 3
"""With more, the model has lost the thread, or obeyed the sentence."""
_LEAST_RELIEF = 2
"""One hard word, or two words off the longest sentence. Each known fault asks as much again."""
_WORDS_THAT_COUNT = 8
"""A sure rewrite yields to an unsure one that is short enough, or about so much nearer to it."""

Compare = Callable[[str, Candidate], Sequence[Caution]]


def chosen(
    original: str,
    candidates: Iterable[Candidate],
    burden: Callable[[str], Burden],
    compare: Compare,
    limit: int,
) -> list[Candidate]:
    """Up to three. None is no easier, loses a kept term, or invents a name or a number.

    `limit` is the reader's longest sentence.
    """
    before = burden(original)
    ranked = []
    for candidate in _different(original, candidates):
        after = burden(candidate.text)
        if not _is_easier(candidate, before, after):
            continue
        found = (*candidate.cautions, *compare(original, candidate))
        cautions = tuple({each.message: each for each in found}.values())
        relief = _relief(candidate, before, after)
        faults = sum(each.kind != "meaning" for each in cautions)
        is_worth_it = len(cautions) <= _MOST_CAUTIONS and relief >= _LEAST_RELIEF * (faults + 1)
        if not any(map(_rules_out, cautions)) and (is_worth_it or not candidate.is_written):
            excess = math.ceil(max(after.longest - limit, 0) / _WORDS_THAT_COUNT)
            # Substitutes alone do little for a very long sentence, so they yield to a wording with one doubt.
            is_timid = not candidate.family and excess > 1
            # Of the model's wordings, one that is only in doubt comes before one with a known fault.
            rank = len(cautions) + is_timid, faults, excess, not candidate.is_sure, -relief
            ranked.append((rank, replace(candidate, cautions=cautions)))
    return _varied([candidate for _, candidate in sorted(ranked, key=lambda each: each[0])])


def _different(original: str, candidates: Iterable[Candidate]) -> Iterable[Candidate]:
    """Of two with the same words, the surer."""
    found: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda each: not each.is_confident):
        found.setdefault(candidate.text, candidate)
    return (each for each in found.values() if each.text != original)


def _is_easier(candidate: Candidate, before: Burden, after: Burden) -> bool:
    if candidate.is_written:
        return _relief(candidate, before, after) >= _LEAST_RELIEF
    is_lighter = any(new < old for new, old in zip(after[:3], before[:3], strict=True))
    return is_lighter or candidate.plain_words > 0


def _relief(candidate: Candidate, before: Burden, after: Burden) -> int:
    plainer = before.hard - after.hard if candidate.is_written else 2 * candidate.plain_words
    return before.longest - after.longest + 3 * (before.passives - after.passives) + plainer


def _rules_out(caution: Caution) -> bool:
    is_new = caution.kind in _NEVER_INVENTED and caution.change != "lost"
    return is_new or caution.kind in ("term", "garbled")


def _varied(ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best; the model's best; the best's twin, with or without substitutes; and then other builds."""
    if not ranked:
        return []
    best = ranked[0]
    written = [each for each in ranked if each.is_written]
    twins = [each for each in ranked[1:] if each.family == best.family]
    # The unchanged build has no family, and would only repeat substitutes that another already shows.
    has_substitutes = any(each.family and each.plain_words for each in (best, *twins))
    builds = {each.family: each for each in reversed(ranked) if each.family or not has_substitutes}
    others = [each for each in ranked if builds.get(each.family) is each]
    # A second wording by the model mostly differs from its first by a word, so it takes a place last.
    others.sort(key=lambda each: each.is_written and bool(each.cautions))
    owed = list(dict.fromkeys((best, *written[:1], *twins[:1], *others)))[:MOST_SHOWN]
    return [each for each in ranked if each in owed]
