"""Change or preserve on OneStopEnglish, through the public `Engine`, with the calibration plot."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.calibration import calibration_curve
from sklearn.metrics import f1_score, roc_auc_score

from plainer import Engine, paths
from plainer.article.edits import Span
from plainer.article.readers import READERS
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer_lab.change_labels import label_rewrite
from plainer_lab.corpora.onestop import Article, read_articles
from plainer_lab.report import print_table
from plainer_lab.word_rows import found_at, overlapping

BINS = 10


class Outcome(NamedTuple):
    """One entry for each labelled word. A word that Plainer does not score counts as preserved, at 0."""

    changed: BoolArray
    chance: FloatArray
    said_change: BoolArray
    marks_changed: BoolArray
    """For each change mark that holds a labelled word, whether one of them was changed."""

    @property
    def auc(self) -> float:
        return float(roc_auc_score(self.changed, self.chance))

    @property
    def f1_changed(self) -> float:
        return float(f1_score(self.changed, self.said_change))

    @property
    def f1_preserved(self) -> float:
        return float(f1_score(~self.changed, ~self.said_change))

    @property
    def mark_precision(self) -> float:
        return float(self.marks_changed.mean())


def run(corpora: Path) -> None:
    articles, engine = read_articles(corpora, "test"), Engine.load(language_model=False)
    outcomes = {
        "plainer, a2": outcome(engine, articles, "a2"),
        "plainer, b2": outcome(engine, articles, "b2"),
        "published, a2": outcome(Engine.load("published", language_model=False), articles, "a2"),
    }
    print_table(
        "Change, OneStopEnglish test",
        ("Method, reader", "AUC", "F1 changed", "F1 preserved", "Change marks right"),
        [(name, o.auc, o.f1_changed, o.f1_preserved, o.mark_precision) for name, o in outcomes.items()],
    )
    densities = [f"{marks_per_hundred(engine, articles, reader):.1f}" for reader in READERS]
    print_table("Marks per 100 words", list(READERS), [densities])
    _plot({reader: outcomes[f"plainer, {reader}"] for reader in ("a2", "b2")})


def outcome(engine: Engine, articles: Sequence[Article], reader: str) -> Outcome:
    """`b2` is judged by the intermediate rewrites, and any other reader by the elementary ones."""
    rows = []
    marks: list[bool] = []
    for article in articles:
        labels = label_rewrite(article.advanced, article.intermediate) if reader == "b2" else article.labels
        spans = [Span(label.start, label.end) for label in labels]
        analysis = engine.analyze(article.advanced, reader)
        for label, words in zip(labels, found_at(analysis.words, spans), strict=True):
            chance = max((word.change for word in words), default=0.0)
            rows.append((label.changed, chance, any(word.label == "change" for word in words)))
        marks += (
            any(labels[at].changed for at in inside)
            for mark in analysis.marks
            if mark.label == "change" and (inside := overlapping(spans, mark.start, mark.end))
        )
    changed, chances, said_change = map(np.array, zip(*rows, strict=True))
    return Outcome(changed, chances, said_change, np.array(marks))


def marks_per_hundred(engine: Engine, articles: Sequence[Article], reader: str) -> float:
    marks = sum(len(engine.analyze(article.advanced, reader).marks) for article in articles)
    return 100 * marks / sum(len(article.advanced.split()) for article in articles)


def _plot(outcomes: dict[str, Outcome]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.6, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="0.7", linestyle="--", label="Perfect")
    for (reader, result), marker in zip(outcomes.items(), "os", strict=True):
        changed, shown = calibration_curve(result.changed, result.chance, n_bins=BINS)
        axes.plot(100 * shown, 100 * changed, marker=marker, label=READERS[reader].title)
    axes.set(xlabel="Percentage that Plainer shows", ylabel="Percentage that teachers changed")
    axes.legend(frameon=False)
    figure.savefig(paths.bundle() / "docs" / "images" / "calibration.png", dpi=110)
