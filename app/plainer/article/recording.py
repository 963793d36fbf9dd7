"""The one way to record a decision, and the one way to take it back."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from plainer.article.article import Article
from plainer.article.decisions import REWORDING, Decision, Removed
from plainer.article.diff import Difference
from plainer.article.edits import Edit, Span, merged
from plainer.article.glossary import define
from plainer.article.mapper import EditMapper
from plainer.article.narrowing import narrowed
from plainer.article.quoting import Quoting, quoted_change
from plainer.article.work import Work
from plainer.errors import InputError

FIXED_BREAK = "These paragraphs cannot be joined: a table, picture or note lies between them."
_INDEFINITE = re.compile(r"an?\s\W*(?=\w)", re.IGNORECASE)


class Choice(NamedTuple):
    """A decision that is yet to be recorded. Its span and its edits are in the text as it stands."""

    decision: Decision
    edits: tuple[Edit, ...]
    defers: bool = False
    """Whether it gives way to a decision that is there already."""


class Recorded(NamedTuple):
    work: Work
    edits: Sequence[Edit]
    decisions: Sequence[Decision]


def sparing_fixed_breaks(article: Article, edits: Sequence[Edit]) -> list[Edit]:
    spared = [part for edit in edits for part in article.around_fixed_breaks(edit)]
    if edits and not spared:
        raise InputError(FIXED_BREAK)
    return spared


def record(work: Work, choices: Iterable[Choice], keep: str = "") -> Recorded:
    """The work with these choices made. They are in text order. One that overlaps the last is left out.

    The term `keep` is kept from now on, wherever it stands or is typed.
    """
    if keep and keep not in work.article.kept:
        work = replace(work, article=replace(work.article, kept=(*work.article.kept, keep)))
    edits: list[Edit] = []
    made: list[Decision] = []
    rewritten: list[Difference] = []
    glossary, growth, reached = work.glossary, 0, 0

    @cache
    def taken(by_drafts: bool) -> _Taken:
        return _Taken(
            [each for each in work.decisions if each.is_about_words and (by_drafts or not each.author)]
        )

    for decision, asked, defers in choices:
        parts = sparing_fixed_breaks(work.article, asked)
        whole = merged(work.text, parts) if parts else Edit(decision.start, decision.start, "")
        reach = Span(min(whole.start, decision.start), max(whole.end, decision.end))
        if reach.start < reached or (defers and reach in taken(bool(decision.author))):
            continue
        span = Span(decision.start, decision.end)
        decision = _with_words(work.article, decision, whole if parts else None)
        decision = _with_quoted_words(work.article, decision, span, parts)
        made.append(decision.at(decision.start + growth, decision.end + growth))
        if decision.kind == "explain" and not parts and not defers:
            glossary = define(glossary, decision.lemma or decision.original, decision.replacement)
        edits += parts
        start = reach.start + growth
        growth, reached = growth + len(whole.text) - (whole.end - whole.start), reach.end
        if decision.kind in REWORDING and not decision.is_about_words:
            rewritten.append(Difference(*reach, start, reach.end + growth))
    edited = _edited(work, edits, rewritten)
    covered = {(each.start, each.end, each.about) for each in made if each.start < each.end}
    kept = [each for each in edited.decisions if (each.start, each.end, each.about) not in covered]
    decisions = tuple(sorted((*kept, *made), key=attrgetter("start")))
    return Recorded(replace(edited, decisions=decisions, glossary=glossary), edits, made)


def _edited(work: Work, edits: Sequence[Edit], rewritten: Sequence[Difference]) -> Work:
    """A sentence that was kept from cutting is kept in whatever it is rewritten as."""
    if not rewritten:
        return work.edited(edits)
    mapper, others, stretched = EditMapper(edits), [], []
    for each in work.decisions:
        is_spared = (each.kind, each.about) == ("keep", "cut")
        over = (
            [r for r in rewritten if r.old_start < each.end and each.start < r.old_end] if is_spared else []
        )
        if over:
            start = min(over[0].new_start, mapper.index(each.start))
            end = over[-1].new_end if each.end <= over[-1].old_end else mapper.index(each.end - 1) + 1
            stretched.append(each.at(start, end))
        else:
            others.append(each)
    edited = replace(work, decisions=tuple(others)).edited(edits)
    return replace(edited, decisions=(*edited.decisions, *stretched))


def take_back(work: Work, decision: Decision) -> Recorded:
    """The work without one decision, whatever was done after it."""
    others = tuple(each for each in work.decisions if each.start != decision.start or each != decision)
    work = replace(work, decisions=others)
    if decision.kind == "keep" and decision.about == "spelling":
        work = without_kept(work, decision.original)
    elif decision.kind == "keep" and decision.is_about_words and decision.lemma in work.article.kept:
        work = without_kept(work, decision.lemma)
    if decision.kind in ("remove", "cut"):
        return _restored(work, decision)
    edits: list[Edit] = []
    if decision.kind in REWORDING:
        edits = narrowed(work.text, Edit(decision.start, decision.end, decision.original))
    elif decision.kind == "explain":
        definition = re.escape(" ".join(decision.replacement.split()).removesuffix("."))
        pattern = re.compile(rf"\S{{0,2000}}?( [(\[]{definition}[)\]])", re.IGNORECASE)
        edits = [Edit(*found.span(1), "")] if (found := pattern.match(work.text, decision.end)) else []
        if not any(each.kind == "explain" and each.lemma == decision.lemma for each in others):
            work = replace(work, glossary=define(work.glossary, decision.lemma or decision.original, ""))
    edits = sparing_fixed_breaks(work.article, edits)
    return Recorded(work.edited(edits), edits, ())


def without_kept(work: Work, term: str) -> Work:
    kept = tuple(each for each in work.article.kept if each != term)
    return replace(work, article=replace(work.article, kept=kept))


def words_taken_back(decision: Decision) -> Span:
    """Where the replaced words stand once the decision is taken back, without an "a" that it mended."""
    mended = _INDEFINITE.match(decision.replacement) and _INDEFINITE.match(decision.original)
    return Span(decision.start + (mended.end() if mended else 0), decision.start + len(decision.original))


class _Taken:
    def __init__(self, decisions: Sequence[Decision]) -> None:
        spans = sorted((each.start, each.end) for each in decisions if each.start < each.end)
        self._starts = [start for start, _ in spans]
        self._reach = [-1, *accumulate((end for _, end in spans), max)]

    def __contains__(self, span: Span) -> bool:
        return self._reach[bisect_left(self._starts, span.end)] > span.start


def _with_words(article: Article, decision: Decision, edit: Edit | None) -> Decision:
    """Its span is in the text as it would be after this one edit."""
    decision = replace(decision, original=article.text[decision.start : decision.end])
    if edit and decision.kind in REWORDING:
        # The whole edit is recorded, a/an included, so that taking it back restores every letter.
        decision = replace(decision, original=article.text[edit.start : edit.end], replacement=edit.text)
        return decision.at(edit.start, edit.start + len(edit.text))
    if edit and decision.kind in ("remove", "cut"):
        removed = Removed(article.excerpt(edit.start, edit.end), edit.text)
        return replace(decision, removed=removed).at(edit.start, edit.start)
    return decision


def _with_quoted_words(article: Article, decision: Decision, span: Span, edits: Sequence[Edit]) -> Decision:
    if not article.spans:
        return decision
    if edits and decision.kind in REWORDING:
        _, old, new, _ = quoted_change(article, span, edits)
    else:
        old, new = Quoting(article.excerpt(*span)).between(0, span.end - span.start), decision.replacement
    return decision if (old, new) == decision.words else replace(decision, quoted=(old, new))


def _restored(work: Work, decision: Decision) -> Recorded:
    start, removed = decision.start, decision.removed
    if removed is None or not work.text.startswith(removed.mending, start):
        raise InputError("The text around it has changed since. Show original has the words, to copy.")
    edit = Edit(start, start + len(removed.mending), removed.article.text)
    if work.article.crosses_fixed_break(edit) or removed.article.fixed_breaks:
        raise InputError("It crossed a table’s cells, so only Undo can bring it back.")
    article = work.article.pasted(edit.start, edit.end, removed.article, exactly=True)
    decisions = work.edited([edit]).decisions
    return Recorded(replace(work, article=article, decisions=decisions), [edit], ())


def moved_since(choice: Choice, mappers: Iterable[EditMapper]) -> Choice | None:
    """The choice in a text that was edited after it was proposed, unless its own words were."""
    decision, edits, defers = choice
    start = min([decision.start, *(edit.start for edit in edits)])
    span: Span | None = Span(start, max([decision.end, *(edit.end for edit in edits)]))
    for mapper in mappers:
        span = span and mapper.span(span)
    if span is None:
        return None
    by = span.start - start
    return Choice(
        decision.at(decision.start + by, decision.end + by), tuple(e.moved(by) for e in edits), defers
    )
