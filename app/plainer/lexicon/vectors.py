"""Static word vectors."""

from typing import Literal

import numpy as np
from gensim.models import KeyedVectors

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import unpack_words


def load_vectors(kind: Literal["meaning", "usage"] = "meaning") -> KeyedVectors:
    """Unit vectors for lower-case words, most frequent first.

    `meaning` places words on one subject together, and has phrases such as "put up with".
    `usage` covers fewer words, and places together those that fill the same gap in a sentence.
    """
    with reading_bundled(paths.resource(f"vectors-{kind}.npz")) as path, np.load(path) as stored:
        words, matrix = unpack_words(stored["words"]), stored["vectors"].astype(np.float32)
        vectors = KeyedVectors(matrix.shape[1])
        vectors.add_vectors(words, matrix)
    return vectors
