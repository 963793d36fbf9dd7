"""Static word vectors."""

from typing import TYPE_CHECKING, Literal

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, unpack_words

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

Kind = Literal["meaning", "usage"]


def read_vectors(kind: Kind) -> tuple[list[str], FloatArray]:
    """Lower-case words, most frequent first, and their unit vectors.

    `meaning` places words on one subject together, and has phrases such as "put up with".
    `usage` covers fewer words, and places together those that fill the same gap in a sentence.
    """
    with reading_bundled(paths.resource(f"vectors-{kind}.npz")) as path, np.load(path) as stored:
        return unpack_words(stored["words"]), stored["vectors"]


def load_vectors(kind: Kind = "meaning") -> "KeyedVectors":
    """For the published method and the lab. gensim takes seconds to import."""
    from gensim.models import KeyedVectors

    words, matrix = read_vectors(kind)
    vectors = KeyedVectors(matrix.shape[1])
    vectors.add_vectors(words, matrix.astype(np.float32))
    return vectors
