"""CLEAR: excerpts that teachers compared in pairs, to say which is easier for pupils to understand."""

import csv
from pathlib import Path
from typing import NamedTuple


class Excerpt(NamedTuple):
    text: str
    easiness: float
    """The Bradley-Terry score from the teachers' comparisons."""
    grade: float
    """The Flesch-Kincaid grade that comes with the corpus."""


def read_excerpts(corpora: Path) -> list[Excerpt]:
    with (corpora / "clear" / "CLEAR_corpus_final.csv").open(encoding="utf-8-sig", newline="") as file:
        return [
            Excerpt(row["Excerpt"], float(row["BT_easiness"]), float(row["Flesch-Kincaid-Grade-Level"]))
            for row in csv.DictReader(file)
            if row["Excerpt"]
        ]
