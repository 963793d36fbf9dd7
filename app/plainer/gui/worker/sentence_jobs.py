"""Jobs about one sentence."""

from plainer import Article, HouseLists, Option
from plainer.article.edits import Span
from plainer.gui.worker.runner import Runner


def rewrites(
    runner: Runner, article: Article, span: Span, reader: str, house: HouseLists, decided: list[Span]
) -> tuple[Option, ...]:
    """Posts those without substitutes first, since the models behind the substitutes may have yet to load."""
    propose = runner.engine.propose_rewrites
    runner.post(propose(article, *span, reader, house=house, decided=decided, words=False).options)
    runner.pause()
    return propose(article, *span, reader, house=house, decided=decided).options
