"""Applies the house lists to an article's marks."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import replace

from plainer.advice.marks.results import Analysis, Mark, Word
from plainer.article.edits import Span
from plainer.house.lists import HouseKind, HouseLists, house_key
from plainer.language.quotations import find_quotations
from plainer.language.words import find_words, key_of


def house_marks(house: HouseLists, text: str, analysis: Analysis) -> tuple[Mark, ...]:
    """The marks that the editor should see, in text order."""
    if not house.entries or analysis.notice:
        return analysis.marks
    words = {word.start: word for word in analysis.words}
    ruled = list(_ruled_spans(house, text, words))
    ends = [span.end for span, _, _ in ruled]
    marks: dict[Span, Mark] = {}
    covered: dict[Span, Mark] = {}
    kept = house.words_on("keep")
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
        elif kept and _is_kept(mark, kept, words):
            continue
        elif not inside or (kind == "known" and mark.is_metaphor):
            marks[Span(mark.start, mark.end)] = mark
    replaced = [(span, key) for span, kind, key in ruled if kind == "replace"]
    quotations = find_quotations(text) if replaced else []
    for span, key in replaced:
        index = bisect_right(quotations, span.start, key=lambda quotation: quotation.end)
        quoted = index < len(quotations) and quotations[index].start <= span.start
        marks[span] = _rule_mark(house, text, span, key, covered.get(span), words.get(span.start), quoted)
    return tuple(marks[span] for span in sorted(marks))


def _is_kept(mark: Mark, kept: Collection[str], words: dict[int, Word]) -> bool:
    """Whether it is a kept term, alone, with a hyphen, or beside easy words as in "budget deficit"."""
    if house_key(mark.lemma) in kept:
        return True
    if mark.is_metaphor and mark.kind != "word":
        return False
    if mark.kind == "word":
        parts = mark.lemma.split("-")
        return len(parts) > 1 and any(part in kept or part.removesuffix("s") in kept for part in parts)
    inside = [words[at] for at in range(mark.start, mark.end) if at in words]
    others = [word for word in inside if word.lemma not in kept and key_of(word.text) not in kept]
    return mark.pos == "noun" and len(others) < len(inside) and not any(word.is_complex for word in others)


def _ruled_spans(
    house: HouseLists, text: str, words: dict[int, Word]
) -> Iterator[tuple[Span, HouseKind, str]]:
    """Each stretch that a list names, with the list and the entry's key. The longest match wins."""
    rules: dict[tuple[str, ...], tuple[HouseKind, str]] = {}
    for kind in ("known", "keep", "replace"):
        for key in house.words_on(kind):
            rules[tuple(key[start:end] for start, end in find_words(key))] = kind, key
    beginnings = {parts[:length] for parts in rules for length in range(1, len(parts) + 1)}
    spans = find_words(text) if beginnings else []
    forms = [
        (key_of(text[start:end]), *([words[start].lemma] if start in words else [])) for start, end in spans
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
    house: HouseLists, text: str, span: Span, key: str, mark: Mark | None, word: Word | None, quoted: bool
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
        reasons=(f"Your house list replaces it with “{house.words_on('replace')[key]}”.",),
        lemma=key,
        pos=like.pos if like else "other",
    )
