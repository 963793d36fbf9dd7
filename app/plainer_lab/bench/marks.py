"""How long marks take, and how much memory. Each measure runs in a fresh process."""

import re
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np

from plainer import Engine
from plainer.language.sentences import find_sentences
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.report import print_table

ARTICLE, LONG_ARTICLE, REPEATS = 1_000, 20_000, 7
ROBERTA_LAYERS, ROBERTA_WIDTH = 12, 768
PIECES_PER_WORD = 1.3


def run(corpora: Path) -> None:
    words = re.findall(r"\S+\s*", "\n".join(item.advanced for item in read_articles(corpora, "train")))
    warm_up, *articles = (
        "".join(words[at : at + ARTICLE]) for at in range(0, ARTICLE * (REPEATS + 1), ARTICLE)
    )
    long = "".join(words[-LONG_ARTICLE:])
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        first, again, _ = pool.submit(_time_articles, warm_up, articles).result()
        roberta = pool.submit(_time_roberta).result()
        runs = [
            pool.submit(_time_articles, warm_up, [text]).result() for text in (long, long.replace("\n", " "))
        ]
    rows = [
        (
            "A new 1,000-word article",
            f"{first * 1e3:.0f} ms",
            f"{roberta / first:.1f} times faster than RoBERTa",
        ),
        ("RoBERTa-base's matrix products, fp32", f"{roberta * 1e3:.0f} ms", ""),
        ("Again, after one sentence changes", f"{again * 1e3:.0f} ms", f"{first / again:.0f} times faster"),
    ]
    for name, (seconds, _, peak) in zip(("20,000 words", "The same as one paragraph"), runs, strict=True):
        ratio = seconds / LONG_ARTICLE / (first / ARTICLE)
        rows.append((name, f"{seconds:.1f} s", f"{ratio:.2f} times as long per word; peak {peak:.0f} MB"))
    print_table("Marks", ("Measure", "Time", "Compared"), rows)


def _time_articles(warm_up: str, articles: list[str]) -> tuple[float, float, float]:
    """Median seconds for a new article and for the same after an edit, and the peak memory in MB."""
    engine = Engine.load(language_model=False)
    engine.analyze(warm_up)
    first: list[float] = []
    again: list[float] = []
    for text in articles:
        sentences = find_sentences(text)
        middle = sentences[len(sentences) // 2].start
        for times, version in ((first, text), (again, f"{text[:middle]}And so {text[middle:]}")):
            began = perf_counter()
            engine.analyze(version)
            times.append(perf_counter() - began)
    return median(first), median(again), peak_megabytes()


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _time_roberta() -> float:
    """The projections and feed-forward products of one pass, with attention itself left out."""
    random = np.random.default_rng(0)
    states = random.random((round(ARTICLE * PIECES_PER_WORD), ROBERTA_WIDTH), dtype=np.float32)
    square, wide = (random.random((ROBERTA_WIDTH, ROBERTA_WIDTH * k), dtype=np.float32) for k in (1, 4))
    times = []
    for _ in range(3):
        began = perf_counter()
        for _ in range(ROBERTA_LAYERS):
            for _ in range(4):
                np.matmul(states, square)
            np.matmul(states @ wide, wide.T)
        times.append(perf_counter() - began)
    return min(times)
