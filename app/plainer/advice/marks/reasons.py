"""Says in plain sentences why a word is marked, and what drove the advice."""

from typing import NamedTuple

from plainer.advice.marks.change import Drivers, Factor
from plainer.article.readers import CEFR_LEVELS, Reader
from plainer.lexicon.norms import WordNorms

MOST_REASONS = 3
_TELLING = 0.1
"""Log-odds. A factor that moved the prediction less is not worth a sentence."""


class Evidence(NamedTuple):
    word: str
    """The word that the reasons are about, if the mark is a phrase."""
    norms: WordNorms
    uses: int
    is_metaphor: bool
    is_complex: bool
    is_idiom: bool
    quoted: bool
    key_term: bool
    change: bool
    drivers: Drivers


def reasons_for(evidence: Evidence, reader: Reader) -> tuple[str, ...]:
    """What the word is comes first, then the factors that pushed hardest toward its label."""
    reasons = []
    if evidence.is_metaphor:
        reasons.append(_figurative(evidence, reader))
    if evidence.is_complex or not evidence.is_metaphor:
        reasons.append(_level(evidence, reader))
    if evidence.quoted:
        reasons.append("It is in a quotation, so explaining it is safer than changing it.")
    if evidence.key_term:
        reasons.append(f"Used {_times(evidence.uses)}: a key term, worth keeping and explaining.")
    else:
        toward = {factor: push if evidence.change else -push for factor, push in evidence.drivers.items()}
        telling = [factor for factor in toward if toward[factor] >= _TELLING]
        # The wording is often the strongest factor, but it tells an editor the least.
        telling.sort(key=lambda factor: (factor == "wording", -toward[factor]))
        reasons += filter(None, (_driver(factor, evidence) for factor in telling))
    if len(reasons) < 2:
        reasons.append(_frequency(evidence.norms) if evidence.is_complex else _level(evidence, reader))
    if len(set(reasons)) < 2:
        reasons.append(_frequency(evidence.norms))
    return tuple(dict.fromkeys(reasons))[:MOST_REASONS]


def _figurative(evidence: Evidence, reader: Reader) -> str:
    what = "A figurative phrase" if evidence.is_idiom else "A metaphor"
    if reader.name == "easy-read":
        return f"{what}: Easy Read says things literally."
    return f"{what}: it is not meant literally here."


def _level(evidence: Evidence, reader: Reader) -> str:
    norms = evidence.norms
    if reader.family == "learner":
        level = f"estimated at level {CEFR_LEVELS[round(norms.cefr) - 1]}"
    elif norms.age_is_estimate:
        level = f"learned at an estimated age of {round(norms.age)}"
    else:
        level = f"learned at about {round(norms.age)}"
    opening = f"“{evidence.word}” is {level}" if evidence.word else level[0].upper() + level[1:]
    if evidence.is_complex and not reader.is_above(norms):
        return f"{opening}, but many readers still find it hard."
    if reader.family == "school" and round(norms.age) == reader.knows + 1:
        return f"{opening}, so new to many readers aged {reader.who}."
    return f"{opening}; your readers are {reader.who}."


def _driver(factor: Factor, evidence: Evidence) -> str:
    """Nothing, if the word's own value would not bear the sentence out."""
    norms, change = evidence.norms, evidence.change
    match factor:
        case "repetition" if change and evidence.uses == 1:
            return "Used once, so not a key term."
        case "repetition" if not change and evidence.uses > 1:
            return f"Used {_times(evidence.uses)}, and editors tend to keep a word that comes back."
        case "frequency" if change == (norms.family_zipf < 4.5):
            return _frequency(norms)
        case "concreteness" if change and norms.concreteness < 2.5:
            return "It is abstract, and editors change those more often."
        case "concreteness" if not change and norms.concreteness > 3.5:
            return "It is easy to picture, and editors tend to keep such words."
        case "wording":
            return f"In sentences like this, editors tend to {'reword it' if change else 'leave it'}."
    return ""


def _frequency(norms: WordNorms) -> str:
    every = float(f"{10 ** (9 - norms.family_zipf):.0e}")
    how = "Rare" if norms.family_zipf < 3.7 else "Not very common" if norms.family_zipf < 4.5 else "Common"
    count = f"{every / 1e6:.0f} million" if every >= 1e6 else f"{every:,.0f}"
    return f"{how}: about one word in {count}."


def _times(uses: int) -> str:
    return {1: "once", 2: "twice"}.get(uses, f"{uses} times")
