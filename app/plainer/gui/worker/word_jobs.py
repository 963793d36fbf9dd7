"""Jobs about one word or passage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from plainer import Action, Article, Habits, HouseLists, Proposal, Reader
from plainer.article.edits import Span
from plainer.gui.worker.runner import Runner


class Desk(NamedTuple):
    """All that substitutes depend on, besides the article."""

    reader: Reader
    house: HouseLists
    habits: Habits


@dataclass(frozen=True, slots=True)
class Details:
    """As much as is known so far of one word."""

    proposal: Proposal
    has_options: bool = False
    uses_model: bool = False
    model_problem: str = ""


def look_up(runner: Runner, article: Article, span: Span, desk: Desk, is_marked: bool) -> Details:
    """Posts the meanings first, since the models behind the substitutes may have yet to load."""
    first = runner.engine.describe(article, *span, None if is_marked else desk.reader)
    runner.post(Details(first))
    runner.pause()
    details = _details(runner, article, span, desk)
    runner.post(details := replace(details, proposal=replace(details.proposal, mark=first.mark)))
    return details


def look_ahead(runner: Runner, article: Article, spans: Sequence[Span], desk: Desk) -> None:
    """Posts each span with its details."""
    for span in spans:
        runner.post((span, _details(runner, article, span, desk)))
        runner.pause()


def try_own(runner: Runner, article: Article, span: Span, words: str) -> tuple[Proposal, Proposal]:
    """The editor's words as they would best go in, and exactly as typed."""
    propose = runner.engine.propose_action
    return propose(article, *span, "type", words)[0], propose(article, *span, "type exactly", words)[0]


def act(
    runner: Runner, article: Article, span: Span, action: Action, words: str, everywhere: bool
) -> list[Proposal]:
    return runner.engine.propose_action(
        article, *span, action, words, everywhere=everywhere, progress=runner.give_way
    )


def cuts_at(runner: Runner, article: Article, span: Span) -> list[Proposal]:
    return runner.engine.propose_cuts(article, *span)


def _details(runner: Runner, article: Article, span: Span, desk: Desk) -> Details:
    proposal = runner.engine.propose_word(article, *span, desk.reader, house=desk.house, habits=desk.habits)
    return Details(proposal, True, *runner.engine.model_use())
