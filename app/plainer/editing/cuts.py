"""What one key can cut at a place in the article."""

from dataclasses import dataclass
from typing import Literal

from plainer.article.edits import Edit, Span
from plainer.editing.asides import aside_removal, find_asides
from plainer.editing.closing import closed_gap
from plainer.language.quotations import find_quotations
from plainer.language.sentences import paragraph_spans
from plainer.language.tokens import Sentence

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
    cut = _spoken_part(text, sentence, paragraph)
    if cut is None or not cut.start <= position <= cut.end:
        cut = Cut("sentence", *whole, closed_gap(text, *whole))
    return [
        *(Cut("aside", *aside, aside_removal(text, sentence, aside)) for aside in asides),
        cut,
        Cut("paragraph", *paragraph, closed_gap(text, *paragraph)),
    ]


def _spoken_part(text: str, sentence: Sentence, paragraph: Span) -> Cut | None:
    """The first or last sentence of a longer speech, without the "she said" that the rest still needs."""
    for quotation in find_quotations(text[paragraph.start : paragraph.end]):
        start, end = paragraph.start + quotation.start, paragraph.start + quotation.end
        if sentence.start < start < sentence.end < end:
            edit = closed_gap(text, start + 1, sentence.end)
            return Cut("sentence", start + 1, sentence.end, edit)
        if start < sentence.start < end < sentence.end and text[end - 2] == ",":
            earlier = text[start : sentence.start].rstrip()
            edit = Edit(start + len(earlier.removesuffix(".")), end - 1 - earlier.endswith("."), "")
            return Cut("sentence", sentence.start, end - 2, edit)
    return None


def _without_bullet(text: str, sentence: Sentence, paragraph: Span) -> Span:
    """The item's other sentences still need its bullet or number."""
    marker, space, _ = text[sentence.start : sentence.end].partition(" ")
    is_marker = marker in ("-", "*", "+", "•", ">") or (marker[:-1].isdigit() and marker[-1] in ".)")
    skips = is_marker and space and sentence.end < paragraph.end
    return Span(sentence.start + (len(marker) + 1 if skips else 0), sentence.end)
