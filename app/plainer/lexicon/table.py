"""A large table of lines, which loads at once because a line is decoded only when it is looked up."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from plainer.lexicon.arrays import pack_words


def pack_table(rows: Mapping[str, str]) -> NDArray[np.uint8]:
    """Keys hold no tab, and nothing holds a line end."""
    return pack_words(f"{key}\t{rows[key]}" for key in sorted(rows, key=str.encode))


class Table:
    def __init__(self, packed: NDArray[np.uint8]) -> None:
        self._bytes = packed.tobytes() + b"\n"
        breaks = np.flatnonzero(packed == ord("\n")) + 1
        self._starts = np.concatenate([[0], breaks]).astype(np.int32).data

    def get(self, key: str) -> str:
        """Its line, or "" if it has none."""
        wanted = key.encode(errors="replace")
        row = bisect_left(self._starts, wanted, key=self._key_at)
        if row == len(self._starts) or self._key_at(self._starts[row]) != wanted:
            return ""
        start = self._starts[row] + len(wanted) + 1
        return self._bytes[start : self._bytes.index(b"\n", start)].decode()

    def keys(self) -> Iterator[str]:
        return (self._key_at(start).decode() for start in self._starts)

    def _key_at(self, start: int) -> bytes:
        return self._bytes[start : self._bytes.index(b"\t", start)]
