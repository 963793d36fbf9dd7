"""Notes on whole sentences: too long for this reader, passive, or carrying an aside."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from plainer.advice.progress import count_words, sentence_length
from plainer.article.edits import Edit, Span
from plainer.article.readers import Reader
from plainer.editing.asides import aside_removal, find_asides
from plainer.editing.own_sentences import own_sentence
from plainer.editing.passives import find_passives
from plainer.editing.splits import find_split
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence

_SHORTEST_ASIDE = 3
"""Words. Anything shorter is an age, a unit or an abbreviation, and costs the reader little."""


@dataclass(frozen=True, slots=True)
class SentenceNote:
    start: int
    end: int
    kind: Literal["long", "passive", "aside"]
    reason: str
    focus: Span
    """The joint of a split, the passive verb or the aside. For a long sentence with no split, all of it."""
    edit: Edit | None
    """The split or the cut, if there is a safe one."""
    own_sentence: Edit | None = None
    """Makes a sentence of the aside. That loses nothing, so it comes before the cut."""


def sentence_notes(text: str, sentences: Sequence[Sentence], reader: Reader) -> list[SentenceNote]:
    """In text order. The wording inside a direct quotation is the speaker's, so only its length is noted."""
    quotations = find_quotations(text)
    notes: list[SentenceNote] = []
    for sentence in sentences:
        first = bisect_right(quotations, sentence.start, key=lambda span: span.end)
        last = bisect_right(quotations, sentence.end, key=lambda span: span.start)
        quoted = quotations[first:last]
        if sentence_length(sentence) > reader.longest_sentence:
            notes.append(_long(text, sentence, reader, quoted))
        passives = [note for note in _passives(sentence) if not _is_inside(note.focus, quoted)]
        asides = [note for note in _asides(text, sentence) if not _is_inside(note.focus, quoted)]
        notes += passives[:1] + asides
    return notes


def _is_inside(span: Span, quotations: Sequence[Span]) -> bool:
    return any(start <= span.start and span.end <= end for start, end in quotations)


def _long(text: str, sentence: Sentence, reader: Reader, quotations: Sequence[Span]) -> SentenceNote:
    reason = (
        f"This sentence has {sentence_length(sentence)} words. Aim for {reader.longest_sentence} or fewer."
    )
    if split := find_split(text, sentence, quotations):
        reason += " It can be split in two."
        return SentenceNote(sentence.start, sentence.end, "long", reason, split.joint, split.edit)
    whole = Span(sentence.start, sentence.end)
    quoted = sum(min(end, whole.end) - max(start, whole.start) for start, end in quotations)
    if 2 * quoted > whole.end - whole.start:
        reason += " It is mostly a quotation, so cut it or report it in your own words."
    return SentenceNote(sentence.start, sentence.end, "long", reason, whole, None)


def _passives(sentence: Sentence) -> Iterator[SentenceNote]:
    for passive in find_passives(sentence):
        doer = "the words after “by”" if passive.names_doer else "who or what does it"
        reason = f"“{passive.words}” is passive. Try starting with {doer}."
        yield SentenceNote(sentence.start, sentence.end, "passive", reason, passive.span, None)


def _asides(text: str, sentence: Sentence) -> Iterator[SentenceNote]:
    for aside in find_asides(text, sentence):
        if (length := count_words(text[aside.start : aside.end])) >= _SHORTEST_ASIDE:
            reason = f"This sentence carries an aside of {length} words. Make it a sentence, or cut it."
            cut, own = aside_removal(text, sentence, aside), own_sentence(text, sentence, aside)
            yield SentenceNote(sentence.start, sentence.end, "aside", reason, aside, cut, own)
