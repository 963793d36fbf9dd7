"""The rewrites that are offered for one sentence."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from plainer.advice.proposals import Option, Proposal, Rewrite
from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.rules import RuleRewriter
from plainer.article.edits import Span, apply_edits
from plainer.article.mapper import Placed
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.errors import ModelError
from plainer.house.lists import HouseLists
from plainer.proposing.marks import rules_for
from plainer.proposing.model_rewrites import Write, request_for, written_candidates
from plainer.proposing.sentence_edits import edits_for
from plainer.proposing.sentence_work import SentenceWork, quotations_in
from plainer.workbench import Workbench

PLAINER_WORDS = "Plainer words"
_CONTEXT = 4000
"""Characters on each side of a sentence that are read to find the article's key terms."""


def within(rewrites: Proposal, text: str, span: Span) -> list[Rewrite]:
    """Each option as words to put in place of the span. One that reaches outside it is left out."""
    (start, end), found = span, []
    for option in rewrites.options:
        edits = [edit for edit in option.edits if edit.start < end or edit.text]
        if start <= edits[0].start and edits[-1].end <= end:
            words = apply_edits(text[start:end], (edit.moved(-start) for edit in edits))
            found.append(Rewrite(words, option.cautions, option.confident))
    return found


def sentence_at(
    bench: Workbench,
    prose: Prose,
    span: Span,
    reader: Reader,
    house: HouseLists | None,
    decided: Iterable[Placed],
) -> SentenceWork | None:
    """The sentence that holds most of the span."""
    spans = bench.parser.spans(prose.text)
    first = bisect_right(spans, span.start, key=lambda each: each.end)
    touched = spans[first : bisect_left(spans, span.end, key=lambda each: each.start)]
    if not touched:
        return None
    sentence = max(touched, key=lambda each: min(each.end, span.end) - max(each.start, span.start))
    start, end = prose.to_article(sentence)
    near = (each for each in decided if start < each.end and each.start < min(each.end, end))
    settled = [prose.from_article(each) for each in near]
    return SentenceWork(bench, prose, sentence, reader, rules_for(prose, house), settled)


def prepare(bench: Workbench, sentences: Iterable[SentenceWork | None]) -> None:
    if bench.sentence_model:
        bench.sentence_model.prepare(
            [request for each in sentences if each and (request := request_for(each))]
        )


def proposal(work: SentenceWork, *, words: bool, write: Write | None, attempt: int) -> Proposal:
    bench, prose = work.bench, work.prose
    made = RuleRewriter(bench.parser, bench.wordnet, work.reader).candidates(
        prose.text, work.sentence, work.quotations
    )
    best = work.best(
        replace(each, family=each.text) for each in made if edits_for(prose, work.span, each.text) is not None
    )
    if words:
        best = work.best(
            [*best, *(_with_substitutes(work, each) for each in (*best, Candidate(work.original, (), True)))]
        )
    failure: tuple[str, ...] = ()
    if write:
        written = []
        try:
            for each in written_candidates(work, write, attempt):
                written.append(each)
                if not each.cautions:
                    break
        except ModelError as error:
            failure = (str(error),)
        plainer = [_with_substitutes(work, each) for each in written if words]
        best = work.best([*best, *written, *plainer])
        # Whoever asks again wants to see something new.
        if attempt and written and not any(each.is_written for each in best):
            best[-1] = written[-1]
    return Proposal(*prose.to_article(work.span), "sentence", failure, tuple(_options(work, best)))


def _with_substitutes(work: SentenceWork, candidate: Candidate) -> Candidate:
    bench, prose, sentence = work.bench, work.prose, work.span
    text, spans = prose.text, bench.parser.spans(prose.text)
    first = spans[bisect_left(spans, sentence.start - _CONTEXT, key=lambda span: span.start)].start
    first = min([first, *(each.start for each in quotations_in(text, Span(first, first + 1)))])
    last = spans[bisect_left(spans, sentence.end + _CONTEXT, key=lambda span: span.start) - 1].end
    near = text[first : sentence.start] + candidate.text + text[sentence.end : last]
    start = sentence.start - first
    skip = [Span(0, start), Span(start + len(candidate.text), len(near))]
    # Words that the editor chose, or whose sense they corrected, stay wherever they have moved to.
    for each in (*work.settled, *(Span(sense.start, sense.end) for sense in prose.senses)):
        if sentence.start <= each.start < sentence.end:
            at = candidate.text.lower().find(text[each.start : each.end].lower())
            skip.append(Span(start + at, start + at + each.end - each.start))
    changes = bench.drafter.draft(near, work.reader, skip, work.lists)
    words = apply_edits(candidate.text, (change.edit.moved(-start) for change in changes))
    if not changes:
        return candidate
    return replace(
        candidate, text=words, changes=(*candidate.changes, PLAINER_WORDS), plain_words=len(changes)
    )


def _options(work: SentenceWork, candidates: Sequence[Candidate]) -> Iterator[Option]:
    for each in candidates:
        if edits := edits_for(
            work.prose, work.span, each.text, reworded=each.is_written or bool(each.plain_words)
        ):
            yield Option(
                "rewrite",
                each.text,
                edits,
                cautions=each.cautions,
                confident=each.is_confident,
                changes=each.changes,
            )
