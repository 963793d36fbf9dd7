"""Joins what a unit's words' scores advise with what its sense does."""

from typing import NamedTuple

from plainer.advice.marks.acronyms import is_unexplained
from plainer.advice.marks.rules import LIKELY, Advice
from plainer.advice.marks.scored import ScoredArticle
from plainer.advice.marks.sense_rules import (
    has_a_safe_substitute,
    is_a_first_word,
    is_an_early_sense,
    is_hard,
    is_literal,
    needs_explaining,
)
from plainer.advice.marks.units import Unit
from plainer.article.readers import Reader
from plainer.lexicon.norms import Norms


class Finding(NamedTuple):
    offset: int
    """Where the unit's sentence starts."""
    unit: Unit
    lead: int | None
    """The row of the word in it that most needs the editor."""
    rated: int | None
    """The row of its hard word."""
    is_metaphor: bool
    is_complex: bool
    chance: float
    change: bool
    key_term: bool

    @property
    def is_shown(self) -> bool:
        return self.is_metaphor or self.is_complex


class Judge:
    """Takes one article's units in order."""

    def __init__(self, article: ScoredArticle, advice: Advice, reader: Reader, norms: Norms) -> None:
        self._text, self._reader, self._norms = article.text, reader, norms
        self._complex, self._metaphor = advice.shown_complex.tolist(), advice.shown_metaphor.tolist()
        self._chance, self._change = advice.chance.tolist(), advice.change.tolist()
        self._key_term = advice.key_term.tolist()
        self._acronyms: set[str] = set()

    def find(self, offset: int, first: int, unit: Unit) -> Finding:
        """`first` is the row of the first content word in the unit's sentence."""
        rows = [first + word for word in unit.words]
        lead = max(rows, key=self._need, default=None)
        chance = unit.lead.scores.change_elementary if lead is None else self._chance[lead]
        if unit.kind == "acronym":
            is_new = unit.lemma.lower() not in self._acronyms
            self._acronyms.add(unit.lemma.lower())
            is_shown = is_new and is_unexplained(unit, self._text, offset + unit.start, self._norms)
            return Finding(
                offset,
                unit,
                None,
                None,
                False,
                is_shown,
                chance,
                bool(unit.entry and unit.entry.substitutes),
                False,
            )
        hard = [row for row in rows if self._complex[row]]
        if hard and (is_a_first_word(unit) or is_an_early_sense(unit, self._reader)):
            hard = []
        by_sense = is_hard(unit, self._reader, chance >= LIKELY)
        is_figurative = any(self._metaphor[row] for row in rows) and not is_literal(unit)
        is_metaphor = is_figurative or (unit.kind == "idiom" and (by_sense or bool(hard)))
        key_term = (
            lead is not None and self._key_term[lead] and not self._change[lead] and unit.kind != "idiom"
        )
        has_plainer_words = unit.hides_verb or bool(
            unit.entry and any(not each.loose for each in unit.entry.substitutes)
        )
        is_easily_changed = (by_sense and has_plainer_words) or (bool(hard) and has_a_safe_substitute(unit))
        change = (lead is not None and self._change[lead]) or (is_easily_changed and not key_term)
        is_literal_only = is_metaphor and self._reader.name == "easy-read"
        change = is_literal_only or (change and not needs_explaining(unit))
        is_complex = bool(hard) or (by_sense and unit.kind != "idiom")
        rated = lead if lead in hard or not hard else hard[0]
        return Finding(offset, unit, lead, rated, is_metaphor, is_complex, chance, change, key_term)

    def _need(self, row: int) -> tuple[bool, bool, float]:
        return self._complex[row] or self._metaphor[row], self._change[row], self._chance[row]
