"""The changes that Plainer is sure enough of to make by itself: cuts, then rewrites, then words."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from plainer.advice.draft import DraftChange
from plainer.advice.progress import count_words, sentence_length
from plainer.advice.proposals import Option, Proposal
from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.rules import RuleRewriter, comfortable_length
from plainer.advice.seconding import Rewording, Seconds
from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span, apply_edits, edit_between
from plainer.article.mapper import EditMapper, Placed, move_unchanged
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.editing.cuts import Cut
from plainer.errors import ModelError
from plainer.house.lists import HouseLists
from plainer.language.tokens import Sentence
from plainer.networks.sentence_prompt import Request
from plainer.networks.written import Written
from plainer.proposing.marks import Report, prepare, rules_for
from plainer.proposing.model_rewrites import Write, writer, written_candidates
from plainer.proposing.options import option_for
from plainer.proposing.rewrites import PLAINER_WORDS
from plainer.proposing.sentence_edits import block_at, edits_for
from plainer.proposing.sentence_work import SentenceWork
from plainer.proposing.settled import overlapping
from plainer.proposing.shortening import cuts_for
from plainer.workbench import Workbench

_WHOLE, _RULE_SHARE, _MODEL_SHARE = 1000, 300, 900
_SLACK = 3
"""Of length or hard words. With no more to gain, a rewrite is not worth the editor's reading."""


class Scope(NamedTuple):
    """What a draft does besides replacing words."""

    rewrite: bool
    length: int | None
    passages: Sequence[Decision] = ()
    """Those that stand in the way of a cut or a rewrite, though their words may be replaced."""


class _Rewritten(NamedTuple):
    sentence: Span
    edit: Edit
    """From the first word that changes to the last."""
    changes: tuple[str, ...]


class _Pace:
    """Reports the rewrites and then the words on one scale, which goes roughly as time does."""

    def __init__(self, progress: Report, rewriting_share: int) -> None:
        self._progress, self._share, self._done = progress, rewriting_share, 0

    def rewriting(self, done: int, total: int) -> None:
        self._done = self._share * done // total
        self.wait()

    def wait(self) -> bool:
        """Whoever listens stops the draft by raising, so this is never true."""
        self._progress(self._done, _WHOLE)
        return False

    def wording(self, done: int, total: int) -> None:
        if self._share:
            done, total = self._share + (_WHOLE - self._share) * done // max(total, 1), _WHOLE
        self._progress(done, total)


def draft(
    bench: Workbench,
    prose: Prose,
    reader: Reader,
    house: HouseLists | None,
    decided: Iterable[Placed],
    scope: Scope,
    progress: Report,
    so_far: Callable[[list[Proposal]], None],
) -> list[Proposal]:
    prepare(bench, prose, lambda done, total: progress(0, 0))
    settled = sorted(prose.from_article(span) for span in decided if span.start < span.end)
    lists, rewritten, cuts = rules_for(prose, house), list[_Rewritten](), list[Cut]()
    heard: list[Rewording] = []
    pace = _Pace(progress, 0 if not scope.rewrite else _MODEL_SHARE if bench.sentence_model else _RULE_SHARE)
    if (scope.rewrite or scope.length) and not bench.marker.analyze(prose.text, reader).notice:
        sentences = bench.parser.parse(prose.text)
        passages = [
            (prose.from_article(each), each.about) for each in scope.passages if each.start < each.end
        ]
        uncut = sorted([*settled, *(span for span, _ in passages)])
        is_held = overlapping([span for span, about in passages if about != "cut"])

        def needed_cuts() -> list[Cut]:
            lengths = _lengths(prose, sentences, rewritten)
            return cuts_for(bench, prose, sentences, lengths, uncut, scope.length) if scope.length else []

        cuts = needed_cuts()
        so_far(ready := _in_order(prose, cuts, [], []))
        if scope.rewrite:
            is_left = EditMapper([cut.edit for cut in cuts]).span
            free = (each for each in sentences if not is_held(each))
            left = [Span(each.start, each.end) for each in free if is_left(Span(each.start + 1, each.end))]
            for made in _rewrites(bench, prose, left, reader, lists, settled, pace, heard.append):
                rewritten.append(made)
                if bench.sentence_model:
                    so_far(ready := _apart([*ready, _rewrite(prose, made)]))
            # The rewrites have changed the length.
            cuts = needed_cuts()
            is_left = EditMapper([cut.edit for cut in cuts]).span
            rewritten = [each for each in rewritten if is_left(each.edit)]
            so_far(_in_order(prose, cuts, rewritten, []))
    edits = [cut.edit for cut in cuts] + [each.edit for each in rewritten]
    edits.sort(key=lambda edit: edit.start)
    mapper, text = EditMapper(edits), apply_edits(prose.text, edits)
    skip = [span for each in settled if (span := mapper.span(each))]
    skip += (_in_new_text(mapper, cut.edit) for cut in cuts if cut.edit.text)
    senses = mapper.carry(prose.senses, move_unchanged)
    seconds = Seconds(
        [Rewording(mapper.index(start), mapper.index(end), words) for start, end, words in heard]
    )
    changes = bench.drafter.draft(text, reader, skip, lists, pace.wording, senses, seconds)
    rewritten, words = _folded_in(prose, text, mapper, rewritten, changes)
    return _in_order(prose, cuts, rewritten, words)


def _rewrites(
    bench: Workbench,
    prose: Prose,
    sentences: Sequence[Span],
    reader: Reader,
    lists: HouseLists,
    settled: Sequence[Span],
    pace: _Pace,
    hear: Callable[[Rewording], None],
) -> Iterator[_Rewritten]:
    own = sorted((*settled, *(Span(each.start, each.end) for each in prose.senses)))
    write = writer(bench, pace.wait)
    for done, span in enumerate(sentences):
        pace.rewriting(done, len(sentences))
        near = own[bisect_left(own, (span.start,)) : bisect_left(own, (span.end,))]
        work = SentenceWork(bench, prose, span, reader, lists, ())
        if block_at(prose, span).heading:
            continue
        for made in _confident(work, None if near or not write else _overheard(write, span, hear)):
            edit = _whole_words(prose.text, edit_between(work.original, made.text).moved(span.start))
            if all(each.end <= edit.start or edit.end <= each.start for each in near):
                yield _Rewritten(span, edit, made.changes)
            break


def _overheard(write: Write, sentence: Span, hear: Callable[[Rewording], None]) -> Write:
    def written(request: Request, attempt: int) -> Written | None:
        if wording := write(request, attempt):
            hear(Rewording(*sentence, wording.text))
        return wording

    return written


def _confident(work: SentenceWork, write: Write | None) -> Iterator[Candidate]:
    """The best first."""
    bench, prose, span = work.bench, work.prose, work.span
    by_rule = RuleRewriter(bench.parser, bench.wordnet, work.reader).surest(
        prose.text, work.sentence, work.quotations
    )
    found = [by_rule] if by_rule and edits_for(prose, span, by_rule.text) else []
    if write and _is_worth_asking(work):
        with suppress(ModelError):
            found += islice((each for each in written_candidates(work, write) if not each.cautions), 1)
    return (each for each in work.best(found) if each.is_confident)


def _is_worth_asking(work: SentenceWork) -> bool:
    (start, end), burden = work.span, work.burden(work.original)
    quoted = sum(min(each.end, end) - max(each.start, start) for each in work.quotations)
    is_hard = burden.hard > _SLACK or burden.longest > comfortable_length(work.reader) + _SLACK
    return is_hard and 2 * quoted < end - start


def _whole_words(text: str, edit: Edit) -> Edit:
    start, end = edit.start, edit.end
    while text[start - 1 : start].isalnum() and text[start : start + 1].isalnum():
        start -= 1
    while text[end : end + 1].isalnum():
        end += 1
    return Edit(start, end, text[start : edit.start] + edit.text + text[edit.end : end])


def _lengths(prose: Prose, sentences: Sequence[Sentence], rewritten: Sequence[_Rewritten]) -> list[int]:
    """As they will be once rewritten."""
    new = {each.sentence.start: count_words(_wording(prose, each)) for each in rewritten}
    return [new.get(sentence.start) or sentence_length(sentence) for sentence in sentences]


def _wording(prose: Prose, rewritten: _Rewritten) -> str:
    start, end = rewritten.sentence
    return rewritten.edit.moved(-start).apply(prose.text[start:end])


def _in_new_text(mapper: EditMapper, edit: Edit) -> Span:
    start = edit.start + mapper.growth[bisect_left(mapper.starts, edit.start)]
    return Span(start, start + len(edit.text))


def _folded_in(
    prose: Prose,
    text: str,
    mapper: EditMapper,
    rewritten: Sequence[_Rewritten],
    changes: Sequence[DraftChange],
) -> tuple[list[_Rewritten], list[DraftChange]]:
    """A substitute among a rewrite's new words becomes part of it. The rest go back to their old places."""
    back = EditMapper(mapper.backwards(prose.text))
    places = [_in_new_text(mapper, each.edit) for each in rewritten]
    inside: dict[int, list[Edit]] = defaultdict(list)
    words = []
    for change in changes:
        edit = change.edit
        at = bisect_right(places, edit.start, key=lambda place: place.end)
        if (old := back.span(edit)) and (span := back.span(change.span)):
            words.append(replace(change, edit=Edit(*old, edit.text), span=span))
        elif at < len(places) and places[at].start < edit.end:
            inside[at].append(edit)
    folded = list(rewritten)
    for at, edits in inside.items():
        (sentence, edit, done), place = rewritten[at], places[at]
        start, end = min(place.start, edits[0].start), max(place.end, edits[-1].end)
        new = apply_edits(text[start:end], (each.moved(-start) for each in edits))
        wider = Edit(edit.start - (place.start - start), edit.end + (end - place.end), new)
        made = _Rewritten(sentence, wider, (*done, PLAINER_WORDS))
        if edits_for(prose, sentence, _wording(prose, made), reworded=True):
            folded[at] = made
    return folded, words


def _in_order(
    prose: Prose, cuts: Sequence[Cut], rewritten: Sequence[_Rewritten], words: Sequence[DraftChange]
) -> list[Proposal]:
    proposals = [
        *(_cut(prose, cut) for cut in cuts),
        *(_rewrite(prose, each) for each in rewritten),
        *(_word(prose, change) for change in words),
    ]
    return _apart(proposals)


def _apart(proposals: Iterable[Proposal]) -> list[Proposal]:
    ordered: list[Proposal] = []
    # Markup can widen two neighbours into each other.
    for each in sorted(
        (p for p in proposals if p.options[0].edits), key=lambda p: p.options[0].edits[0].start
    ):
        if not ordered or ordered[-1].options[0].edits[-1].end <= each.options[0].edits[0].start:
            ordered.append(each)
    return ordered


def _cut(prose: Prose, cut: Cut) -> Proposal:
    option = Option("cut", edits=prose.article_edits(cut.edit, is_cut=True), confident=True)
    return Proposal(*prose.to_article(cut), "sentence", ("Cut to reach the target length.",), (option,))


def _rewrite(prose: Prose, rewritten: _Rewritten) -> Proposal:
    words, changes = _wording(prose, rewritten), rewritten.changes
    edits = edits_for(prose, rewritten.sentence, words, reworded=True) or ()
    option = Option("drafted", words, edits, confident=True, changes=changes)
    span = Span(edits[0].start, edits[-1].end) if edits else Span(0, 0)
    return Proposal(*span, "sentence", tuple(f"{change}." for change in changes), (option,))


def _word(prose: Prose, change: DraftChange) -> Proposal:
    option = replace(option_for(prose, "drafted", change.edit, change.substitute), fit=change.fit)
    return Proposal(*prose.to_article(change.span), "word", change.reasons, (option,))
