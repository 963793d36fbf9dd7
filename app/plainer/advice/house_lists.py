"""A publisher's own rules about words, which last from one article to the next."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from plainer.advice.marks.results import Analysis, Mark, Word
from plainer.article.edits import Span
from plainer.language.quotations import find_quotations
from plainer.language.words import find_words, key_of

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

    def apply(self, text: str, analysis: Analysis) -> tuple[Mark, ...]:
        """The marks that the editor should see, in text order."""
        if not self.entries or analysis.notice:
            return analysis.marks
        words = {word.start: word for word in analysis.words}
        ruled = list(self._ruled_spans(text, words))
        ends = [span.end for span, _, _ in ruled]
        marks: dict[Span, Mark] = {}
        covered: dict[Span, Mark] = {}
        for mark in analysis.marks:
            index = bisect_right(ends, mark.start)
            span, kind, _ = ruled[index] if index < len(ruled) else (Span(len(text), len(text)), "", "")
            inside = span.start <= mark.start and mark.end <= span.end
            if kind == "replace" and span.start < mark.end:
                covered[span] = mark
            elif inside and kind == "known" and mark.is_metaphor and mark.is_complex:
                # To know a word is not to know its figurative use.
                reasons = ("Your readers know this word, but it is figurative here.",)
                marks[Span(mark.start, mark.end)] = replace(mark, is_complex=False, reasons=reasons)
            elif not inside or (kind == "known" and mark.is_metaphor):
                marks[Span(mark.start, mark.end)] = mark
        replaced = [(span, key) for span, kind, key in ruled if kind == "replace"]
        quotations = find_quotations(text) if replaced else []
        for span, key in replaced:
            index = bisect_right(quotations, span.start, key=lambda quotation: quotation.end)
            quoted = index < len(quotations) and quotations[index].start <= span.start
            marks[span] = self._rule_mark(text, span, key, covered.get(span), words.get(span.start), quoted)
        return tuple(marks[span] for span in sorted(marks))

    def _find(self, kind: HouseKind, text: str, lemma: str) -> str | None:
        values, key, lemma = self._values[kind], house_key(text), house_key(lemma)
        # A phrase may come with the lemma of its first word alone.
        whole = " ".join([lemma, *key.split()[1:]]) if " " not in lemma else lemma
        return values.get(key) or values.get(whole) or None

    def _ruled_spans(self, text: str, words: dict[int, Word]) -> Iterator[tuple[Span, HouseKind, str]]:
        """Each stretch that a list names, with the list and the entry's key. The longest match wins."""
        rules: dict[tuple[str, ...], tuple[HouseKind, str]] = {}
        for kind in ("known", "keep", "replace"):
            for key in self._values[kind]:
                rules[tuple(key[start:end] for start, end in find_words(key))] = kind, key
        beginnings = {parts[:length] for parts in rules for length in range(1, len(parts) + 1)}
        spans = find_words(text) if beginnings else []
        forms = [
            (key_of(text[start:end]), *([words[start].lemma] if start in words else []))
            for start, end in spans
        ]
        first = 0
        while first < len(spans):
            open_matches: list[tuple[str, ...]] = [()]
            last, rule = first, None
            for at in range(first, len(spans)):
                if at > first and text[spans[at - 1].end : spans[at].start].strip(" \u00a0\u202f-"):
                    break
                longer = dict.fromkeys((*parts, form) for parts in open_matches for form in forms[at])
                open_matches = [parts for parts in longer if parts in beginnings]
                if not open_matches:
                    break
                if whole := next((parts for parts in open_matches if parts in rules), None):
                    last, rule = at, rules[whole]
            if rule:
                yield Span(spans[first].start, spans[last].end), *rule
            first = last + 1

    def _rule_mark(
        self, text: str, span: Span, key: str, mark: Mark | None, word: Word | None, quoted: bool
    ) -> Mark:
        like = mark or word
        return Mark(
            *span,
            text[span.start : span.end],
            is_metaphor=bool(mark and mark.is_metaphor),
            is_complex=not mark or mark.is_complex,
            change=1.0,
            label="change",
            quoted=quoted,
            key_term=False,
            reasons=(f"Your house list replaces it with “{self._values['replace'][key]}”.",),
            lemma=key,
            pos=like.pos if like else "other",
        )
