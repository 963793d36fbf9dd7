"""The rules by which a unit's sense adds to what its words' scores advise, or overrules that.

Like the others, each only loosens as the reader gets weaker.
"""

from plainer.advice.marks.units import Unit
from plainer.article.readers import Reader
from plainer.lexicon.dictionary import Dictionary, Entry

SURE, _CERTAIN = 0.6, 0.9
_LONG_BEFORE = 4
"""Years."""
_IDIOMS_LINGER = 4
"""Years. Readers who have met an idiom still stumble on it for this long."""
_EVERYDAY = 2
_BODILY_AGE = 9


def steps_above(entry: Entry, reader: Reader) -> float:
    """From 1 the sense is surely beyond the reader. From 0 it is near their limit."""
    return entry.cefr - reader.knows - 1 if reader.family == "learner" else entry.age - reader.knows - 1


def is_hard_sense(unit: Unit) -> bool:
    is_sure = unit.sureness >= SURE and unit.kind == "word"
    return is_sure and unit.entry is not None and Dictionary.load().is_hard_sense(unit.entry)


def is_hard(unit: Unit, reader: Reader, is_likely_changed: bool) -> bool:
    """Whether its sense calls for a mark, whatever its words' own ratings."""
    entry = unit.entry
    if unit.hides_verb or "wordy" in unit.flags:
        return True
    if entry is None:
        return False
    steps = steps_above(entry, reader)
    if unit.kind == "idiom":
        lingers = steps >= -1 if reader.family == "learner" else steps >= -_IDIOMS_LINGER
        return reader.name == "easy-read" or (entry.cefr > _EVERYDAY and lingers)
    if unit.kind == "phrase":
        is_term = "term" in entry.flags
        return (
            steps >= 1
            or (steps >= 0 and is_term)
            or (steps >= -1 and is_likely_changed and entry.cefr > _EVERYDAY + 1)
        )
    # Children pass tests on a sense some two years after the age that the dictionary gives.
    is_above = steps >= (1 if reader.family == "learner" else 0)
    return (is_above and is_hard_sense(unit)) or (steps >= 1 and not unit.words)


def is_an_early_sense(unit: Unit, reader: Reader) -> bool:
    """Whether children know this sense well, though its word is rated late for the sake of another."""
    entry = unit.entry
    if entry is None or reader.family == "learner" or unit.kind != "word" or unit.sureness < _CERTAIN:
        return False
    has_a_late_sense = any(each.age >= entry.age + _LONG_BEFORE for each in unit.fellows)
    return has_a_late_sense and reader.knows >= entry.age + _LONG_BEFORE


def is_a_first_word(unit: Unit) -> bool:
    """Whether its one sense is among the first that anyone learns, whatever is estimated from its letters."""
    entry = unit.entry
    return unit.kind == "word" and entry is not None and entry.cefr == 1 and len(unit.fellows) == 1


def is_literal(unit: Unit) -> bool:
    """Whether the dictionary overrules the tagger, which takes many terms for metaphors."""
    entry = unit.entry
    if entry is None:
        return unit.kind == "phrase" and unit.pos == "noun"
    if unit.kind == "idiom" or "fig" in entry.flags or unit.sureness < SURE:
        return False
    if entry.flags & {"term", "wordy"} or (entry.pos == "noun" and entry.number == 1):
        return True
    # A word that children learn late has no bodily sense for a fresh metaphor to borrow.
    return entry == literal_sense(unit) and entry.age > _BODILY_AGE


def has_a_safe_substitute(unit: Unit) -> bool:
    offers = unit.entry.substitutes if unit.entry and unit.sureness >= _CERTAIN else ()
    return any(each.safe for each in offers)


def needs_explaining(unit: Unit) -> bool:
    """Whether it has no plainer words, so that changing it is no use as advice."""
    entry = unit.entry
    if entry is None:
        # A noun or adjective too rare for the dictionary is mostly a term. Few have a usable substitute.
        return unit.pos in ("noun", "adjective") and not unit.sureness and not unit.lead.is_metaphor
    if unit.hides_verb or unit.sureness < SURE:
        return False
    if entry.flags & {"term", "people"}:
        return all(each.loose for each in entry.substitutes)
    return not entry.substitutes and unit.kind != "idiom"


def literal_sense(unit: Unit) -> Entry | None:
    """The sense that a metaphor borrows from."""
    plain = [each for each in unit.fellows if not each.flags & {"fig", "idiom"}]
    same = [each for each in plain if unit.entry and each.pos == unit.entry.pos]
    return min(same or plain, key=lambda each: (each.age, each.number), default=None)
