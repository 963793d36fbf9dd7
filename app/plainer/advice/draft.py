"""Chooses substitutes for an article as a whole, as Jauhar & Specia (2012) propose in closing."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from plainer.advice.house_rules import house_marks
from plainer.advice.marks.results import Mark
from plainer.advice.seconding import Seconds
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.article.edits import Edit, Span
from plainer.article.readers import Reader
from plainer.article.structure import ChosenSense
from plainer.editing.inflection import inflect
from plainer.editing.particles import PARTICLES, PREPOSITIONS
from plainer.editing.replacement import ready_text, replacement
from plainer.house.lists import HouseLists
from plainer.language import forms
from plainer.language.slot import Slot

if TYPE_CHECKING:
    from plainer.advice.marks.marker import Marker
    from plainer.advice.substitutes.suggester import Suggester
    from plainer.language.parser import Parser

SURE_FIT = 0.84
"""Of held-out substitutes with this fit or more, about nineteen in twenty were judged usable."""
LIKELY_FIT = 0.8
"""A substitute that is sure in one place is used for the same sense wherever it fits this well."""
SECONDED_FIT = 0.5
"""This is enough for a substitute that the sentence model chose too."""
NEAR = 3
"""Tokens. Substitutes this close were each judged beside a word that is about to go."""
ECHO = 12
"""Tokens. A word that comes twice within this reach of one sentence reads as a slip."""

_NO_LISTS, _NO_SECONDS = HouseLists(), Seconds()
_EXACT_SPANS = frozenset({"century", "decade", "fortnight", "millennium"})
_NAMING = frozenset({"called", "dubbed", "named", "so-called", "term", "termed", "word"})
_SMALL_WORDS = PREPOSITIONS | PARTICLES | {"a", "an", "be", "more", "most", "not", "the", "very"}


@dataclass(frozen=True, slots=True)
class DraftChange:
    edit: Edit
    """It may be wider than `span`, to mend a/an."""
    span: Span
    substitute: str
    reasons: tuple[str, ...]
    fit: float


@dataclass(frozen=True, slots=True)
class _Place:
    mark: Mark
    slot: Slot
    suggestions: Sequence[Suggestion]
    """Those that would help this reader, best first."""
    seconded: Sequence[Suggestion]


@dataclass(frozen=True)
class _Choice:
    mark: Mark
    slot: Slot
    substitute: str
    fit: float
    is_house_rule: bool = False

    @cached_property
    def edit(self) -> Edit:
        return replacement(self.slot, self.substitute)


class Drafter:
    def __init__(self, parser: "Parser", marker: "Marker", suggester: "Suggester") -> None:
        self._parser, self._marker, self._suggester = parser, marker, suggester

    def draft(
        self,
        text: str,
        reader: Reader,
        skip: Iterable[Span] = (),
        house: HouseLists = _NO_LISTS,
        progress: Callable[[int, int], None] = lambda done, total: None,
        chosen: Sequence[ChosenSense] = (),
        seconds: Seconds = _NO_SECONDS,
    ) -> list[DraftChange]:
        """The house lists' changes and the confident ones, in order. None overlaps another, or `skip`."""
        is_free = _outside(skip)
        marks = list(
            filter(
                is_free,
                _open_marks(house_marks(house, text, self._marker.analyze(text, reader, chosen=chosen))),
            )
        )
        places, choices = [], []
        for done, mark in enumerate(marks):
            progress(done, len(marks))
            slot = self._parser.slot(text, mark.start, mark.end, chosen)
            if _is_name(slot):
                continue
            if ours := house.substitute_for(mark.text, mark.lemma):
                choices.append(_Choice(mark, slot, ready_text(slot, ours), 1.0, is_house_rule=True))
            elif not _is_measure(slot) and (self._has_firm_substitute(slot) or seconds.replaces(slot)):
                suggestions = [each for each in self._suggester.suggest(slot, reader) if _helps(each, mark)]
                likely = (each for each in suggestions if each.fit >= SECONDED_FIT)
                seconded = [each for each in likely if seconds.has(slot, each.text)]
                places.append(_Place(mark, slot, suggestions, seconded))
        for same in self._by_sense(places):
            progress(len(marks), len(marks))
            choices += _with_one_substitute(same)
        choices = sorted((each for each in choices if is_free(each.edit)), key=lambda each: each.edit.start)
        changes: list[DraftChange] = []
        for _, together in groupby(choices, key=lambda choice: choice.slot.sentence.start):
            progress(len(marks), len(marks))
            changes += map(_change, self._without_clashes(list(together), reader))
        return changes

    def _has_firm_substitute(self, slot: Slot) -> bool:
        """No other can be confident, and this is far quicker than ranking."""
        entries = (sense.entry for sense in self._parser.senses.of(slot)[:1] if sense.entry)
        is_hidden_verb = slot.phrase is not None and slot.phrase.hides_verb
        return is_hidden_verb or any(not each.loose for entry in entries for each in entry.substitutes)

    def _by_sense(self, places: Sequence[_Place]) -> Iterator[list[_Place]]:
        by_sense = defaultdict(list)
        for place in places:
            by_sense[place.mark.lemma, self._parser.senses.id_of(place.slot)].append(place)
        yield from by_sense.values()

    def _without_clashes(self, choices: Sequence[_Choice], reader: Reader) -> list[_Choice]:
        """Of two choices in one sentence that cannot both stand, the surer one stays."""
        kept: list[_Choice] = []
        for choice in sorted(choices, key=lambda each: -each.fit):
            edit = choice.edit
            if any(edit.start < other.edit.end and other.edit.start < edit.end for other in kept):
                continue
            agreements = (self._agree(choice, other, reader) for other in kept)
            if choice.is_house_rule or (not _echoes(choice) and all(agreements)):
                kept.append(choice)
        return sorted(kept, key=lambda choice: choice.edit.start)

    def _agree(self, choice: _Choice, other: _Choice, reader: Reader) -> bool:
        is_same_word = choice.mark.lemma == other.mark.lemma
        if not is_same_word and _lemmas(choice.substitute) & _lemmas(other.substitute):
            return False
        first, second = sorted((choice.slot, other.slot), key=lambda slot: slot.start)
        gap = len(second.before) - len(first.before) - len(first.tokens)
        return gap >= NEAR or self._still_fits(choice, other.edit, reader)

    def _still_fits(self, choice: _Choice, edit: Edit, reader: Reader) -> bool:
        slot = choice.slot
        start, end = slot.sentence.start, slot.sentence.end
        changed = slot.article[start : edit.start] + edit.text + slot.article[edit.end : end]
        shift = (len(edit.text) - (edit.end - edit.start) if edit.start < slot.start else 0) - start
        suggestions = self._suggester.suggest(
            self._parser.slot(changed, slot.start + shift, slot.end + shift), reader
        )
        wanted, enough = inflect(slot, choice.substitute), min(LIKELY_FIT, choice.fit)
        return any(each.fit >= enough and inflect(slot, each.text) == wanted for each in suggestions)


def _outside(spans: Iterable[Span]) -> Callable[[Mark | Edit], bool]:
    ordered = sorted(spans)
    reached = list(accumulate((span.end for span in ordered), max))

    def is_outside(part: Mark | Edit) -> bool:
        index = bisect_right(reached, part.start)
        return index == len(ordered) or ordered[index].start >= part.end

    return is_outside


def _open_marks(marks: Sequence[Mark]) -> list[Mark]:
    key_terms = {mark.lemma for mark in marks if mark.key_term}
    return [
        mark
        for mark in marks
        if mark.label == "change"
        and mark.kind != "acronym"
        and not mark.quoted
        and mark.lemma not in key_terms
    ]


def _is_name(slot: Slot) -> bool:
    """True of a name, of a capitalised part of one, and of a term being introduced ("known as ...")."""
    earlier = [token for token in slot.before if token.key[0].isalnum()]
    if any(token.pos == "name" for token in slot.tokens):
        return True
    if earlier and slot.text[0].isupper() and not slot.sentence.is_title_case and not slot.text.isupper():
        return slot.before[-1].key != ":"
    while earlier and (earlier[-1].key in ("a", "an", "the") or earlier[-1].tag in ("JJ", "NN")):
        if earlier.pop().key in _NAMING:
            return slot.head.pos in ("noun", "adjective")
    keys = [token.key for token in earlier[-2:]]
    return slot.head.pos in ("noun", "adjective") and (
        keys == ["known", "as"] or bool(_NAMING & set(keys[-1:]))
    )


def _is_measure(slot: Slot) -> bool:
    """In "four decades", a near synonym would change the facts."""
    is_counted = any(token.tag == "CD" for token in slot.before[-1:])
    return slot.head.pos == "noun" and (is_counted or slot.lemma in _EXACT_SPANS)


def _helps(suggestion: Suggestion, mark: Mark) -> bool:
    swaps_metaphors = suggestion.figurative and not mark.is_complex
    return not suggestion.weak and not suggestion.above_reader and not swaps_metaphors


def _is_sure(suggestion: Suggestion) -> bool:
    return suggestion.confident and suggestion.fit >= SURE_FIT


def _with_one_substitute(places: Sequence[_Place]) -> Iterator[_Choice]:
    """Of the substitutes that are sure somewhere, the one that fits all these places best."""
    model = places[0].slot
    options = [{inflect(model, each.text): each for each in reversed(place.suggestions)} for place in places]
    sure = dict.fromkeys(
        form
        for place, found in zip(places, options, strict=True)
        for form, each in found.items()
        if _is_sure(each) or each in place.seconded
    )
    if not sure:
        return
    best = max(sure, key=lambda form: sum(found[form].fit for found in options if form in found))
    for place, found in zip(places, options, strict=True):
        if (suggestion := found.get(best)) and (suggestion.fit >= LIKELY_FIT or suggestion in place.seconded):
            yield _Choice(place.mark, place.slot, suggestion.text, suggestion.fit)


def _lemmas(words: str) -> set[str]:
    """Every dictionary form that the words which carry the meaning could have."""
    found = ({word}.union(*forms.readings(word).values()) for word in words.lower().split())
    return {lemma for lemmas in found if not lemmas & _SMALL_WORDS for lemma in lemmas}


def _echoes(choice: _Choice) -> bool:
    """As in "a big and big house", or "not just big but big"."""
    slot = choice.slot
    near = {token.lemma for token in (*slot.before[-ECHO:], *slot.after[:ECHO]) if token.is_content}
    return bool(near & _lemmas(choice.substitute))


def _change(choice: _Choice) -> DraftChange:
    mark = choice.mark
    return DraftChange(choice.edit, Span(mark.start, mark.end), choice.substitute, mark.reasons, choice.fit)
