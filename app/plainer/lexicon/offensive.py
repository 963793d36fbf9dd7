"""Slurs and vulgar words, which Plainer never suggests."""

import gzip
import re
from typing import Self

from plainer import paths
from plainer.errors import reading_bundled


class Offensive:
    def __init__(self, listed: frozenset[str]) -> None:
        """`listed` has words and phrases in every inflection."""
        self._listed = listed

    @classmethod
    def load(cls) -> Self:
        with reading_bundled(paths.resource("offensive.txt.gz")) as path:
            return cls(frozenset(gzip.decompress(path.read_bytes()).decode().splitlines()))

    def found_in(self, phrase: str) -> bool:
        words = re.findall("[a-z]+", phrase.lower())
        runs = (words[start : start + size] for size in (1, 2, 3) for start in range(len(words)))
        return any(" ".join(run) in self._listed for run in runs)
