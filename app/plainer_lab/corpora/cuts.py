"""OneStopEnglish's sentences, and whether the elementary rewrite dropped each."""

import csv
from collections import defaultdict
from pathlib import Path
from typing import Literal, NamedTuple

from plainer_lab.corpora.onestop import read_articles


class Judged(NamedTuple):
    start: int
    end: int
    cut: bool


def read_cuts(corpora: Path, split: Literal["train", "test"]) -> list[tuple[str, list[Judged]]]:
    """Each original, with those of its sentences whose fate is clear."""
    judged = defaultdict(list)
    with (corpora / "onestop" / f"{split}-cuts.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            judged[row["article"]].append(Judged(int(row["start"]), int(row["end"]), row["cut"] == "1"))
    return [(article.advanced, judged[article.name]) for article in read_articles(corpora, split)]


def at_middle(sentence: Judged, ends: list[int]) -> int:
    """Which of Plainer's sentences, given by their ends, holds the middle of this one."""
    middle = (sentence.start + sentence.end) // 2
    return min(sum(end <= middle for end in ends), len(ends) - 1)
