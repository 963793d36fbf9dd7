"""The job that checks the article against its original."""

from collections.abc import Sequence
from dataclasses import replace

from plainer import Article, Decision, HouseLists, Proposal
from plainer.article.readers import Reader
from plainer.gui.worker.runner import Runner

MOST_LISTED = 500
"""The gravest. Others take their places as these are dealt with."""


def check(
    runner: Runner,
    original: Article,
    article: Article,
    reader: Reader,
    house: HouseLists,
    decisions: Sequence[Decision],
    known: frozenset[str],
) -> list[Proposal]:
    """Hard words come bare, since the word panel finds their substitutes and meanings."""
    found = runner.engine.check(
        original,
        article,
        reader,
        house=house,
        decisions=decisions,
        known=known,
        substitutes=False,
        progress=runner.give_way,
    )
    return [replace(each, meanings=()) for each in found[:MOST_LISTED]]
