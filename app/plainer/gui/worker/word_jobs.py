"""Jobs about one word or passage."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from plainer.advice.marks.results import Mark
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.article.edits import Edit, Span
from plainer.article.readers import Reader
from plainer.editing.cuts import Cut, cuts_at
from plainer.editing.removal import removal
from plainer.editing.replacement import explanation, ready_text, replacement
from plainer.gui.worker.runner import Runner
from plainer.house.lists import HouseLists
from plainer.language import forms
from plainer.language.slot import Slot

if TYPE_CHECKING:
    from plainer.lexicon.wordnet import Sense
    from plainer.workbench import Workbench

_DELIBERATE = ("a", "an", "the", "to")

Verb = Literal["replace", "type", "type exactly", "keep", "explain", "explain in line", "remove"]


@dataclass(frozen=True, slots=True)
class Offer:
    text: str
    edit: Edit
    """Counted from the start of the word, so that it stays right as the word moves."""
    suggestion: Suggestion | None = None
    """None for the house list's substitute and for the editor's own."""

    def edit_at(self, start: int) -> Edit:
        return Edit(start + self.edit.start, start + self.edit.end, self.edit.text)


@dataclass(frozen=True, slots=True)
class Details:
    lemma: str
    pos: str
    mark: Mark | None
    """Plainer's view of a word that it did not mark."""
    offers: tuple[Offer, ...] | None = None
    """None until they are found."""
    meaning: str = ""
    uses_model: bool = False
    model_problem: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a decision does in one place."""

    span: Span
    edit: Edit | None


def look_up(
    runner: Runner, text: str, span: Span, reader: Reader, house: HouseLists, is_marked: bool
) -> Details:
    """Posts what it knows so far, since the models behind the later steps may have yet to load."""
    *_, details = (
        _posted(runner, step) for step in _details(runner.workbench, text, span, reader, house, is_marked)
    )
    return details


def look_ahead(runner: Runner, text: str, spans: Sequence[Span], reader: Reader, house: HouseLists) -> None:
    """Posts each span with its details."""
    for span in spans:
        *_, details = _details(runner.workbench, text, span, reader, house, is_marked=True)
        runner.post((span, details))
        runner.pause()


def try_own(runner: Runner, text: str, span: Span, words: str) -> tuple[Offer, Offer]:
    """The editor's words as they would best go in, and exactly as typed."""
    slot = runner.workbench.parser.slot(text, *span)
    return _offer(slot, words, as_typed=not _is_dictionary_form(words)), _offer(slot, words, as_typed=True)


def outcomes(
    runner: Runner, text: str, span: Span, verb: Verb, words: str, everywhere: bool
) -> list[Outcome]:
    """A decision at `span`, and if asked wherever else the same word has the same sense."""
    slot = runner.workbench.parser.slot(text, *span)
    found = [Outcome(span, _edit(slot, verb, words))]
    # A definition is given once, and a word typed for one place is inflected for the rest.
    elsewhere: Verb = "explain" if verb == "explain in line" else verb
    usual = words.lower() if slot.text[0].isupper() else words
    for other in _same_sense(runner, slot) if everywhere else ():
        if other.text == slot.text:
            edit = _edit(other, elsewhere, words)
        else:
            edit = _edit(other, "replace" if verb in ("type", "type exactly") else elsewhere, usual)
        found.append(Outcome(Span(other.start, other.end), edit))
    return sorted(found, key=lambda outcome: outcome.span)


def cut_at(runner: Runner, text: str, span: Span, kinds: Sequence[str]) -> Cut | None:
    """The smallest of these kinds of cut that there is at `span`."""
    sentence = runner.workbench.parser.slot(text, *span).sentence
    return next((cut for cut in cuts_at(text, sentence, span.start) if cut.kind in kinds), None)


def _posted(runner: Runner, details: Details) -> Details:
    runner.post(details)
    runner.pause()
    return details


def _details(
    bench: "Workbench", text: str, span: Span, reader: Reader, house: HouseLists, is_marked: bool
) -> Iterator[Details]:
    slot = bench.parser.slot(text, *span)
    mark = None if is_marked else bench.marker.describe(text, *span, reader)
    details = Details(slot.lemma, slot.head.pos, mark)
    yield details
    suggester = bench.suggester
    ours = house.substitute_for(slot.text, slot.lemma)
    offers = [_offer(slot, ready_text(slot, ours))] if ours else []
    taken = {offer.text for offer in offers}
    suggestions = suggester.suggest(slot, reader)
    offers += [
        replace(_offer(slot, suggestion.text), suggestion=suggestion)
        for suggestion in suggestions
        if suggestion.text not in taken
    ]
    problem = suggester.masked_model_problem
    details = replace(
        details, offers=tuple(offers), uses_model=suggester.uses_masked_model, model_problem=problem
    )
    yield details
    sense = bench.senses.choose(slot, {each.text: each.fit for each in suggestions})
    yield replace(details, meaning=_in_brief(sense.definition) if sense else "")


def _in_brief(definition: str) -> str:
    """WordNet's first wording, without its notes in brackets."""
    return re.sub(r"\s*\([^()]*\)", "", definition).partition(";")[0].strip() or definition


def _offer(slot: Slot, words: str, *, as_typed: bool = False) -> Offer:
    edit = replacement(slot, words, as_typed=as_typed)
    return Offer(words, Edit(edit.start - slot.start, edit.end - slot.start, edit.text))


def _edit(slot: Slot, verb: Verb, words: str) -> Edit | None:
    match verb:
        case "replace" | "type exactly":
            return replacement(slot, words, as_typed=verb == "type exactly")
        case "type":
            return replacement(slot, words, as_typed=not _is_dictionary_form(words))
        case "explain in line":
            return explanation(slot, words)
        case "remove":
            return removal(slot.article, slot.start, slot.end)
        case "keep" | "explain":
            return None


def _is_dictionary_form(phrase: str) -> bool:
    """Whoever types "begin" wants it inflected. Whoever types "began" or "to begin" has chosen a form."""
    words = phrase.lower().split()
    known = [(word, found) for word in words if (found := forms.readings(word))]
    are_lemmas = all(any(word in lemmas for lemmas in found.values()) for word, found in known)
    return bool(known) and are_lemmas and words[0] not in _DELIBERATE


def _same_sense(runner: Runner, slot: Slot) -> Iterator[Slot]:
    bench, size = runner.workbench, len(slot.tokens)
    sense = bench.senses.choose(slot)
    head = slot.head
    for sentence in bench.parser.parse(slot.article):
        tokens = sentence.tokens
        for first in range(len(tokens) - size + 1):
            run = tokens[first : first + size]
            if run[0].start == slot.tokens[0].start or not all(
                (ours.lemma, ours.pos) == (theirs.lemma, theirs.pos)
                if ours is head
                else ours.key == theirs.key
                for ours, theirs in zip(slot.tokens, run, strict=True)
            ):
                continue
            other = Slot(
                slot.article, run[0].start, run[-1].end, sentence, tokens[:first], run, tokens[first + size :]
            )
            if _is_same(sense, bench.senses.choose(other)):
                yield other
            runner.pause()


def _is_same(first: "Sense | None", second: "Sense | None") -> bool:
    """WordNet parts senses far more finely than an editor would, so its broad classes are compared."""
    return first is None or second is None or first.synset.lexname == second.synset.lexname
