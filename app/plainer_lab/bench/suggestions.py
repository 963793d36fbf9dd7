"""How long one word's suggestions take, and how much memory. Each measure runs in a fresh process."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter

import numpy as np

from plainer import Engine
from plainer.networks.download import model_status
from plainer_lab.bench.marks import peak_megabytes
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.report import print_table

ARTICLES = 3


def run(corpora: Path) -> None:
    articles = [article.advanced for article in read_articles(corpora, "test")[:ARTICLES]]
    choices = {"Bundled": False} | ({"With the masked model": True} if model_status().installed else {})
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        rows = [(name, *pool.submit(_measure, articles, masked).result()) for name, masked in choices.items()]
    header = ("Models", "Marks", "Median", "95th percentile", "The first, with loading", "Peak memory")
    print_table("Suggestions for one mark", header, rows)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        print_table(
            "A word draft, bundled",
            ("A new article, for each 1,000 words",),
            [(pool.submit(_draft, articles).result(),)],
        )


def _draft(articles: list[str]) -> str:
    engine = Engine.load(language_model=False)
    engine.draft(articles[0])
    began = perf_counter()
    for text in articles[1:]:
        engine.draft(text)
    return f"{(perf_counter() - began) * 1000 / sum(len(text.split()) for text in articles[1:]):.1f} s"


def _measure(articles: list[str], language_model: bool) -> tuple[int, str, str, str, str]:
    engine = Engine.load(language_model=language_model)
    seconds = []
    for text in articles:
        for mark in engine.analyze(text).marks:
            began = perf_counter()
            engine.suggest(text, mark.start, mark.end)
            seconds.append(perf_counter() - began)
    median, slow = np.percentile(seconds[1:], (50, 95)) * 1e3
    return (
        len(seconds),
        f"{median:.0f} ms",
        f"{slow:.0f} ms",
        f"{seconds[0]:.1f} s",
        f"{peak_megabytes():.0f} MB",
    )
