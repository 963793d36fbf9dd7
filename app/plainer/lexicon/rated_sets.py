"""People's ratings of words. Each set ships unaltered, in a file of its own, apart from our estimates."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray


class Column(NamedTuple):
    rated_set: str
    heading: str


COLUMNS = {
    "age": Column("age-of-acquisition", "Rating.Mean"),
    "concreteness": Column("concreteness", "Brysbaert"),
    "imageability": Column("glasgow", "imageability"),
    "familiarity": Column("glasgow", "familiarity"),
    "prevalence": Column("prevalence", "prevalence"),
    "subtlex": Column("subtlex-us", "SUBTLWF"),
}


def path_of(rated_set: str) -> Path:
    """It holds the `credit`, the source's `table` as text, and an array for each column that is used."""
    return paths.resource(f"ratings/{rated_set}.npz")


def load_column(name: str) -> FloatArray:
    """One value for each row of the source, and NaN where it has none."""
    rated_set, heading = COLUMNS[name]
    with reading_bundled(path_of(rated_set)) as path, np.load(path) as stored:
        return np.asarray(stored[heading])


def subtlex_zipf(per_million: FloatArray) -> FloatArray:
    return np.asarray(np.log10(np.nan_to_num(per_million) + 0.01) + 3)
