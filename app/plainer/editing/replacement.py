"""Changes to an article that leave it reading correctly."""

import re

from plainer.article.edits import Edit
from plainer.editing.capitals import is_in_capitals, with_capitals_of, with_own_capitals
from plainer.editing.inflection import inflect
from plainer.editing.neighbours import Patch, apostrophe_of, mend_neighbours
from plainer.errors import InputError
from plainer.language.slot import Slot

_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|_+(?!\w)")
_CLOSES_THE_WORD = re.compile(r"[*_]*(\]\([^()\s]{0,2000}\))?[*_]*")
_FINISHES_THE_WORD = re.compile(r"['’][sS]\b|(?<=s)['’](?= )|(-\w+)+")


def ready_text(slot: Slot, substitute: str) -> str:
    """The substitute as it would stand in the slot, inflected and with its capitals."""
    text = with_capitals_of(slot, with_own_capitals(slot, inflect(slot, substitute), substitute))
    return text.replace("'", apostrophe_of(slot)) if "'" in text else text


def replacement(slot: Slot, substitute: str, *, as_typed: bool = False) -> Edit:
    """Put a substitute in the slot, and mend the words around it. `as_typed` leaves its form alone."""
    if not substitute.strip():
        raise InputError("The substitute is empty. Type a word, or use Remove.")
    words = with_capitals_of(slot, substitute.strip()) if as_typed else ready_text(slot, substitute)
    start, end = _without_edges(slot, words)
    patch = mend_neighbours(slot, Patch(start, end, words), as_typed=as_typed)
    opening, closing = _unpaired_emphasis(slot.article[start:end])
    return Edit(patch.start, patch.end, patch.lead + opening + patch.words + closing + patch.tail)


def _without_edges(slot: Slot, words: str) -> tuple[int, int]:
    """A selection often takes in a space or a comma, which should stay unless the substitute has its own."""
    text = slot.text
    opening = "*_" + ('"“‘([' if words[0].isalnum() and not re.search(r"[\"”)\]]\W*\w", text) else "")
    closing = "*_" + (
        ',;:.!?"”)]' if words[-1].isalnum() and not re.search(r"\w\W*[\"“(\[.]\w", text) else ""
    )
    start = slot.end - len(text.lstrip().lstrip(opening))
    end = slot.start + len(text.rstrip().rstrip(closing))
    return (start, end) if start < end else (slot.start, slot.end)


def _unpaired_emphasis(text: str) -> tuple[str, str]:
    """Markdown marks inside the replaced words whose partners lie outside them."""
    marks = list(_EMPHASIS.finditer(text))
    if len(marks) != 1:
        return "", ""
    return ("", marks[0][0]) if text[marks[0].start() - 1].strip() else (marks[0][0], "")


def explanation(slot: Slot, definition: str) -> Edit:
    """Add a definition in brackets after the slot's words."""
    words = " ".join(definition.split()).removesuffix(".")
    if words.startswith("(") and words.endswith(")") and words.count("(") == 1:
        words = words[1:-1]
    if not words:
        raise InputError("The explanation is empty. Type a few words that say what this means.")
    text = slot.article
    end = _without_edges(slot, "word")[1]
    closing = _CLOSES_THE_WORD.match(text, end)
    end = closing.end() if closing else end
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
