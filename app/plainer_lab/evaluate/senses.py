"""How often the sense shown to the editor is a right one."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainer.published.movers_distance import MoversDistance
from plainer.workbench import Workbench
from plainer_lab.corpora.sense_labels import SenseItem, coinco_senses, marked_senses, munch_senses, offered
from plainer_lab.report import print_table


class Accuracies(NamedTuple):
    words: int
    chance: float
    nearest: float
    first: float
    plainer: float


def run(corpora: Path) -> None:
    bench = Workbench(language_model=False)
    tests = {
        "Marks in OneStopEnglish's test articles": (marked_senses, True),
        "The same, without substitutes": (marked_senses, False),
        "CoInCo, held out, without substitutes": (coinco_senses, False),
        "MUNCH test (metaphors)": (munch_senses, True),
        "MUNCH test, without substitutes": (munch_senses, False),
    }
    print_table(
        "The right sense, among words with more than one",
        ("Test", "Words", "Chance", "Word Mover's Distance", "WordNet's first", "Plainer"),
        [
            (name, *accuracies(read(corpora, "test", bench), bench, with_substitutes))
            for name, (read, with_substitutes) in tests.items()
        ],
    )


def accuracies(items: Iterable[SenseItem], bench: Workbench, with_substitutes: bool = True) -> Accuracies:
    distance = MoversDistance(bench.vectors)
    rows = []
    for slot, senses, right in items:
        nearest = distance.nearest(senses, slot.sentence)
        chosen = bench.senses.choose(slot, offered(slot, bench) if with_substitutes else None)
        rows.append((right.mean(), right[nearest], right[0], right[senses.index(chosen)]))
    return Accuracies(len(rows), *np.mean(rows, axis=0).tolist())
