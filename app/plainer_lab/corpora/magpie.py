"""MAGPIE: idioms in context, meant figuratively or literally."""

import gzip
import hashlib
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from plainer.article.edits import Span


class IdiomUse(NamedTuple):
    text: str
    words: list[Span]
    """The idiom's own words, less its articles."""
    idiom: str
    is_figurative: bool


def read_magpie(corpora: Path, split: Literal["train", "test"]) -> list[IdiomUse]:
    """The test is the rows where the first byte of the sentence's SHA-256 is a multiple of ten."""
    uses = []
    lines = gzip.decompress((corpora / "magpie" / "magpie_dankers.tsv.gz").read_bytes()).decode().split("\n")
    for text, mask, idiom, label, _ in (line.split("\t") for line in lines[1:] if line):
        if (hashlib.sha256(text.encode()).digest()[0] % 10 == 0) != (split == "test"):
            continue
        ends = accumulate(len(word) + 1 for word in text.split(" "))
        words = [
            Span(end - 1 - len(word), end - 1)
            for word, end, flag in zip(text.split(" "), ends, mask.split(), strict=False)
            if flag == "1"
        ]
        if words:
            uses.append(IdiomUse(text, words, idiom, label == "figurative"))
    return uses
