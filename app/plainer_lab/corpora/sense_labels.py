"""Words in running text, model-labelled with the dictionary's sense that is meant.

The file holds positions in OneStopEnglish's training articles, CLEAR's excerpts and our pairs, and no text.
"""

from pathlib import Path
from typing import NamedTuple

from plainer.article.edits import Span
from plainer.language.sentences import find_sentences
from plainer_lab.corpora.judged_marks import marked_texts
from plainer_lab.corpora.pairs import pairs_by_genre


class SenseLabel(NamedTuple):
    sentence: str
    span: Span
    sense: str
    """An entry's id."""


def read_sense_labels(corpora: Path) -> list[SenseLabel]:
    texts = marked_texts(corpora) | {
        genre: [pair.request.sentence for pair in pairs] for genre, pairs in pairs_by_genre().items()
    }
    labels = []
    for line in Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]:
        corpus, number, start, end, sense = line.split("\t")
        text = texts[corpus][int(number)]
        first, last = next(span for span in find_sentences(text) if span.end > int(start))
        labels.append(SenseLabel(text[first:last], Span(int(start) - first, int(end) - first), sense))
    return labels
