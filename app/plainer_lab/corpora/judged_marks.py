"""Marks in running text, model-labelled with the sense that is meant and the substitutes that can be used.

The file holds positions in OneStopEnglish's training articles, CLEAR's excerpts and our own model-written
texts, and none of their text.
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
    """An entry's id, or "" if none was chosen."""
    verdicts: dict[str, bool]
    """Whether each substitute that was judged can be used as it is."""


def read_judged_items(corpora: Path) -> list[Item]:
    """In the shape of the corpora of substitutes. One that cannot be used is listed, with no vote."""
    return [
        Item("judged", text[:80], text, start, end, {word: 2.0 * ok for word, ok in verdicts.items()})
        for text, start, end, _, verdicts in read_judged_marks(corpora)
        if verdicts
    ]


def marked_texts(corpora: Path) -> dict[str, list[str]]:
    own = sorted(Path(__file__).with_name("texts").glob("*.txt"))
    return {
        "onestop": [article.advanced for article in read_articles(corpora, "train")],
        "clear": [excerpt.text for excerpt in read_excerpts(corpora)],
        **{path.stem: [path.read_text(encoding="utf-8")] for path in own},
    }


def read_judged_marks(corpora: Path) -> list[JudgedMark]:
    texts = marked_texts(corpora)
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [
        JudgedMark(texts[corpus][int(number)], int(start), int(end), sense, _verdicts(usable, unusable))
        for corpus, number, start, end, sense, usable, unusable in (line.split("\t") for line in lines)
    ]


def _verdicts(usable: str, unusable: str) -> dict[str, bool]:
    lists = ((usable, True), (unusable, False))
    return {word: verdict for words, verdict in lists for word in words.split(", ") if word != "-"}
