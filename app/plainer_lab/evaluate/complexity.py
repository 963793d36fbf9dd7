"""LCP-2021 Pearson and CWI-2018 macro-F1 through the public `Engine`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from plainer import Engine
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.complexity import CWI_GENRES, read_cwi, read_lcp
from plainer_lab.report import print_table
from plainer_lab.word_rows import found_at


def run(corpora: Path) -> None:
    engine = Engine.load(language_model=False)
    items = read_lcp(corpora, "test")
    print_table("Complexity, LCP-2021 test", ("Words", "Pearson"), [(len(items), pearson(engine, items))])
    sentences = read_cwi(corpora, "Test")
    rows = [
        (genre, *_macro_f1(engine, [item for item in sentences if item.source == genre]))
        for genre in CWI_GENRES
    ]
    print_table("Complex words, CWI-2018 test", ("Genre", "Every target", "Lower-case single words"), rows)


def pearson(engine: Engine, items: Sequence[Annotated[float]]) -> float:
    """A word that Plainer does not score gets the mean of its other scores."""
    scores = np.array(
        [
            max((word.complexity for word in words), default=np.nan)
            for item in items
            for words in found_at(engine.analyze(item.text).words, item.values)
        ]
    )
    truth = [value for item in items for value in item.values.values()]
    return float(np.corrcoef(np.nan_to_num(scores, nan=np.nanmean(scores)), truth)[0, 1])


def _macro_f1(engine: Engine, items: Sequence[Annotated[float]]) -> tuple[float, float]:
    """A phrase is complex if any word in it is. A name never is."""
    truth = np.array([share > 0 for item in items for share in item.values.values()])
    texts = [item.text[start:end] for item in items for start, end in item.values]
    said = np.array(
        [
            any(word.is_complex for word in words)
            for item in items
            for words in found_at(engine.analyze(item.text, "a2").words, item.values)
        ]
    )
    plain = np.array([text.islower() and " " not in text for text in texts])
    return float(f1_score(truth, said, average="macro")), float(
        f1_score(truth[plain], said[plain], average="macro")
    )
