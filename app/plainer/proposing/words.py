"""Proposals about one word or phrase: its substitutes, and what the editor asks to do with it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from plainer.advice.meanings import meanings_of
from plainer.advice.proposals import Action, Caution, Option, Proposal, ProposalKind
from plainer.article.edits import Span
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.editing.removal import removal, removal_warning
from plainer.editing.replacement import explanation, ready_text, replacement
from plainer.errors import InputError
from plainer.house.habits import Habits
from plainer.house.lists import HouseLists
from plainer.language import forms
from plainer.language.slot import Slot
from plainer.proposing.habits import dictionary_form, with_habits_first
from plainer.proposing.marks import Report, in_article
from plainer.proposing.options import option_for
from plainer.workbench import Workbench

_DELIBERATE = ("a", "an", "the", "to")


def slot_at(bench: Workbench, prose: Prose, span: Span) -> Slot:
    return bench.parser.slot(prose.text, *span, prose.senses)


def description(bench: Workbench, prose: Prose, span: Span, reader: Reader | None) -> Proposal:
    proposal = _about(bench, prose, slot_at(bench, prose, span))
    mark = bench.marker.describe(prose.text, *span, reader, prose.senses) if reader else None
    return replace(proposal, mark=in_article(prose, (mark,))[0], reasons=mark.reasons) if mark else proposal


def substitutes(
    bench: Workbench,
    prose: Prose,
    span: Span,
    reader: Reader,
    house: HouseLists,
    habits: Habits | None = None,
) -> Proposal:
    slot = slot_at(bench, prose, span)
    ours = house.substitute_for(slot.text, slot.lemma)
    options = [_option(prose, slot, "replace", ready_text(slot, ours))] if ours else []
    found = [
        replace(_option(prose, slot, "replace", each.text), fit=each.fit, suggestion=each)
        for each in bench.suggester.suggest(slot, reader)
    ]
    about = _about(bench, prose, slot)
    sense = about.meanings[0].sense if about.meanings else ""
    if chosen := habits and habits.substitutes_for(slot.text, slot.lemma, sense, reader.name):
        habitual = [
            _option(prose, slot, "type exactly", each.words)
            if each.form
            else _option(prose, slot, "replace", ready_text(slot, each.words))
            for each in chosen
        ]
        found = with_habits_first(found, habitual)
    taken = {option.text for option in options}
    return replace(about, options=(*options, *(option for option in found if option.text not in taken)))


def actions(
    bench: Workbench, prose: Prose, span: Span, action: Action, words: str, everywhere: bool, progress: Report
) -> list[Proposal]:
    slot = slot_at(bench, prose, span)
    found = [(slot, _option(prose, slot, action, words))]
    # A definition is given once, and a word typed for one place is inflected for the rest.
    elsewhere: Action = "explain" if action == "explain in line" else action
    inflected: Action = "replace" if action in ("type", "type exactly") else elsewhere
    usual = words.lower() if slot.text[0].isupper() and inflected == "replace" else words
    for other in _same_sense(bench, prose, slot, progress) if everywhere else ():
        is_alike = other.text == slot.text
        found.append(
            (other, _option(prose, other, *((elsewhere, words) if is_alike else (inflected, usual))))
        )
    return [replace(_about(bench, prose, place), options=(option,)) for place, option in found]


def _about(bench: Workbench, prose: Prose, slot: Slot) -> Proposal:
    meanings = tuple(meanings_of(bench.senses.of(slot), bench.wordnet))
    kind: ProposalKind = "phrase" if slot.phrase else "word"
    return Proposal(*prose.to_article(slot), kind, lemma=slot.lemma, pos=slot.head.pos, meanings=meanings)


def _option(prose: Prose, slot: Slot, action: Action, words: str) -> Option:
    match action:
        case "replace" | "type" | "type exactly":
            as_typed = action == "type exactly" or (action == "type" and not _is_dictionary_form(words))
            edit = replacement(slot, words, as_typed=as_typed)
            # Words in the gap of a phrase stay where they are, with their decisions.
            option = option_for(prose, "replace", edit, words, narrow=slot.phrase is not None)
            return replace(option, base=dictionary_form(slot, words, is_inflected=as_typed))
        case "explain in line":
            return option_for(prose, "explain", explanation(slot, words), words)
        case "remove":
            option, warning = option_for(prose, "remove", removal(slot)), removal_warning(slot)
            cautions = (Caution("removal", warning),) if warning else ()
            return replace(option, cautions=cautions + option.cautions)
        case "keep" | "explain":
            return Option(action, words)
    raise InputError(f"There is no action called {action!r}. Choose from: {', '.join(get_args(Action))}.")


def _is_dictionary_form(phrase: str) -> bool:
    """Whoever types "begin" wants it inflected. Whoever types "began" or "to begin" has chosen a form."""
    words = phrase.lower().split()
    known = [(word, found) for word in words if (found := forms.readings(word))]
    are_lemmas = all(any(word in lemmas for lemmas in found.values()) for word, found in known)
    return bool(known) and are_lemmas and words[0] not in _DELIBERATE


def _same_sense(bench: Workbench, prose: Prose, slot: Slot, progress: Report) -> Iterator[Slot]:
    sense = bench.senses.id_of(slot)
    for span in _same_words(bench, slot):
        other = slot_at(bench, prose, span)
        # The editor who corrected one use has not said that the others differ from it.
        unaided = slot.chosen_sense and not other.chosen_sense and _unaided(bench, prose, slot)
        if bench.senses.id_of(other) in (sense, unaided):
            yield other
        progress(other.end, len(prose.text))


def _unaided(bench: Workbench, prose: Prose, slot: Slot) -> str:
    return bench.senses.id_of(bench.parser.slot(prose.text, slot.start, slot.end))


def _same_words(bench: Workbench, slot: Slot) -> Iterator[Span]:
    size, head = len(slot.tokens), slot.head
    for sentence in bench.parser.parse(slot.article):
        tokens = sentence.tokens
        for first in range(len(tokens) - size + 1):
            run = tokens[first : first + size]
            if run[0].start != slot.tokens[0].start and all(
                (ours.lemma, ours.pos) == (theirs.lemma, theirs.pos)
                if ours is head
                else ours.key == theirs.key
                for ours, theirs in zip(slot.tokens, run, strict=True)
            ):
                yield Span(run[0].start, run[-1].end)
