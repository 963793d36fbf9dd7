"""Jobs about spelling."""

from plainer import Article, HouseLists, Proposal
from plainer.article.edits import Span
from plainer.gui.worker.runner import Runner


def misspellings(runner: Runner, article: Article, house: HouseLists) -> list[Span]:
    return runner.engine.misspellings(article, house, progress=runner.give_way)


def corrections(runner: Runner, article: Article, span: Span) -> Proposal:
    return runner.engine.propose_corrections(article, *span)
