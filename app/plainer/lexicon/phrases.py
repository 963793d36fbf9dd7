"""Phrasal verbs, compounds and idioms."""

import gzip
from collections.abc import Sequence
from typing import NamedTuple, Self

from plainer import paths
from plainer.errors import reading_bundled

LONGEST_PHRASE = 5


class Phrase(NamedTuple):
    words: int
    lemma: str
    kind: str
    """A part of speech, or "prepositional" for a verb with the preposition that it nearly always takes."""


class Phrases:
    def __init__(self, kinds: dict[str, str]) -> None:
        self._kinds = kinds
        self._openings = {phrase.partition(" ")[0] for phrase in kinds}

    @classmethod
    def load(cls) -> Self:
        with reading_bundled(paths.resource("phrases.txt.gz")) as path:
            lines = gzip.decompress(path.read_bytes()).decode().splitlines()
            return cls(dict(line.split("\t") for line in lines))

    def starting(self, keys: Sequence[str], lemmas: Sequence[str]) -> list[Phrase]:
        """The phrases that open these words, longest first. Their first or last word may be inflected."""
        if keys[0] not in self._openings and lemmas[0] not in self._openings:
            return []
        return [
            Phrase(count, form, kind)
            for count in range(min(len(keys), LONGEST_PHRASE), 1, -1)
            for form in dict.fromkeys(
                " ".join(words)
                for words in (
                    keys[:count],
                    (lemmas[0], *keys[1:count]),
                    (*keys[: count - 1], lemmas[count - 1]),
                )
            )
            for kind in self._kinds.get(form, "").split()
        ]
