"""Plainer words and phrases for hard ones. The lists are model-labelled."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from plainer import paths
from plainer.errors import reading_bundled

PARTS = ("noun", "verb", "adjective", "adverb", "other")


class Listing(NamedTuple):
    """Where a substitute stands in an entry. Both count from 0, the most usual first."""

    sense: int
    place: int

    @property
    def weight(self) -> float:
        return 1 / ((1 + self.sense / 2) * (1 + self.place / 2))


class Thesaurus:
    def __init__(self, lines: Mapping[str, Iterable[str]]) -> None:
        """For each part of speech, lines such as "decline: fall, drop; refuse, reject"."""
        self._entries: dict[str, dict[str, dict[str, Listing]]] = {pos: {} for pos in PARTS}
        self._heads: dict[tuple[str, str], list[str]] = defaultdict(list)
        for pos, listed in lines.items():
            for head, senses in (line.split(": ") for line in listed):
                entry = self._entries[pos][head] = {}
                for sense, words in enumerate(senses.split("; ")):
                    for place, word in enumerate(words.split(", ")):
                        entry.setdefault(word, Listing(sense, place))
                        self._heads[word, pos].append(head)

    @classmethod
    def load(cls) -> Self:
        with reading_bundled(paths.resource("thesaurus")) as folder:
            return cls(
                {pos: (folder / f"{pos}.txt").read_text(encoding="utf-8").splitlines() for pos in PARTS}
            )

    def heads(self, pos: str) -> Iterable[str]:
        return self._entries[pos].keys()

    def entry(self, lemma: str, pos: str) -> Mapping[str, Listing]:
        return self._entries[pos].get(lemma, {})

    def explained_by(self, lemma: str, pos: str) -> list[str]:
        """The heads whose entries offer `lemma`."""
        return self._heads.get((lemma, pos), [])
