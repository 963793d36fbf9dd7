"""Builds resources/word-list.npz from SCOWL, whose files are named for a variety, a kind and a size."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from wordfreq import zipf_frequency

from plainer import paths
from plainer.language.words import key_of
from plainer.lexicon.arrays import pack_words
from plainer.lexicon.table import pack_table
from plainer_lab.sources import read_debian_source

_FILE = re.compile(r"dict/scowl/(\w+)-([a-z-]+)\.(\d+)$")
_LARGEST, _COMMON, _NAMES = 80, 60, 70
"""SCOWL's sizes. 60 is a usual spelling checker's, and 95 holds misspellings."""
_SHORTEST_RARE = 5
"""The word-game lists of size 80 allow nearly any short run of letters, which would hide slips."""
_US = {"english", "american", "variant_1"}
_UK = {"english", "british", "british_z", "british_variant_1"}
_RARER = {"variant_2", "british_variant_2"}


def run(corpora: Path) -> None:
    files = read_debian_source("scowl")
    lists: dict[str, dict[str, int]] = defaultdict(dict)
    names, common = set(), set()
    for path, text in files.items():
        if not (found := _FILE.search(path)) or found[1] not in _US | _UK | _RARER:
            continue
        variety, kind, size = found[1], found[2], int(found[3])
        for word in text.split() if size <= _LARGEST else ():
            key = key_of(word)
            if not word.islower() and kind != "contractions":
                names |= {key} if size <= _NAMES and key.isalpha() else set()
            elif kind == "contractions" or (
                key.isalpha() and (size < _LARGEST or len(key) >= _SHORTEST_RARE)
            ):
                lists[key][variety] = min(size, lists[key].get(variety, size))
                if size <= _COMMON and kind != "abbreviations" and "variant" not in variety:
                    common.add(key)
    words = {key: _standing(sizes) for key, sizes in lists.items()}
    words |= {name: "name" for name in names if words.get(name) in (None, "obscure")}
    offered = sorted(key for key in common if key.isascii() and zipf_frequency(key, "en") > 0)
    offered.sort(key=lambda key: -round(zipf_frequency(key, "en")))
    np.savez_compressed(paths.resource("word-list.npz"), words=pack_table(words), common=pack_words(offered))
    notice = next(text for path, text in files.items() if path.endswith("doc/scowl/copyright"))
    paths.resource("word-list-licence.txt").write_text(notice[notice.index("The collective") :], "utf-8")
    print(f"{len(words)} words and names; {len(offered)} may be offered as corrections")


def _standing(sizes: dict[str, int]) -> str:
    """A variety that has a word only in its largest lists does not really spell it so."""
    if min(sizes.values()) == _LARGEST:
        return "obscure"
    us, uk = (min((sizes.get(name, 100) for name in variety), default=100) for variety in (_US, _UK))
    return "us" if us <= _COMMON < uk else "uk" if uk <= _COMMON < us else "word"
