"""Notes on whole sentences: too long for this reader, passive, or carrying an aside."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from plainer.advice.progress import count_words, sentence_length
from plainer.article.edits import Edit, Span
from plainer.article.readers import Reader
from plainer.editing.agreement import BE, HAVE
from plainer.editing.asides import aside_removal, find_asides
from plainer.editing.splits import find_split
from plainer.language import forms
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence, Token

_SHORTEST_ASIDE = 3
"""Words. Anything shorter is an age, a unit or an abbreviation, and costs the reader little."""
# After "be" these describe a state, and have no active wording that is any simpler.
_STATES = frozenset(
    """aged aimed associated based born bound called closed committed concerned connected convinced covered
    crowded dedicated determined divorced done dressed engaged equipped filled finished focused gone
    interested involved known left limited linked located lost made married meant named opposed packed piled
    prepared related satisfied scared scattered seated set situated stuck supposed surprised tired
    worried""".split()
)
_NOT_AGENTS = frozenset("about almost around far half more nearly next now over then up".split())
"""After "by", these start a time or an amount."""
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
        if not at or not _may_be_participle(token) or tokens[at - 1].key in _DEGREE_WORDS:
            continue
        helpers = [word for word in takewhile(_helps_verb, reversed(tokens[:at])) if word.tag != "RB"]
        if not helpers or (helpers[0].key not in BE and helpers[0].lemma != "get"):
            continue
        following = tokens[at + 1 : at + 7]
        has_agent = _names_agent(following)
        if has_agent or (token.tag == "VBN" and helpers[0].key in BE and not _is_state(token, following)):
            first = next((word for word in reversed(helpers) if word.is_word), helpers[0])
            last = following[0] if following and following[0].tag == "RP" else token
            verb = " ".join(text[first.start : last.end].replace("*", "").split())
            doer = "the words after “by”" if has_agent else "who or what does it"
            reason, focus = f"“{verb}” is passive. Try starting with {doer}.", Span(first.start, last.end)
            yield SentenceNote(sentence.start, sentence.end, "passive", reason, focus, None)


def _may_be_participle(token: Token) -> bool:
    is_spelled_so = token.key.endswith("ed") or "VBN" in forms.possible_tags(token.key)
    return token.pos == "verb" and token.tag in ("VBD", "VBN") and is_spelled_so


def _helps_verb(token: Token) -> bool:
    return token.tag in ("MD", "RB") or token.key in BE | HAVE or token.lemma == "get"


def _is_state(participle: Token, following: Sequence[Token]) -> bool:
    """True of "is located" and "is used to the cold", but not of "is used to make glue"."""
    if participle.key == "used" and len(following) > 1:
        return following[0].key == "to" and following[1].tag != "VB"
    return participle.key in _STATES


def _names_agent(following: Sequence[Token]) -> bool:
    """True before "by the council" and "last year by the council", but not "by 2030" or "by using"."""
    phrase = takewhile(lambda token: token.is_word and not token.tag.startswith(("V", "CC", "W")), following)
    by = next((at for at, token in enumerate(phrase) if token.key == "by"), len(following))
    agent = following[by + 1 : by + 2]
    return any(
        not word.key[0].isdigit() and word.tag != "VBG" and word.key not in _NOT_AGENTS for word in agent
    )


def _asides(text: str, sentence: Sentence) -> Iterator[SentenceNote]:
    for aside in find_asides(text, sentence):
        if (length := count_words(text[aside.start : aside.end])) >= _SHORTEST_ASIDE:
            reason = f"This sentence carries an aside of {length} words. Cut it, or make it a sentence."
            edit = aside_removal(text, sentence, aside)
            yield SentenceNote(sentence.start, sentence.end, "aside", reason, aside, edit)
