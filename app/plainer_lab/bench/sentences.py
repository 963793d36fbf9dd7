"""How long the sentence model keeps an editor waiting, and how much memory all of Plainer then takes."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import TYPE_CHECKING

import psutil

from plainer import Engine, ModelError
from plainer.networks.sentence_client import SentenceClient
from plainer.networks.sentence_files import sentence_status
from plainer.networks.sentence_prompt import Request
from plainer_lab.report import print_table

if TYPE_CHECKING:
    from plainer.gui.worker.runner import Runner

SENTENCES = 8
SENTENCE_WORDS = 25
DRAFT_WORDS = 800
THREADS = 2
_DRAFT_PATIENCE = 3600


def run(corpora: Path) -> None:
    # The window's worker imports this file, and should not carry the corpus readers.
    from plainer_lab.corpora.onestop import read_articles

    if not (status := sentence_status()).installed:
        raise ModelError(f"{status.message} Run `plainer model download sentences`.")
    articles = [article.advanced for article in read_articles(corpora, "test")]
    time_sentences(requests_from(articles))
    text = min(articles, key=lambda article: abs(len(article.split()) - DRAFT_WORDS))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        figures = pool.submit(draft_in_a_window, text).result()
    header = ("Words", "A draft with rewrites", "Peak memory", "Of that: the window, the worker, the model")
    print_table("In the window, with every model", header, [figures])


def requests_from(articles: Sequence[str]) -> list[Request]:
    """One more than is timed, since the first also loads the model."""
    requests = []
    for text in articles:
        sentences = [text[start:end] for start, end in Engine.sentences_at(text, 0, len(text))]
        pairs = [pair for pair in pairwise(sentences) if len(pair[1].split()) == SENTENCE_WORDS]
        requests += [Request(sentence, "a2", before) for before, sentence in pairs[:1]]
    return requests[: SENTENCES + 1]


def time_sentences(requests: Sequence[Request]) -> None:
    client = SentenceClient(sentence_status().folder, threads=THREADS)
    cold, *ours = _seconds(client.write, requests)
    prepared = _seconds(client.write, requests[1:])
    client.close()
    rows = {"Plainer": ours, "Plainer, with loading": [cold], "Plainer, prepared ahead": prepared}
    if find_spec("transformers"):
        for kind in ("float32", "bfloat16"):
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                rows[f"transformers, {kind}"] = pool.submit(in_transformers, requests, kind).result()[1:]
    else:
        print("transformers is not installed, so it is left out.")
    print_table(
        f"The first rewrite of a {SENTENCE_WORDS}-word sentence, on {THREADS} threads",
        ("Run by", "Median", "Slowest", "Mean, over Plainer's"),
        [
            (name, f"{median(each):.2f} s", f"{max(each):.2f} s", f"{mean(each) / mean(ours):.1f}")
            for name, each in rows.items()
        ],
    )


def in_transformers(requests: Sequence[Request], kind: str) -> list[float]:
    from plainer_lab.bench.plain_llama import writer

    return _seconds(writer(kind, THREADS), requests)


def draft_in_a_window(text: str) -> tuple[int, str, str, str]:
    from plainer.gui.launch import running_desktop

    with running_desktop() as desktop:
        from plainer.gui import driving
        from plainer.gui.worker.runner import Urgency

        window, answers, peak = desktop.new_window(), list[float | str](), [0]
        window.parts.editor.insertPlainText(text)
        driving.settle(window)
        window.parts.channel(Urgency.DRAFT, answers.append).ask(_draft, text, then=answers.append)
        own, due = psutil.Process(), 0.0

        def is_done() -> bool:
            nonlocal peak, due
            if perf_counter() > due:
                due = perf_counter() + 0.5
                with suppress(psutil.Error):
                    worker = psutil.Process(desktop.worker.pid)
                    peak = max(
                        peak, [each.memory_info().rss for each in (own, worker, *worker.children())], key=sum
                    )
            return bool(answers)

        driving.wait_until(is_done, _DRAFT_PATIENCE)
        window.close_without_asking()
    if isinstance(answers[0], str):
        raise ModelError(answers[0])
    parts = ", ".join(f"{size / 1e6:.0f}" for size in peak)
    return len(text.split()), f"{answers[0]:.0f} s", f"{sum(peak) / 1e6:.0f} MB", f"{parts} MB"


def _draft(runner: "Runner", text: str) -> float:
    began = perf_counter()
    runner.engine.draft(text, "a2", rewrite=True)
    return perf_counter() - began


def _seconds(write: Callable[[Request], object], requests: Sequence[Request]) -> list[float]:
    seconds = []
    for request in requests:
        began = perf_counter()
        write(request)
        seconds.append(perf_counter() - began)
    return seconds
