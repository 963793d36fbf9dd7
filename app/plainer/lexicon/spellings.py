"""US and UK spellings of the same word."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from typing import Literal

from plainer import paths
from plainer.errors import reading_bundled

Variety = Literal["us", "uk"]

# Words with capitals are left out: a British article still writes "Pearl Harbor".
_LOWER_CASE_WORD = re.compile(r"\b[a-z]+\b")
_OXFORD = re.compile("iz[eia]")
"""Some British publishers write "organize", so it only breaks a tie."""
_ENOUGH_CHARACTERS = 50_000
_BRITISH_NOUNS = {"license": "licence", "practise": "practice", "program": "programme", "tire": "tyre"}
_BRITISH_VERBS = {"licenc": "licens", "practic": "practis"}
_COMPUTING = frozenset("algorithm app application code computer download install software".split())
"""Among these, a British writer has "program" too."""


def british(word: str, near: Iterable[str], *, is_noun: bool) -> str:
    """The UK spelling of a noun or verb where that depends on which it is: "a licence", "to license"."""
    if not is_noun:
        stem = re.sub("(e|es|ed|ing)$", "", word)
        return _BRITISH_VERBS.get(stem, stem) + word[len(stem) :]
    stem = word.removesuffix("s")
    if stem == "program" and not _COMPUTING.isdisjoint(near):
        return word
    return _BRITISH_NOUNS.get(stem, stem) + word[len(stem) :]


class Spellings:
    def __init__(self, us_for_uk: Mapping[str, str], shared: Collection[str]) -> None:
        """`shared` are right in both varieties in some sense, such as "program" and "dialogue"."""
        self._twins = {us: uk for uk, us in us_for_uk.items()} | dict(us_for_uk)
        self._varieties: dict[str, Variety] = {
            word: "uk" if word in us_for_uk else "us" for word in self._twins if word not in shared
        }
        self._evidence = lru_cache(maxsize=8)(self._count)

    @staticmethod
    @cache
    def load() -> "Spellings":
        with reading_bundled(paths.resource("spellings.json")) as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            return Spellings(stored["us_for_uk"], frozenset(stored["shared"]))

    def twin(self, key: str) -> str | None:
        """The other variety's spelling of a word in any inflection."""
        return self._twins.get(key)

    def variety_of(self, text: str, default: Variety = "us") -> Variety:
        """The variety that most of the text's telling words belong to."""
        lead = self._evidence(text)
        return default if lead == 0 else "uk" if lead > 0 else "us"

    def respell(self, phrase: str, variety: Variety) -> str:
        def respelled(word: re.Match[str]) -> str:
            return word[0] if self._varieties.get(word[0], variety) == variety else self._twins[word[0]]

        return _LOWER_CASE_WORD.sub(respelled, phrase)

    def _count(self, text: str) -> int:
        words = (
            word for word in _LOWER_CASE_WORD.findall(text, 0, _ENOUGH_CHARACTERS) if word in self._twins
        )
        counts = Counter("ize" if _OXFORD.search(word) else self._varieties.get(word) for word in words)
        return counts["uk"] - counts["us"] or text.count("£", 0, _ENOUGH_CHARACTERS) or -counts["ize"]
