"""Tells which substitutes for a metaphor would be metaphors too."""

from collections.abc import Sequence

from plainer.advice.marks.rules import WORN_ZIPF
from plainer.language.parser import Parser
from plainer.language.slot import Slot
from plainer.lexicon.norms import Norms

_REACH = 6
"""Tokens on each side. The tagger's time grows with them, and it runs once for each substitute."""


def is_metaphor(slot: Slot) -> bool:
    return any(token.is_metaphor for token in slot.tokens)


def find_figurative(slot: Slot, texts: Sequence[str], parser: Parser, norms: Norms) -> list[bool]:
    """Worn metaphors, such as "make" and "take", count as plain."""
    before = slot.article[(slot.before[-_REACH:] or slot.tokens)[0].start : slot.tokens[0].start]
    after = slot.article[slot.tokens[-1].end : (slot.after[:_REACH] or slot.tokens)[-1].end]
    noticeable = [
        text for text in texts if any(norms.of(word).family_zipf < WORN_ZIPF for word in text.split())
    ]
    figurative = {
        text
        for text, sentence in zip(
            noticeable, parser.read([before + text + after for text in noticeable]), strict=True
        )
        for token in sentence.tokens
        if len(before) <= token.start < len(before + text) and token.is_metaphor
    }
    return [text in figurative for text in texts]
