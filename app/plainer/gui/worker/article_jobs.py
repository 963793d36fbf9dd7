"""Jobs about the whole article."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from plainer import Article, Caution, Edit, HouseLists, Mark, Progress, Proposal, Reader, SteadyMarks
from plainer.article.decisions import Decision
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Span, edit_between
from plainer.gui.worker.runner import Runner

QUICK = 3000
"""Characters. A longer article gets the marks of its visible part first."""


@dataclass(frozen=True, slots=True)
class Marks:
    marks: tuple[Mark, ...]
    notice: str
    within: Span | None = None
    """The part that these cover, if it is not the whole article."""


@lru_cache(maxsize=16)
def _steady_marks(opening: str) -> SteadyMarks:
    """They stay in the worker, since sending thousands of marks back with each key would hold up typing."""
    return SteadyMarks()


def analyse(
    runner: Runner,
    opening: str,
    article: Article,
    reader: Reader,
    house: HouseLists,
    known: Collection[str],
    first: Span | None,
) -> Progress | None:
    """Posts `Marks` for the part called `first`, if there is one, and then for the whole.

    `opening` names the article for as long as it is open.
    """
    engine, steady = runner.engine, _steady_marks(opening)
    if first and len(article.text) > QUICK:
        runner.post(
            Marks(engine.analyze(article, reader, house=house, within=first, steady=steady).marks, "", first)
        )
    analysis = engine.analyze(article, reader, house=house, progress=runner.give_way, steady=steady)
    runner.post(Marks(analysis.marks, analysis.notice))
    if analysis.notice:
        return None
    runner.pause()
    return engine.measure(article, reader, known=known)


def measure(runner: Runner, article: Article, reader: str, known: Collection[str]) -> Progress:
    return runner.engine.measure(article, reader, known=known, progress=runner.give_way)


def compare(runner: Runner, original: str, text: str) -> list[Difference]:
    return word_diff(original, text)


def draft(
    runner: Runner,
    article: Article,
    reader: str,
    house: HouseLists,
    decided: list[Span],
    passages: list[Decision],
    rewrite: bool,
    length: int | None,
) -> list[Proposal]:
    """Posts how much is done out of how much and, before the words are begun, the cuts and rewrites."""

    def report(done: int, total: int) -> None:
        runner.post((done, total))
        runner.pause()

    return runner.engine.propose_draft(
        article,
        reader,
        house=house,
        decided=decided,
        progress=report,
        rewrite=rewrite,
        length=length,
        so_far=runner.post,
        passages=passages,
    )


def check_edits(runner: Runner, article: Article, edits: Sequence[Edit]) -> list[Caution]:
    return runner.engine.check_edits(article, edits, progress=runner.give_way)


def check_typing(runner: Runner, before: Article, after: str, original: Article) -> list[Caution]:
    edits = [edit_between(before.text, after)] if after != before.text else []
    return runner.engine.check_edits(before, edits, original=original, progress=runner.give_way)
