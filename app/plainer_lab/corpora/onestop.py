"""OneStopEnglish: Guardian articles with teachers' rewrites, and the fixed change labels."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

HELD_OUT_EVERY = 6


class Labelled(NamedTuple):
    start: int
    end: int
    changed: bool


@dataclass(frozen=True, slots=True)
class Article:
    name: str
    advanced: str
    intermediate: str
    elementary: str
    labels: tuple[Labelled, ...]
    """Words of `advanced`, and whether the elementary rewrite changed them."""


def read_articles(corpora: Path, split: Literal["train", "test"]) -> list[Article]:
    folder = corpora / "onestop"
    labels = defaultdict(list)
    with (folder / f"{split}-labels.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            labels[row["article"]].append(Labelled(int(row["start"]), int(row["end"]), row["changed"] == "1"))
    articles = []
    for path in sorted((folder / split).glob("*-adv.txt")):
        name = path.name.removesuffix("-adv.txt")
        advanced, intermediate, elementary = (
            path.with_name(f"{name}-{level}.txt").read_text(encoding="utf-8-sig")
            for level in ("adv", "int", "ele")
        )
        intermediate = intermediate.removeprefix("Intermediate").lstrip()
        articles.append(Article(name, advanced, intermediate, elementary, tuple(labels[name])))
    return articles


def is_held_out(index: int) -> bool:
    """Whether the training article at this index is kept from the tagger, for choosing and calibrating."""
    return index % HELD_OUT_EVERY == 0
