"""A publisher's own rules about words, which last from one article to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from plainer.language.words import key_of

HouseKind = Literal["known", "keep", "replace", "define"]
KIND_TITLES: dict[HouseKind, str] = {
    "known": "Words our readers know",
    "keep": "Always keep",
    "replace": "Always replace with",
    "define": "Our own definitions",
}
_OPPOSITES: dict[HouseKind, HouseKind] = {"keep": "replace", "replace": "keep"}


def house_key(words: str) -> str:
    return " ".join(key_of(word) for word in words.split())


@dataclass(frozen=True, slots=True)
class HouseEntry:
    kind: HouseKind
    word: str
    """A word or a phrase. Its plain form, such as "purchase", covers "purchased" too."""
    value: str = ""
    """The substitute or the definition."""

    @property
    def key(self) -> tuple[HouseKind, str]:
        return self.kind, house_key(self.word)


@dataclass(frozen=True, slots=True)
class HouseLists:
    entries: tuple[HouseEntry, ...] = ()
    _values: dict[HouseKind, dict[str, str]] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        values: dict[HouseKind, dict[str, str]] = {kind: {} for kind in KIND_TITLES}
        for entry in self.entries:
            values[entry.kind][house_key(entry.word)] = entry.value
        object.__setattr__(self, "_values", values)

    @property
    def known_words(self) -> frozenset[str]:
        return frozenset(self._values["known"])

    def words_on(self, kind: HouseKind) -> Mapping[str, str]:
        """The key of each word on one list, with its substitute or definition."""
        return self._values[kind]

    def substitute_for(self, text: str, lemma: str = "") -> str | None:
        return self._find("replace", text, lemma)

    def definition_of(self, text: str, lemma: str = "") -> str | None:
        return self._find("define", text, lemma)

    def changed(self, add: Iterable[HouseEntry] = (), remove: Iterable[HouseEntry] = ()) -> "HouseLists":
        """A word is on each list once at most, and is not both kept and replaced: the newest entry wins."""
        entries = {entry.key: entry for entry in self.entries}
        for entry in remove:
            entries.pop(entry.key, None)
        for entry in add:
            kind, key = entry.key
            if key:
                entries.pop((_OPPOSITES.get(kind, kind), key), None)
                entries[kind, key] = HouseEntry(kind, " ".join(entry.word.split()), entry.value.strip())
        order = list(KIND_TITLES)
        return HouseLists(
            tuple(entries[key] for key in sorted(entries, key=lambda k: (order.index(k[0]), k)))
        )

    def _find(self, kind: HouseKind, text: str, lemma: str) -> str | None:
        values, key, lemma = self._values[kind], house_key(text), house_key(lemma)
        # A phrase may come with the lemma of its first word alone.
        whole = " ".join([lemma, *key.split()[1:]]) if " " not in lemma else lemma
        return values.get(key) or values.get(whole) or None
