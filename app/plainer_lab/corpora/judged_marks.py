"""Marks in real text, model-labelled with the sense that is meant and the substitutes that can be used.

The file holds positions in OneStopEnglish's training articles and CLEAR's excerpts, and none of their text.
"""

from pathlib import Path
from typing import NamedTuple

from plainer_lab.corpora.clear import read_excerpts
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.substitutions import Item


class JudgedMark(NamedTuple):
    text: str
    start: int
    end: int
    sense: str
    """An entry's id, or "" if the dictionary lacked the sense."""
    usable: frozenset[str]
    """Of that sense's substitutes."""


def read_judged_items(corpora: Path) -> list[Item]:
    """In the shape of the corpora of substitutes. Only the dictionary's own were judged."""
    return [
        Item(
            "judged", mark.text[:80], mark.text, mark.start, mark.end, dict.fromkeys(sorted(mark.usable), 2.0)
        )
        for mark in read_judged_marks(corpora)
    ]


def read_judged_marks(corpora: Path) -> list[JudgedMark]:
    texts = {
        "onestop": [article.advanced for article in read_articles(corpora, "train")],
        "clear": [excerpt.text for excerpt in read_excerpts(corpora)],
    }
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [
        JudgedMark(
            texts[corpus][int(number)], int(start), int(end), sense, frozenset(usable.split(", ")) - {"-"}
        )
        for corpus, number, start, end, sense, usable in (line.split("\t") for line in lines)
    ]
