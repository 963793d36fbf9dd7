"""How frequent, early, concrete and familiar each word is."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, unpack_words
from plainer.lexicon.rated_sets import COLUMNS, load_column, subtlex_zipf

RATINGS = tuple(COLUMNS)


class WordNorms(NamedTuple):
    """Every field has a value: people's rating where there is one, and otherwise an estimate."""

    zipf: float
    """log10 of uses per billion words, in wordfreq's mix of sources."""
    family_zipf: float
    """The same for the word's most frequent inflection."""
    subtlex: float
    """The same in film subtitles."""
    age: float
    concreteness: float
    """From 1 to 5."""
    imageability: float
    """From 1 to 7, as is `familiarity`."""
    familiarity: float
    prevalence: float
    """The share of adults who know the word."""
    cefr: float
    """From 1 (A1) to 6 (C2). Always an estimate."""
    difficulty: float
    """From 1 to 6: a model of Maddela & Xu's (2018) ratings."""
    age_is_estimate: float
    """1 if nobody rated the age of this word or its lemma, else 0."""


class Norms:
    def __init__(self, words: list[str], table: FloatArray, rated: FloatArray, unlisted: FloatArray) -> None:
        self._rows = {word: row for row, word in enumerate(words)}
        self._table = table
        self._rated = rated
        self._unlisted = WordNorms(*unlisted.tolist())
        self.of = lru_cache(maxsize=50_000)(self._look_up)

    @classmethod
    def load(cls) -> Self:
        """Joins people's ratings to our estimates, at the precision that the models were trained on."""
        with reading_bundled(paths.resource("norms.npz")) as path, np.load(path) as stored:
            table = stored["estimates"]
            rated = np.full((len(table), len(RATINGS)), np.nan, np.float16, order="F")
            for number, name in enumerate(RATINGS):
                rows, given = stored[f"{name}_rows"].cumsum(), load_column(name)
                words = np.flatnonzero(rows >= 0)
                scaled = subtlex_zipf(given) if name == "subtlex" else given
                rated[:, number][words] = given.astype(np.float16)[rows[words]]
                table[:, WordNorms._fields.index(name)][words] = scaled.round(2).astype(np.float16)[
                    rows[words]
                ]
            return cls(unpack_words(stored["words"]), table, rated, stored["unlisted"])

    def __contains__(self, key: str) -> bool:
        return key in self._rows

    def rating(self, name: str, key: str) -> float | None:
        """One of `RATINGS` as people gave it for this form or its lemma, and never an estimate.

        "subtlex" is in uses per million here.
        """
        row = self._rows.get(key)
        value = np.nan if row is None else float(self._rated[row, RATINGS.index(name)])
        return None if np.isnan(value) else value

    def _look_up(self, key: str) -> WordNorms:
        """Takes any inflection. A phrase or hyphenated compound is as hard as its hardest part."""
        if key in self._rows:
            return WordNorms(*self._table[self._rows[key]].tolist())
        parts = [part for part in re.split("[ -]", key) if part.isalpha()]
        if not parts or parts == [key]:
            return self._unlisted
        hardest = max((self.of(part) for part in parts), key=lambda norms: norms.age)
        return hardest._replace(age_is_estimate=1.0)
