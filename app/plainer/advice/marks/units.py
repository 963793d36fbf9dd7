"""Groups a sentence's words into the units that can carry a mark, each with its likeliest sense."""

import re
from typing import NamedTuple

from plainer.advice.marks.results import MarkKind
from plainer.language.senses import Sense, Senses
from plainer.language.slot import Slot
from plainer.language.tokens import Phrase, Sentence, Token
from plainer.lexicon.dictionary import Dictionary, Entry

_ACRONYM = re.compile(r"(?![IVX]+$)[A-Z][A-Z&]{1,5}s?")


class Unit(NamedTuple):
    """Positions count from the start of its sentence."""

    start: int
    end: int
    lemma: str
    pos: str
    kind: MarkKind
    words: tuple[int, ...]
    """Which of the sentence's content words are its own."""
    lead: Token
    entry: Entry | None
    """The dictionary's likeliest sense."""
    sureness: float
    hides_verb: bool = False

    @property
    def flags(self) -> frozenset[str]:
        return self.entry.flags if self.entry else frozenset()

    @property
    def fellows(self) -> tuple[Entry, ...]:
        """Every sense of the word, in any part of speech."""
        return Dictionary.load().entries(self.entry.head.lower()) if self.entry else ()


def find_units(sentence: Sentence, senses: Senses) -> list[Unit]:
    tokens = sentence.tokens
    rows = _content_rows(sentence)
    units = [
        _of_phrase(sentence, phrase, rows, senses.of_phrase(sentence, phrase)) for phrase in sentence.phrases
    ]
    taken = {at for phrase in sentence.phrases for at in phrase.words}
    is_shouted = sum(token.text.isupper() for token in tokens) > sum(token.text.islower() for token in tokens)
    for at, token in enumerate(tokens):
        is_symbol = len(token.key) < 3 and at > 0 and tokens[at - 1].tag == "CD" and token.pos == "noun"
        if at in taken or is_symbol:
            continue
        place = token.start, token.end
        if not is_shouted and not token.is_content and token.pos == "name" and _ACRONYM.fullmatch(token.text):
            entry = next(
                (each.entry for each in senses.of_word(sentence, at) if "acronym" in each.flags), None
            )
            units.append(Unit(*place, token.text.removesuffix("s"), "noun", "acronym", (), token, entry, 1))
        elif token.is_content:
            entry, sureness = senses.likeliest_entry(sentence, at)
            kind: MarkKind = "acronym" if entry and "acronym" in entry.flags else "word"
            units.append(Unit(*place, token.lemma, token.pos, kind, (rows[at],), token, entry, sureness))
        elif token.tag == "IN" and len(token.key) > 4 and (found := senses.of_word(sentence, at)):
            units.append(Unit(*place, token.key, "other", "word", (), token, found[0].entry, found[0].chance))
    return sorted(units, key=lambda unit: unit.start)


def unit_of(slot: Slot, senses: Senses) -> Unit:
    """Any span, as the editor selected it."""
    sentence = slot.sentence.moved(-slot.sentence.start)
    rows, found = _content_rows(sentence), senses.of(slot)
    if phrase := slot.phrase:
        return _of_phrase(sentence, phrase, rows, found)
    held = range(len(slot.before), len(slot.before) + len(slot.tokens))
    start, end = slot.start - slot.sentence.start, slot.end - slot.sentence.start
    words = tuple(rows[at] for at in held if at in rows)
    entry, sureness = (found[0].entry, found[0].chance) if found else (None, 0)
    kind: MarkKind = "phrase" if len(words) > 1 else "word"
    return Unit(start, end, slot.lemma, slot.head.pos, kind, words, slot.head, entry, sureness)


def _content_rows(sentence: Sentence) -> dict[int, int]:
    content = (at for at, token in enumerate(sentence.tokens) if token.is_content)
    return {at: row for row, at in enumerate(content)}


def _of_phrase(sentence: Sentence, phrase: Phrase, rows: dict[int, int], senses: list[Sense]) -> Unit:
    tokens, extent = sentence.tokens, phrase.extent
    entry, sureness = next(((sense.entry, sense.chance) for sense in senses if sense.entry), (None, 0))
    lemma = " ".join(tokens[at].lemma for at in phrase.words) if phrase.hides_verb else phrase.head
    return Unit(
        tokens[extent[0]].start,
        tokens[extent[-1]].end,
        lemma,
        phrase.pos if phrase.pos in ("noun", "verb", "adjective", "adverb") else "other",
        "idiom" if phrase.is_idiom else "phrase",
        tuple(rows[at] for at in phrase.words if at in rows),
        tokens[phrase.words[0]],
        entry,
        sureness,
        phrase.hides_verb,
    )
