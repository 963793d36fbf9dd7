"""The complex-word corpora: CWI-2018 and LCP-2021."""

import csv
import re
from pathlib import Path
from typing import Literal

from plainer.article.edits import Span
from plainer_lab.corpora.annotated import Annotated

CWI_GENRES = ("News", "WikiNews", "Wikipedia")


def read_cwi(corpora: Path, split: Literal["Train", "Dev", "Test"]) -> list[Annotated[float]]:
    """Words and phrases with the share of annotators who found them hard. Any share above 0 is "complex"."""
    sentences: dict[tuple[str, str], Annotated[float]] = {}
    for genre in CWI_GENRES:
        for _, text, start, end, *_, share in _rows(corpora / "cwi2018" / f"{genre}_{split}.tsv"):
            sentence = sentences.setdefault((genre, text), Annotated(genre, text, {}))
            sentence.values[Span(int(start), int(end))] = float(share)
    return list(sentences.values())


def read_lcp(corpora: Path, split: Literal["train", "trial", "test"]) -> list[Annotated[float]]:
    """Lower-case single words with their complexity, one to a sentence."""
    sentences = []
    for _, source, text, word, complexity in _rows(corpora / "complex_lcp2021" / f"lcp_single_{split}.tsv")[
        1:
    ]:
        if word.islower() and (found := re.search(rf"\b{re.escape(word)}\b", text)):
            sentences.append(Annotated(source, text, {Span(*found.span()): float(complexity)}))
    return sentences


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
