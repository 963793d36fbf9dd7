"""Array types, and word lists stored inside npz files without pickling."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.floating]
IntArray = NDArray[np.integer]
BoolArray = NDArray[np.bool_]


def quiet_product(rows: FloatArray, matrix: FloatArray) -> FloatArray:
    """`rows @ matrix` would wake BLAS's threads, which then spin on cores that the networks need."""
    return np.asarray(np.einsum("...i,ij->...j", rows, matrix))


def pack_words(words: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), dtype=np.uint8)


def unpack_words(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
