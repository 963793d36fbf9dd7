"""The dictionary words that a slot may hold, and the senses that it may have."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from plainer.advice.substitutes.lexicons import Lexicons
from plainer.editing.agreement import needed_tag
from plainer.language.senses import Sense, Senses
from plainer.language.slot import Slot
from plainer.lexicon.valency import PREPOSITIONS

GOVERNED = 0.25
"""A verb that is followed by one preposition this often calls for it."""
SURE = 0.7
_LEAST_CHANCE = 0.04


class Lexeme(NamedTuple):
    lemma: str
    pos: str


@dataclass(frozen=True, slots=True)
class Target:
    slot: Slot
    tag: str
    """The form that a substitute should take."""
    key: str
    """The slot's words, without any punctuation that the selection took in."""
    readings: tuple[Lexeme, ...]
    """The likeliest first. "abandoned" may be a verb and an adjective at once."""
    preposition: str
    """The one that ends the span, if the verb before it calls for it, as in "comply with"."""
    senses: tuple[Sense, ...] = ()

    @property
    def lemma(self) -> str:
        return self.readings[0].lemma

    @property
    def pos(self) -> str:
        return self.readings[0].pos

    @property
    def is_sure(self) -> bool:
        """Whether the sense is beyond doubt. A fresh metaphor has none that a dictionary knows."""
        if not self.senses or self.senses[0].chance < SURE:
            return False
        is_doubtful = self.is_fresh_metaphor or bool(self.slot.phrase and self.slot.phrase.is_doubtful)
        return bool(self.slot.chosen_sense) or not is_doubtful

    def chance_of_safe(self, lemma: str) -> float:
        """That the sense meant is one for which the dictionary calls this substitute safe."""
        offers = (
            (sense.chance, each) for sense in self.senses if sense.entry for each in sense.entry.substitutes
        )
        return sum(chance for chance, each in offers if each.safe and each.lemma == lemma)

    @property
    def is_doubtful_metaphor(self) -> bool:
        may_be_a_term = any("term" in sense.flags and sense.chance >= _LEAST_CHANCE for sense in self.senses)
        return self.slot.head.is_metaphor and not (self.slot.chosen_sense or may_be_a_term)

    @property
    def is_fresh_metaphor(self) -> bool:
        entry = self.senses[0].entry if self.senses else None
        is_physical = entry is not None and entry.number == 1 and entry.age <= 9 and "fig" not in entry.flags
        return is_physical and self.slot.head.metaphor >= SURE and not self.slot.phrase


def find_target(slot: Slot, lexicons: Lexicons, senses: Senses) -> Target | None:
    """None for a number, a function word or a run of words that no dictionary has."""
    words, head = [token for token in slot.tokens if token.key[0].isalnum()], slot.head
    if (
        not words
        or head.key in ("not", "n't")
        or (len(words) == 1 and head.pos == "other" and head.tag != "IN")
    ):
        return None
    found = senses.of(slot) or (senses.of(_as_common(slot)) if head.pos == "name" else [])
    is_whole = (
        len(words) == 1
        or bool(slot.phrase)
        or any(" " in each.lemma or "-" in each.lemma for each in found[:1])
    )
    readings = [
        Lexeme(each.lemma, each.pos) for each in found if each.chance >= _LEAST_CHANCE or each is found[0]
    ]
    preposition = ""
    # The parts of a listed phrase, such as "come across", need not mean what it means.
    governs = len(words) == 2 and head is words[0] and head.pos == "verb" and words[1].key in PREPOSITIONS
    if governs and lexicons.valency.seen(head.lemma, words[1].key) >= (2 * GOVERNED if is_whole else 0):
        preposition = words[1].key
        readings.append(Lexeme(head.lemma, "verb"))
    if not (is_whole or preposition):
        return None
    if not readings and len(words) == 1 and head.is_content:
        readings = [Lexeme(head.lemma, head.pos)]
    key = " ".join(token.key for token in words)
    return (
        Target(slot, needed_tag(slot), key, tuple(dict.fromkeys(readings)), preposition, tuple(found))
        if readings
        else None
    )


def _as_common(slot: Slot) -> Slot:
    """The editor may know that a word with a capital is no name."""
    head = slot.head
    is_plural = head.tag.endswith("S")
    tag = ("NNS" if is_plural else "NN") if head.tag.startswith("NN") else head.tag
    common = head._replace(pos="noun", tag=tag, lemma=head.key.removesuffix("s") if is_plural else head.lemma)
    tokens = tuple(common if token is head else token for token in slot.tokens)
    return replace(
        slot, tokens=tokens, sentence=replace(slot.sentence, tokens=slot.before + tokens + slot.after)
    )
