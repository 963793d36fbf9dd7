"""What a chosen substitute teaches, and how a habit goes back among the options."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from plainer.advice.proposals import Option
from plainer.editing.capitals import with_capitals_of
from plainer.editing.replacement import ready_text
from plainer.language import forms
from plainer.language.slot import Slot

MOST_LEADING = 2


def dictionary_form(slot: Slot, words: str, *, is_inflected: bool) -> str:
    """What would go in as these words do, such as "buy" for "Bought". Empty if nothing would."""
    wanted = _folded(words if is_inflected else ready_text(slot, words))
    bases = _bases(slot, _without_the_slots_capitals(slot, words))
    return next((base for base in bases if _folded(ready_text(slot, base)) == wanted), "")


def _folded(words: str) -> str:
    return " ".join(words.casefold().replace("’", "'").split())


def _without_the_slots_capitals(slot: Slot, words: str) -> str:
    small = words.lower()
    may_be_a_name = slot.head.pos in ("name", "noun", "adjective") and not forms.readings(small.split()[0])
    return small if with_capitals_of(slot, small) == words and not may_be_a_name else words


def _bases(slot: Slot, words: str) -> Iterator[str]:
    parts = words.split()
    if slot.head.key != slot.head.lemma:
        order = range(len(parts)) if slot.head.pos == "verb" else reversed(range(len(parts)))
        for at in order:
            for lemma in sorted(forms.lemmas_of(parts[at]) - {parts[at]}):
                yield " ".join([*parts[:at], lemma, *parts[at + 1 :]])
        if parts[0] in ("more", "most") and len(parts) > 1:
            yield " ".join(parts[1:])
    yield words


def with_habits_first(found: Sequence[Option], habitual: Sequence[Option]) -> list[Option]:
    """A habit that Plainer found too keeps its figures. Nothing becomes confident by being moved."""
    options = {option.text.casefold(): option for option in found}
    leading: dict[str, Option] = {}
    for option in habitual[:MOST_LEADING]:
        leading.setdefault(key := option.text.casefold(), replace(options.pop(key, option), habit=True))
    ordered = [*leading.values(), *options.values()]
    return [option if number == 0 else _unsure(option) for number, option in enumerate(ordered)]


def _unsure(option: Option) -> Option:
    suggestion = option.suggestion
    return replace(option, suggestion=replace(suggestion, confident=False)) if suggestion else option
