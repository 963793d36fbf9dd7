"""The MRC database and the Bristol norms, which the papers use and Plainer may not ship."""

import csv
from collections.abc import Collection
from pathlib import Path

from plainer.lexicon.ratings import SCALES, Ratings

_MRC = {"concreteness": "CNC", "imageability": "IMG", "familiarity": "FAM", "age": "AOA"}
_BRISTOL = {"imageability": "IMG", "familiarity": "FAM", "age": "AoA (100-700)"}


class ResearchNorms:
    """Gives the ratings named in `replacing` from MRC and Bristol, on the shipped norms' scales."""

    def __init__(self, corpora: Path, shipped: Ratings, replacing: Collection[str] = tuple(SCALES)) -> None:
        bristol, mrc = _files(corpora)
        self._rated = _read(bristol, "WORD", _BRISTOL) | _read(mrc, "word", _MRC)
        self._shipped = shipped
        self._replacing = replacing

    def rating(self, name: str, key: str) -> float | None:
        return self._rated.get((name, key)) if name in self._replacing else self._shipped.rating(name, key)


def has_research_norms(corpora: Path) -> bool:
    return all(path.exists() for path in _files(corpora))


def _files(corpora: Path) -> tuple[Path, Path]:
    folder = corpora.parent / "norms"
    return folder / "bristol.csv", folder / "mrc.csv"


def _read(path: Path, word_column: str, columns: dict[str, str]) -> dict[tuple[str, str], float]:
    rated = {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            for name, column in columns.items():
                if value := float(row[column] or 0):
                    low, high = SCALES[name]
                    rated[name, row[word_column].lower()] = low + (high - low) * (value - 100) / 600
    return rated
