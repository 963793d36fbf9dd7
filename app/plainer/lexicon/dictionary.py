"""The plain dictionary: each sense of a word or phrase, with its level and its own substitutes.

It is model-labelled. `plainer-lab build dictionary` compiles it from resources/dictionary/.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.table import Table

FILE = "dictionary.npz"
SLOTS = frozenset(("something", "someone", "oneself", "someone's", "one's", "something's"))
"""These stand for other words inside a phrase, and in its substitutes."""
_STEP_IN_LEVELS, _STEP_IN_YEARS = 2, 3


class Substitute(NamedTuple):
    lemma: str
    loose: bool
    """It fits only some uses of the sense, or loses a shade of it."""
    patterns: tuple[tuple[str, str], ...]
    """What may follow the headword, and what that becomes: ("X with Y", "X Y"). With none, it fits all."""
    safe: bool = False
    """It fits nearly every use of the sense, so a draft may put it in unseen."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One sense."""

    head: str
    pos: str
    """A content word's part of speech, or "preposition", "conjunction" or "saying"."""
    number: int
    """From 1, for the commonest of this word's senses in this part of speech."""
    flags: frozenset[str]
    synsets: tuple[str, ...]
    cefr: int
    """From 1 (A1) to 6 (C2)."""
    age: int
    definition: str
    substitutes: tuple[Substitute, ...]
    example: str
    cues: frozenset[str] = frozenset()
    """The openings of words that come with this sense."""

    @property
    def id(self) -> str:
        """It survives a change in the order of the senses."""
        return f"{self.head}, {self.pos}: {self.definition}"


@lru_cache(maxsize=20_000)
def cue_of(word: str) -> str:
    return word.removesuffix("s")[:5]


class Dictionary:
    """Look-ups take small letters."""

    def __init__(self, path: Path) -> None:
        with reading_bundled(path), np.load(path) as stored:
            self._entries, self._offers, self._phrases = (
                Table(stored[name]) for name in ("entries", "offers", "phrases")
            )
        self.entries = lru_cache(maxsize=20_000)(self._read_entries)
        self.senses = lru_cache(maxsize=20_000)(self._senses)
        self.offered_for = lru_cache(maxsize=20_000)(self._read_offers)

    @staticmethod
    @cache
    def load() -> "Dictionary":
        return Dictionary(paths.resource(FILE))

    def is_hard_sense(self, entry: Entry) -> bool:
        """Whether it is learned much later than its word's easiest sense."""
        easiest = min(self.entries(entry.head.lower()) or [entry], key=lambda each: (each.cefr, each.age))
        levels, years = entry.cefr - easiest.cefr, entry.age - easiest.age
        return years >= _STEP_IN_YEARS and (levels >= _STEP_IN_LEVELS or years >= 2 * _STEP_IN_YEARS)

    def heads(self) -> Iterator[str]:
        return self._entries.keys()

    def phrases_with(self, word: str) -> list[str]:
        """The phrases whose rarest word this is."""
        listed = self._phrases.get(word)
        return listed.split("\t") if listed else []

    def _senses(self, head: str, pos: str) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries(head) if entry.pos == pos)

    def _read_entries(self, head: str) -> tuple[Entry, ...]:
        entries = []
        for row in json.loads(self._entries.get(head) or "[]"):
            written, pos, number, flags, synsets, cefr, age, definition, offers, example, cues = row
            substitutes = tuple(
                Substitute(word, loose, tuple(map(tuple, frames)), safe)
                for word, loose, frames, safe in offers
            )
            rated = frozenset(flags), tuple(synsets), cefr, age
            entries.append(
                Entry(written, pos, number, *rated, definition, substitutes, example, frozenset(cues.split()))
            )
        return tuple(entries)

    def _read_offers(self, lemma: str, pos: str) -> tuple[str, ...]:
        """The headwords that offer `lemma` as a substitute."""
        listed = self._offers.get(f"{pos} {lemma}")
        return tuple(listed.split("\t")) if listed else ()
