"""Asks the sentence model for a rewrite, and decides how far to trust it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from threading import RLock

from plainer.advice.proposals import Caution
from plainer.advice.rewrites.accounting import keeps_its_nouns, unaccounted
from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.rules import RuleRewriter, comfortable_length
from plainer.advice.rewrites.written import candidate_from
from plainer.article.edits import Span
from plainer.language.sentences import find_sentences
from plainer.networks.sentence_prompt import Request
from plainer.networks.written import Written
from plainer.proposing.options import support_for
from plainer.proposing.sentence_edits import edits_for, formatted_words
from plainer.proposing.sentence_work import SentenceWork
from plainer.workbench import Workbench

_SPLIT_FROM = 0.85
"""Of the reader's longest sentence."""
_SURE, _DOUBTFUL = 0.8, 0.5
"""The chance that each wording entails the other."""
_SURE_WORDING = -0.42
"""The model's own mean log chance for its tokens."""
_UNSURE = Caution("meaning", "Plainer is not sure that this means the same. Read it against the original.")
_MOST_WORDINGS = 2
_SHORTEST = 4
"""Words."""

Write = Callable[[Request, int], Written | None]
"""Takes the request and the attempt, and waits for the model."""


def writer(bench: Workbench, cancelled: Callable[[], bool], turn: RLock | None = None) -> Write | None:
    """None without the model. Other threads have the `turn` while it writes."""
    if (model := bench.sentence_model) is None:
        return None

    def write(request: Request, attempt: int) -> Written | None:
        with ExitStack() as waiting:
            if turn:
                turn.release()
                waiting.callback(turn.acquire)
            return model.write(request, attempt=attempt, cancelled=cancelled)

    return write


def request_for(work: SentenceWork) -> Request | None:
    """None where there is too little to rewrite."""
    original = work.original
    if len(original.split()) < _SHORTEST:
        return None
    found = (
        re.search(rf"(?<!\w){re.escape(term)}\w{{0,3}}(?!\w)", original, re.IGNORECASE) for term in work.kept
    )
    keep = [*(match[0] for match in found if match), *formatted_words(work.prose, work.span)]
    is_long = work.burden(original).longest > work.reader.longest_sentence * _SPLIT_FROM
    return Request(
        original,
        work.reader.name,
        work.before,
        tuple(dict.fromkeys(keep)),
        _hard_words(work, " ".join(keep).lower()),
        _stray_words(work),
        comfortable_length(work.reader) // 2 if is_long else 0,
    )


def _hard_words(work: SentenceWork, kept: str) -> tuple[str, ...]:
    """Those that a professional would change, outside quotations. A term has no plainer word."""
    marks = work.bench.marker.analyze(work.original, work.reader).marks
    spans = [
        Span(mark.start + work.span.start, mark.end + work.span.start)
        for mark in marks
        if mark.label == "change"
    ]
    words = (
        token.text
        for token in work.sentence.tokens
        if token.is_content
        and any(start <= token.start < end for start, end in spans)
        and not any(start <= token.start < end for start, end in work.quotations)
        and token.text.lower() not in kept
    )
    return tuple(dict.fromkeys(words))


def _stray_words(work: SentenceWork) -> tuple[str, ...]:
    tokens = (token for sentence in work.bench.parser.parse(work.before) for token in sentence.tokens)
    own = work.original.lower()
    return tuple(
        token.text for token in tokens if token.pos in ("noun", "name") and token.text.lower() not in own
    )


def _tries(request: Request, round_: int) -> list[tuple[Request, int]]:
    """Each is made only if the last is not good enough. Unsteered, the model is more careful."""
    if round_:
        return [(request, 2 * round_ - 1), (request, 2 * round_)]
    careful = replace(request, hard=(), split_after=0)
    return [(request, 0), (careful, 0), (careful, 1)]


def _wordings(request: Request, write: Write, round_: int) -> Iterator[Written]:
    """Up to two that differ. A third try is made only if the model has said the same thing twice."""
    heard: set[str] = set()
    for number, attempt in enumerate(_tries(request, round_)):
        if number < _MOST_WORDINGS or len(heard) == 1:
            written = write(*attempt)
            if written and written.text not in heard:
                heard.add(written.text)
                yield written


def written_candidates(work: SentenceWork, write: Write, round_: int = 0) -> Iterator[Candidate]:
    """Those fit to be offered, each made only when it is asked for. `ModelError` if the model fails."""
    if (request := request_for(work)) is None:
        return
    for written in _wordings(request, write, round_):
        if made := _fitted(work, written.text):
            # A known fault is worth mending only where the rest saves the editor much work.
            is_long = work.burden(work.original).longest > work.reader.longest_sentence
            yield from (
                _judged(work, each, written) for each in work.best([made]) if is_long or not each.cautions
            )


def _fitted(work: SentenceWork, words: str) -> Candidate | None:
    """With any part that is still long split by rule."""
    bench, text = work.bench, work.prose.text
    made = candidate_from(_without_afterthoughts(work, words), text, work.span, work.quotations)
    if made is None:
        return None
    if not work.quotations:
        rules = RuleRewriter(bench.parser, bench.wordnet, work.reader)
        made = replace(made, text=rules.split_further(made.text, text[work.span.end : work.span.end + 20]))
    is_whole = not formatted_words(work.prose, work.span)
    is_formatted = edits_for(work.prose, work.span, made.text, reworded=is_whole) is not None
    return replace(made, family=made.text) if is_formatted else None


def _without_afterthoughts(work: SentenceWork, words: str) -> str:
    """Having said it all, the model may go on with matter of its own."""
    model, spans = work.bench.entailment, find_sentences(words)
    while model and len(spans) > 1:
        last, rest = words[spans[-1].start : spans[-1].end], words[: spans[-2].end]
        is_stray = model.judge(work.original, last).entails < _DOUBTFUL
        if not (is_stray and model.judge(rest, work.original).entails >= _SURE):
            break
        words, spans = rest, spans[:-1]
    return words


def _judged(work: SentenceWork, made: Candidate, written: Written) -> Candidate:
    if made.cautions:
        return made
    comparer = work.bench.comparer
    old, new, _ = comparer.sides(work.original, made.text)
    if caution := unaccounted(old, new, comparer.likeness):
        return replace(made, cautions=(caution,))
    support = support_for(work.bench, work.original, made.text, work.before)
    if (
        support
        and min(support.forward, support.backward) >= _SURE
        and written.mean_log_chance >= _SURE_WORDING
    ):
        return replace(made, is_sure=keeps_its_nouns(old, new))
    return replace(made, cautions=(_UNSURE,))
