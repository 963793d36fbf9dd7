"""Asks the sentence model for a rewrite, and decides how far to trust it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from threading import RLock

from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.written import candidate_from
from plainer.errors import ModelError
from plainer.networks.sentence_prompt import Request
from plainer.networks.written import Written
from plainer.proposing.options import support_for
from plainer.proposing.sentence_edits import edits_for, formatted_words
from plainer.proposing.sentence_work import SentenceWork
from plainer.workbench import Workbench

TRIES = 2
"""The second is made only if the first is not good enough."""
_SURE_ENTAILS, _SURE_IS_ENTAILED, _SURE_WORDING = 0.9, 0.9, -0.35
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
    return Request(original, work.reader.name, work.before, tuple(dict.fromkeys(keep)))


def written_candidates(work: SentenceWork, write: Write, round_: int = 0) -> Iterator[Candidate]:
    """Those fit to be offered, each made only when it is asked for. A failed model makes none."""
    if (request := request_for(work)) is None:
        return
    for attempt in range(TRIES * round_, TRIES * (round_ + 1)):
        try:
            written = write(request, attempt)
        except ModelError:
            return
        made = written and candidate_from(written.text, work.prose.text, work.span, work.quotations)
        if written and made and _keeps_formatting(work, made):
            for each in work.best([replace(made, family=made.text)]):
                yield replace(each, is_sure=not each.cautions and _is_sure(work, each, written))


def _keeps_formatting(work: SentenceWork, made: Candidate) -> bool:
    is_whole = not formatted_words(work.prose, work.span)
    return edits_for(work.prose, work.span, made.text, reworded=is_whole) is not None


def _is_sure(work: SentenceWork, made: Candidate, written: Written) -> bool:
    if written.mean_log_chance < _SURE_WORDING:
        return False
    support = support_for(work.bench, work.original, made.text, work.before)
    return support is not None and support.forward >= _SURE_ENTAILS and support.backward >= _SURE_IS_ENTAILED
