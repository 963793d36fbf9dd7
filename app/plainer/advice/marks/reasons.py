"""Says in plain sentences why a word is marked, and what drove the advice."""

from typing import NamedTuple

from plainer.advice.marks.change import Drivers, Factor
from plainer.advice.marks.findings import Finding
from plainer.advice.marks.rules import LIKELY
from plainer.advice.marks.scored import ScoredArticle
from plainer.advice.marks.sense_rules import is_hard_sense, literal_sense, needs_explaining
from plainer.advice.marks.units import Unit
from plainer.article.readers import CEFR_LEVELS, Reader
from plainer.lexicon.norms import WordNorms

MOST_REASONS = 3
_COMMON = 4.5
"""A Zipf frequency."""
_TELLING = 0.1
"""Log-odds. A factor that moved the prediction less is not worth a sentence."""


class Grounds(NamedTuple):
    finding: Finding
    word: str
    """The word that the reasons are about, if the mark is a phrase."""
    norms: WordNorms | None
    """None for a unit with no noun, verb, adjective or adverb."""
    uses: int
    quoted: bool
    drivers: Drivers


def grounds_for(finding: Finding, article: ScoredArticle, drivers: Drivers) -> Grounds:
    quoted, row = article.is_quoted(finding.offset + finding.unit.start), finding.rated
    if row is None or finding.lead is None:
        return Grounds(finding, "", None, 1, quoted, drivers)
    word = article.words[row].lemma if finding.unit.kind != "word" else ""
    return Grounds(
        finding, word, article.norms[row], int(article.column("uses")[finding.lead]), quoted, drivers
    )


def reasons_for(grounds: Grounds, reader: Reader) -> tuple[str, ...]:
    """What it is comes first, then why it has its label. Nothing argues for the other label.

    None counts the word's uses, since the list of marks gives its own count.
    """
    finding, norms = grounds.finding, grounds.norms
    reasons = list(filter(None, [_kind(finding, reader)]))
    if finding.is_complex or not reasons:
        reasons.append(_level(grounds, reader))
    given = list(dict.fromkeys(filter(None, [*reasons, *_for_the_label(grounds)])))
    is_rare = finding.change and norms and not grounds.word and norms.family_zipf < _COMMON
    spare = [_level(grounds, reader), _frequency(norms) if norms and is_rare else "", _advice(finding)]
    return tuple(dict.fromkeys(filter(None, given + spare)))[: min(max(2, len(given)), MOST_REASONS)]


def _for_the_label(grounds: Grounds) -> list[str]:
    """A word is marked for being hard, so the advice to preserve it always needs a reason of its own."""
    finding, norms, reasons = grounds.finding, grounds.norms, []
    if grounds.quoted:
        reasons.append(
            "It is in a quotation, so report the speech or explain the word."
            if finding.change
            else "It is in a quotation, so explaining it is safer than changing it."
        )
    if finding.key_term and not finding.change:
        reasons.append("The article leans on it: a key term, worth keeping and explaining.")
    elif needs_explaining(finding.unit) and not finding.change:
        lack = "No plainer word says the same" if finding.unit.entry else "Plainer knows no plainer word"
        reasons.append(f"{lack}, so keep it and explain it.")
    elif norms and finding.unit.kind == "word":
        toward = {factor: push if finding.change else -push for factor, push in grounds.drivers.items()}
        telling = [factor for factor in toward if toward[factor] >= _TELLING]
        # The wording is often the strongest factor, but it tells an editor the least.
        telling.sort(key=lambda factor: (factor == "wording", -toward[factor]))
        reasons += filter(None, (_driver(factor, grounds, norms) for factor in telling))
    return reasons if reasons or finding.change else [_advice(finding)]


def _kind(finding: Finding, reader: Reader) -> str:
    unit = finding.unit
    if unit.kind == "acronym":
        return "An acronym that is not spelled out at its first use."
    if unit.hides_verb:
        return "A hidden verb: one verb would say this more directly."
    if "wordy" in unit.flags:
        return "A wordy phrase: fewer words would say the same."
    if finding.is_metaphor:
        return _figurative(unit, reader)
    if unit.kind == "phrase" and unit.pos == "noun":
        return "A fixed term: its words cannot be changed one by one."
    return ""


def _figurative(unit: Unit, reader: Reader) -> str:
    if unit.kind == "idiom":
        why = (
            "Easy Read says things literally"
            if reader.name == "easy-read"
            else "its words do not give its meaning"
        )
        return f"An idiom: {why}."
    what, literal = "A metaphor" if unit.kind == "word" else "A figurative phrase", literal_sense(unit)
    if literal is None or unit.entry is None:
        return f"{what}: it is not meant literally here."
    if literal == unit.entry:
        # The panel gives this very sense as the meaning, so the reason must not deny it.
        return f"{what}, it seems: it may not be meant literally here."
    return f"{what}: literally “{literal.definition}”, but here “{unit.entry.definition}”."


def _advice(finding: Finding) -> str:
    if finding.unit.kind == "acronym":
        return "Give its full name once, or say what it is."
    return "Plainer words would help." if finding.change else "It can stay, if it is explained."


def _level(grounds: Grounds, reader: Reader) -> str:
    unit, norms = grounds.finding.unit, grounds.norms
    if unit.kind == "acronym" or unit.hides_verb:
        return ""
    if unit.entry and (unit.kind != "word" or is_hard_sense(unit) or norms is None):
        entry, sense = unit.entry, " in this sense" if unit.kind == "word" else ""
        level = (
            f"Estimated at level {CEFR_LEVELS[entry.cefr - 1]}"
            if reader.family == "learner"
            else f"Learned at an estimated age of {entry.age}"
        )
        is_within = (entry.cefr if reader.family == "learner" else entry.age) <= reader.knows
        if is_within and grounds.finding.is_shown and grounds.finding.change:
            return ""
        return f"{level}{sense}; your readers are {reader.who}."
    if norms is None:
        return ""
    if reader.family == "learner":
        level = f"estimated at level {CEFR_LEVELS[round(norms.cefr) - 1]}"
    elif norms.age_is_estimate:
        level = f"learned at an estimated age of {round(norms.age)}"
    else:
        level = f"learned at about {round(norms.age)}"
    opening = f"“{grounds.word}” is {level}" if grounds.word else level[0].upper() + level[1:]
    if grounds.finding.is_complex and not reader.is_above(norms):
        return f"{opening}, but many readers still find it hard."
    if grounds.finding.is_shown and grounds.finding.change and not reader.is_above(norms):
        return ""
    if reader.family == "school" and round(norms.age) == reader.knows + 1:
        return f"{opening}, so new to many readers aged {reader.who}."
    return f"{opening}; your readers are {reader.who}."


def _driver(factor: Factor, grounds: Grounds, norms: WordNorms) -> str:
    """Nothing, if the word's own value would not bear the sentence out."""
    change = grounds.finding.change
    match factor:
        case "repetition" if change and grounds.uses == 1:
            return "It does not come back, so it is not a key term."
        case "repetition" if not change and grounds.uses > 1:
            return "It comes back, and editors tend to keep such words."
        case "frequency" if change == (norms.family_zipf < _COMMON):
            return _frequency(norms)
        case "concreteness" if change and norms.concreteness < 2.5:
            return "It is abstract, and editors change those more often."
        case "concreteness" if not change and norms.concreteness > 3.5:
            return "It is easy to picture, and editors tend to keep such words."
        case "wording" if change == (grounds.finding.chance >= LIKELY):
            return f"In sentences like this, editors tend to {'reword it' if change else 'leave it'}."
    return ""


def _frequency(norms: WordNorms) -> str:
    every = float(f"{10 ** (9 - norms.family_zipf):.0e}")
    how = (
        "Rare" if norms.family_zipf < 3.7 else "Not very common" if norms.family_zipf < _COMMON else "Common"
    )
    count = f"{every / 1e6:.0f} million" if every >= 1e6 else f"{every:,.0f}"
    return f"{how}: about one word in {count}."
