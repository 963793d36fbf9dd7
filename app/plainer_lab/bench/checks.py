"""How long Check takes, once the marks have read both texts. Times are the processor's."""

from pathlib import Path
from time import process_time

from plainer import Engine
from plainer.advice.progress import count_words
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.report import print_table

_SIZES = (1, 1, 10)
"""Articles in each text. The first only loads what Check needs."""


def run(corpora: Path) -> None:
    engine, articles, rows = Engine.load(language_model=False), iter(read_articles(corpora, "train")), []
    for size in _SIZES:
        chosen = [next(articles) for _ in range(size)]
        original, rewrite = (
            "\n".join(getattr(each, level) for each in chosen) for level in ("advanced", "elementary")
        )
        engine.analyze(original)
        times = []
        for text in (rewrite, rewrite.replace(" the ", " one ", 1)):
            engine.analyze(text)
            began = process_time()
            engine.check(original, text, substitutes=False)
            times.append(f"{process_time() - began:.2f} s")
        rows.append([f"{count_words(original):,}", *times])
    print_table(
        "Check, of a teacher's rewrite", ("Words in the original", "First", "After one edit"), rows[1:]
    )
