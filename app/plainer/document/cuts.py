"""What one key can cut at a place in the article."""

from dataclasses import dataclass
from typing import Literal

from plainer.document.asides import aside_removal, find_asides
from plainer.text.edits import Edit
from plainer.text.removal import removal
from plainer.text.sentences import paragraph_spans
from plainer.text.tokens import Sentence, Span

CutKind = Literal["aside", "sentence", "paragraph"]


@dataclass(frozen=True, slots=True)
class Cut:
    kind: CutKind
    start: int
    end: int
    edit: Edit
    """Takes out the span and closes the gap."""


def cuts_at(text: str, sentence: Sentence, position: int) -> list[Cut]:
    """The aside at `position` if there is one, then its sentence, then its paragraph."""
    asides = [aside for aside in find_asides(text, sentence) if aside.start <= position <= aside.end]
    asides.sort(key=lambda aside: aside.end - aside.start)
    start, end = next(span for span in paragraph_spans(text) if span.start <= sentence.start < span.end)
    paragraph = Span(start, start + len(text[start:end].rstrip()))
    whole = _without_bullet(text, sentence, paragraph)
    return [
        *(Cut("aside", *aside, aside_removal(text, sentence, aside)) for aside in asides),
        Cut("sentence", *whole, removal(text, *whole)),
        Cut("paragraph", *paragraph, removal(text, *paragraph)),
    ]


def _without_bullet(text: str, sentence: Sentence, paragraph: Span) -> Span:
    """The item's other sentences still need its bullet or number."""
    marker, space, _ = text[sentence.start : sentence.end].partition(" ")
    is_marker = marker in ("-", "*", "+", "•", ">") or (marker[:-1].isdigit() and marker[-1] in ".)")
    skips = is_marker and space and sentence.end < paragraph.end
    return Span(sentence.start + (len(marker) + 1 if skips else 0), sentence.end)
