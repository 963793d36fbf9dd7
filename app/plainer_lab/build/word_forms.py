"""Builds resources/word-forms.npz from lemminflect's tables."""

import gzip
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

import lemminflect
import numpy as np

from plainer import paths
from plainer.lexicon.table import pack_table
from plainer.lexicon.word_forms import FILE, Forms

_IN_CODE = ("be", "can", "dare", "may", "must", "ought", "shall", "will")


def run(corpora: Path) -> None:
    np.savez_compressed(
        paths.resource(FILE),
        lemmas=pack_table(_rows("lemma", lemminflect.getAllLemmas)),
        inflections=pack_table(_rows("infl", lemminflect.getAllInflections)),
    )


def _rows(name: str, look_up: Callable[[str], Forms]) -> dict[str, str]:
    folder = files(lemminflect) / "resources"
    listed = gzip.decompress((folder / f"{name}_lu.csv.gz").read_bytes())
    listed += (folder / f"{name}_overrides.csv").read_bytes()
    # lemminflect keeps the forms of "be" and the modal verbs in its code.
    words = {line.split(",")[0].lower() for line in listed.decode().splitlines()}.union(_IN_CODE)
    found = {word: look_up(word) for word in words}
    return {
        word: "\t".join("/".join((kind, *spellings)) for kind, spellings in forms.items())
        for word, forms in found.items()
        if forms
    }
