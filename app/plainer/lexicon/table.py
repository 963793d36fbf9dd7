"""A large table of lines, which loads at once because a line is decoded only when it is looked up."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from plainer.lexicon.arrays import pack_words

_BLOCK = 32
"""Lines. The first key of each block is kept, and a look-up searches that block alone."""


def pack_table(rows: Mapping[str, str]) -> NDArray[np.uint8]:
    """Keys hold no tab, and nothing holds a line end."""
    return pack_words(f"{key}\t{rows[key]}" for key in sorted(rows, key=str.encode))


class Table:
    def __init__(self, packed: NDArray[np.uint8]) -> None:
        self._bytes = b"".join((b"\n", packed.data, b"\n"))
        breaks = np.flatnonzero(packed == ord("\n")) + 1
        self._breaks = np.concatenate([[0], breaks]).astype(np.int32).data
        self._blocks = [*self._breaks[::_BLOCK], len(self._bytes)]
        self._firsts = [self._key_after(at) for at in self._blocks[:-1]]

    def get(self, key: str) -> str:
        """Its line, or "" if it has none."""
        wanted = key.encode(errors="replace")
        block = bisect_right(self._firsts, wanted)
        found = self._bytes.find(b"\n%b\t" % wanted, self._blocks[max(block - 1, 0)], self._blocks[block])
        if found < 0 or b"\t" in wanted:
            return ""
        start = found + len(wanted) + 2
        return self._bytes[start : self._bytes.index(b"\n", start)].decode()

    def keys(self) -> Iterator[str]:
        return (self._key_after(at).decode() for at in self._breaks)

    def _key_after(self, line_break: int) -> bytes:
        return self._bytes[line_break + 1 : self._bytes.find(b"\t", line_break)]
