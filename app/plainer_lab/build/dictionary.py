"""Checks the dictionary's source, and compiles it into resources/dictionary.npz."""

from pathlib import Path

import numpy as np

from plainer import paths
from plainer.errors import InputError
from plainer.lexicon.dictionary import FILE
from plainer.lexicon.norms import Norms
from plainer.lexicon.table import pack_table
from plainer.lexicon.wordnet import WordNet
from plainer_lab.dictionary.checking import read_checked
from plainer_lab.dictionary.compiling import tables


def run(corpora: Path) -> None:
    wordnet = WordNet.load()
    lines, faults = read_checked(wordnet)
    if faults:
        raise InputError("\n".join((*faults, f"The dictionary has {len(faults)} faults.")))
    compiled = tables(lines, wordnet, Norms.load())
    packed = {name: pack_table(rows) for name, rows in compiled.items()}
    np.savez_compressed(paths.resource(FILE), allow_pickle=False, **packed)
    print(f"{len(lines):,} senses of {len(compiled['entries']):,} words and phrases")
