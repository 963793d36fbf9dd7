"""Scores the first suggestions on TSAR-2022, MUNCH and SWORDS, in the order that the window shows them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from plainer import Engine
from plainer.advice.substitutes.suggester import Suggester
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.language import forms
from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.table import pack_table
from plainer.networks.download import model_status
from plainer.workbench import Workbench
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.substitutions import Item, read_munch, read_swords, read_tsar
from plainer_lab.report import print_table
from plainer_lab.sources import workspace
from plainer_lab.substitutes.passes import RememberingModel

ARTICLES = 3
_SHIPPED = ("bundled", "masked model")
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1)


class Scores(NamedTuple):
    first: float
    """The share of first suggestions that are in the gold set. An empty list is a miss."""
    map_at_3: float
    potential_at_3: float
    confident: float
    confident_right: float


def run(corpora: Path) -> None:
    tests = {
        "TSAR-2022": read_tsar(corpora),
        "MUNCH": read_munch(corpora, "test"),
        "SWORDS": read_swords(corpora),
    }
    articles = [article.advanced for article in read_articles(corpora, "test")[:ARTICLES]]
    rows, bands, covered = [], [], []
    for name, engine in _engines():
        if name in _SHIPPED:
            covered.append((name, *coverage(engine, articles)))
        for test, items in tests.items():
            if test == "SWORDS" and name not in _SHIPPED:
                continue
            answers = answer(engine, items)
            rows.append((test, name, *score(items, answers)))
            if test == "TSAR-2022" and name in _SHIPPED:
                bands += [(name, *band) for band in _calibration(items, answers)]
    header = ("Test", "Models", "First is right", "MAP@3", "Potential@3", "Confident", "Of those, right")
    print_table("Substitutes", header, sorted(rows, key=lambda row: row[0], reverse=True))
    print_table("Fit on TSAR-2022, all ranks", ("Models", "Fit", "Suggestions", "Mean fit", "Right"), bands)
    columns = ("Models", "Change marks", "With a suggestion", "Not weak", "Confident")
    print_table(f"The first {ARTICLES} OneStopEnglish test articles", columns, covered)


def coverage(engine: Engine, articles: Sequence[str]) -> tuple[int, float, float, float]:
    marks = [
        (text, mark) for text in articles for mark in engine.analyze(text).marks if mark.label == "change"
    ]
    firsts = [first for text, mark in marks for first in engine.suggest(text, mark.start, mark.end)[:1]]
    safe, sure = sum(not each.weak for each in firsts), sum(each.confident for each in firsts)
    return len(marks), len(firsts) / len(marks), safe / len(marks), sure / len(marks)


def answer(engine: Engine, items: Sequence[Item]) -> list[list[Suggestion]]:
    return [engine.suggest(item.text, item.start, item.end) for item in items]


def score(items: Sequence[Item], answers: Sequence[Sequence[Suggestion]]) -> Scores:
    hits = np.zeros((len(items), 3))
    for row, item, suggestions in zip(hits, items, answers, strict=True):
        row[: len(suggestions)] = [_is_right(each, item) for each in suggestions[:3]]
    # As the shared task defines it: divided by three, however many gold substitutes there are.
    average_precision = (hits * hits.cumsum(axis=1) / (1, 2, 3)).sum(axis=1) / 3
    sure = np.array([bool(suggestions) and suggestions[0].confident for suggestions in answers])
    right_when_sure = hits[sure, 0].sum() / max(1, sure.sum())
    return Scores(
        hits[:, 0].mean(), average_precision.mean(), hits.any(axis=1).mean(), sure.mean(), right_when_sure
    )


def _is_right(suggestion: Suggestion, item: Item) -> bool:
    """SWORDS lists dictionary forms, and the others inflected ones."""
    text = suggestion.text.lower()
    if item.corpus != "swords":
        return text in item.votes
    words = text.split()
    ways = [
        " ".join([*words[:at], lemma, *words[at + 1 :]])
        for at in (0, len(words) - 1)
        for lemmas in forms.readings(words[at]).values()
        for lemma in lemmas
    ]
    return any(way in item.votes for way in (text, *ways))


def _calibration(
    items: Sequence[Item], answers: Sequence[Sequence[Suggestion]]
) -> Iterator[tuple[str, int, float, float]]:
    pairs = [
        (each.fit, _is_right(each, item))
        for item, found in zip(items, answers, strict=True)
        for each in found
    ]
    fits, right = np.transpose(pairs)
    for low, high in pairwise(_BANDS):
        if (inside := (low <= fits) & (fits < high)).any():
            yield f"{low:.0%} to {high:.0%}", int(inside.sum()), fits[inside].mean(), right[inside].mean()


def _engines() -> Iterator[tuple[str, Engine]]:
    yield "published method", Engine.load(method="published", language_model=False)
    yield from _with_each_model("")
    with _without_the_dictionary():
        yield from _with_each_model(", no dictionary")


def _with_each_model(suffix: str) -> Iterator[tuple[str, Engine]]:
    bench, status = Workbench(language_model=False), model_status()
    yield f"bundled{suffix}", Engine(bench)
    if status.installed:
        bundled, model = bench.suggester, RememberingModel(status.folder)
        bench.suggester = Suggester("plainer", bench.parser, bundled.lexicons, bundled.paper, model)
        yield f"masked model{suffix}", Engine(bench)


def _without_the_dictionary() -> AbstractContextManager[object]:
    """It is model-labelled, and that model may have met the public test sets."""
    path = workspace("substitutes") / "empty.npz"
    np.savez(
        path, allow_pickle=False, **dict.fromkeys(("entries", "offers", "phrases"), pack_table({"-": ""}))
    )
    return patch.object(Dictionary, "load", return_value=Dictionary(path))
