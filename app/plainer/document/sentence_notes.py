"""Notes on whole sentences: too long for this reader, passive, or carrying an aside."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from plainer.document.asides import find_asides
from plainer.document.readability import count_words, sentence_length
from plainer.document.splits import find_split
from plainer.marks.readers import Reader
from plainer.text.agreement import BE
from plainer.text.edits import Edit
from plainer.text.quotations import find_quotations
from plainer.text.removal import removal
from plainer.text.tokens import Sentence, Span, Token

_SHORTEST_ASIDE = 3
"""Words. Anything shorter is an age, a unit or an abbreviation, and costs the reader little."""
# After "be" these describe a state, and have no active wording that is any simpler.
_STATES = frozenset(
    """aged aimed associated based born bound called closed committed concerned connected convinced covered crowded
    dedicated determined divorced done dressed engaged filled finished focused gone interested involved known left
    limited linked located lost made married meant named opposed packed prepared related satisfied scared seated set
    situated stuck supposed surprised tired worried""".split()
)
_DEGREE_WORDS = frozenset({"less", "more", "most", "quite", "so", "too", "very"})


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
        passives = [note for note in _passives(text, sentence) if not _is_inside(note.focus, quoted)]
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


def _passives(text: str, sentence: Sentence) -> Iterator[SentenceNote]:
    tokens = [token for token in sentence.tokens if token.key not in ("*", "_")]
    for at, token in enumerate(tokens):
        if (
            token.tag not in ("VBN", "VBD")
            or token.pos != "verb"
            or not at
            or tokens[at - 1].key in _DEGREE_WORDS
        ):
            continue
        auxiliary = next((word for word in reversed(tokens[:at]) if word.tag != "RB"), token)
        if auxiliary.key not in BE and auxiliary.lemma != "get":
            continue
        following = tokens[at + 1 : at + 4]
        has_agent = _names_agent(following)
        is_habit = (
            token.key == "used"
            and [word.tag for word in following[1:2]] != ["VB"]
            and [word.key for word in following[:1]] == ["to"]
        )
        if has_agent or (
            token.tag == "VBN" and auxiliary.key in BE and token.key not in _STATES and not is_habit
        ):
            verb = " ".join(text[auxiliary.start : token.end].replace("*", "").split())
            advice = "Try starting with the words after “by”." if has_agent else "Try saying who does it."
            focus = Span(auxiliary.start, token.end)
            yield SentenceNote(
                sentence.start, sentence.end, "passive", f"“{verb}” is passive. {advice}", focus, None
            )


def _names_agent(following: Sequence[Token]) -> bool:
    """True before "by the council", but not "by 2030" or "by using"."""
    words = [token for token in following if token.tag not in ("RB", "RP")]
    return len(words) > 1 and words[0].key == "by" and not words[1].key[0].isdigit() and words[1].tag != "VBG"


def _asides(text: str, sentence: Sentence) -> Iterator[SentenceNote]:
    for aside in find_asides(text, sentence):
        if (length := count_words(text[aside.start : aside.end])) >= _SHORTEST_ASIDE:
            reason = (
                f"This sentence carries an aside of {length} words. Cut it, or give it a sentence of its own."
            )
            yield SentenceNote(sentence.start, sentence.end, "aside", reason, aside, removal(text, *aside))
