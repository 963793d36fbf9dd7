"""How often the sense shown to the editor is the one that people's substitutes point to."""

from pathlib import Path

import numpy as np

from plainer.marks.movers_distance import MoversDistance
from plainer.workbench import Workbench
from plainer_lab.corpora.coinco_senses import read_sense_items


def run(corpora: Path) -> None:
    print("| Sense chosen by | Right |\n|---|---|")
    for name, share in accuracies(corpora, Workbench(language_model=False)).items():
        print(f"| {name} | {share:.3f} |")


def accuracies(corpora: Path, bench: Workbench) -> dict[str, float]:
    distance = MoversDistance(bench.vectors)
    rows = [
        (
            right.mean(),
            right[distance.nearest(senses, slot.sentence)],
            right[0],
            right[senses.index(bench.senses.choose(slot))],
        )
        for slot, senses, right in read_sense_items(corpora, "test", bench)
    ]
    print(f"{len(rows):,} words with more than one sense")
    names = ("chance", "Word Mover's Distance", "WordNet's first", "Plainer")
    return dict(zip(names, np.mean(rows, axis=0).tolist(), strict=True))
