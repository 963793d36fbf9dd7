"""Each word's lemmas and inflections, compiled from lemminflect's tables, which are slow to load."""

from functools import cache

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.lexicon.table import Table

FILE = "word-forms.npz"
Forms = dict[str, tuple[str, ...]]


def listed_lemmas(word: str) -> Forms:
    """Under each of NOUN, VERB, AUX, ADJ and ADV that it can be."""
    return _look_up("lemmas", word)


def listed_inflections(lemma: str) -> Forms:
    """Under their Penn Treebank tags."""
    return _look_up("inflections", lemma)


def _look_up(table: str, word: str) -> Forms:
    line = _table(table).get(word.lower())
    cased = str.upper if word.isupper() else str.capitalize if word[:1].isupper() else str
    groups = (group.split("/") for group in line.split("\t") if group)
    return {kind: tuple(map(cased, forms)) for kind, *forms in groups}


@cache
def _table(name: str) -> Table:
    with reading_bundled(paths.resource(FILE)) as path, np.load(path) as stored:
        return Table(stored[name])
