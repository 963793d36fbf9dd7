"""How often an idiom is marked as a phrase, when it is figurative and when it is literal."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from plainer import Engine
from plainer_lab.corpora.magpie import IdiomUse, read_magpie
from plainer_lab.report import print_table


def run(corpora: Path) -> None:
    uses = read_magpie(corpora, "test")
    rows = [(len(uses), *shares_marked(Engine.load(language_model=False), uses))]
    print_table("MAGPIE's test, easy-read: marked as a phrase", ("Uses", "Figurative", "Literal"), rows)


def shares_marked(engine: Engine, uses: Sequence[IdiomUse]) -> tuple[float, float]:
    marked = np.array([is_marked(engine, use) for use in uses])
    figurative = np.array([use.is_figurative for use in uses])
    return float(marked[figurative].mean()), float(marked[~figurative].mean())


def is_marked(engine: Engine, use: IdiomUse) -> bool:
    """Whether one mark of several words reaches more than half of the idiom's."""
    return any(
        2 * sum(mark.start < word.end and word.start < mark.end for word in use.words) > len(use.words)
        for mark in engine.analyze(use.text, "easy-read").marks
        if mark.kind in ("idiom", "phrase")
    )
