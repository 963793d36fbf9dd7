"""Puts a substitute or an explanation into an article, and leaves it reading correctly."""

import re

from plainer.article.edits import Edit
from plainer.editing.capitals import is_in_capitals, with_capitals_of, with_own_capitals
from plainer.editing.gapped import with_gap_filled
from plainer.editing.inflection import inflect
from plainer.editing.mending import Mending
from plainer.editing.neighbours import mend_neighbours
from plainer.errors import InputError
from plainer.language.slot import Slot

_FINISHES_THE_WORD = re.compile(r"['’][sS]\b|(?<=s)['’](?= )|(-\w+)+")
_NEARBY = 2000


def ready_text(slot: Slot, substitute: str) -> str:
    """The substitute as it would stand in the slot, inflected and with its capitals."""
    substitute = with_gap_filled(slot, substitute)
    text = with_capitals_of(slot, with_own_capitals(slot, inflect(slot, substitute), substitute))
    return text.replace("'", _apostrophe(slot)) if "'" in text else text


def _apostrophe(slot: Slot) -> str:
    """The kind that the article uses around the slot."""
    if found := re.search("['’]", slot.text):
        return found[0]
    near = slot.article[max(0, slot.start - _NEARBY) : slot.end + _NEARBY]
    return "’" if near.count("’") + near.count("“") > near.count("'") else "'"


def replacement(slot: Slot, substitute: str, *, as_typed: bool = False) -> Edit:
    """Put a substitute in the slot, and mend the words around it. `as_typed` leaves its form alone."""
    if not substitute.strip():
        raise InputError("The substitute is empty. Type a word, or use Remove.")
    words = with_capitals_of(slot, substitute.strip()) if as_typed else ready_text(slot, substitute)
    return mend_neighbours(
        slot, Mending(slot.article, *_without_edges(slot, words), words), as_typed=as_typed
    )


def _without_edges(slot: Slot, words: str) -> tuple[int, int]:
    """A selection often takes in a space or a comma, which should stay unless the substitute has its own."""
    text = slot.text
    opening = '"“‘([' if words[0].isalnum() and not re.search(r"[\"”)\]]\W*\w", text) else ""
    closing = ',;:.!?"”)]' if words[-1].isalnum() and not re.search(r"\w\W*[\"“(\[.]\w", text) else ""
    start = slot.end - len(text.lstrip().lstrip(opening))
    end = slot.start + len(text.rstrip().rstrip(closing))
    return (start, end) if start < end else (slot.start, slot.end)


def explanation(slot: Slot, definition: str) -> Edit:
    """Add a definition in brackets after the slot's words."""
    words = " ".join(definition.split()).removesuffix(".")
    if words.startswith("(") and words.endswith(")") and words.count("(") == 1:
        words = words[1:-1]
    if not words:
        raise InputError("The explanation is empty. Type a few words that say what this means.")
    text = slot.article
    end = _without_edges(slot, "word")[1]
    is_in_quotes = text.endswith(("“", "‘", '"'), 0, slot.start) and text.startswith(("”", "’", '"'), end)
    if suffix := _FINISHES_THE_WORD.match(text, end):
        end = suffix.end()
    elif is_in_quotes:
        end += 1
    # Inside a quotation, square brackets show that the words are the editor's.
    before = text[slot.sentence.start : end]
    is_quoted = before.count("“") > before.count("”") or before.count('"') % 2
    is_bracketed = before.count("(") > before.count(")")
    if is_in_capitals(slot) and text[slot.sentence.start : slot.sentence.end].isupper():
        words = words.upper()
    return Edit(end, end, f" [{words}]" if is_quoted or is_bracketed else f" ({words})")
