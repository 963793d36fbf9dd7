"""How well the progress figures agree with teachers on CLEAR, and where the target lengths come from."""

import random
from collections.abc import Sequence
from pathlib import Path

from scipy.stats import pearsonr, spearmanr

from plainer.advice.progress import count_words, measure, reading_grade
from plainer.article.readers import READERS
from plainer.workbench import Workbench
from plainer_lab.corpora.clear import Excerpt, read_excerpts
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.report import print_table

SAMPLE = 400
SHOWN_READERS = ("grade-2", "grade-4", "grade-6", "grade-8", "a2", "b1", "b2")


def run(corpora: Path) -> None:
    excerpts = random.Random(0).sample(read_excerpts(corpora), SAMPLE)
    rows = agreement(Workbench(language_model=False), excerpts)
    print_table(f"Agreement with teachers, {SAMPLE} CLEAR excerpts", ("Figure", "Pearson", "Spearman"), rows)
    articles = read_articles(corpora, "train")
    lengths = [
        sum(count_words(getattr(article, level)) for article in articles)
        for level in ("advanced", "intermediate", "elementary")
    ]
    print_table(
        "Length of a rewrite over its original's, OneStopEnglish training set",
        ("Intermediate", "Elementary"),
        [(lengths[1] / lengths[0], lengths[2] / lengths[0])],
    )


def agreement(bench: Workbench, excerpts: Sequence[Excerpt]) -> list[tuple[str, float, float]]:
    """Each figure is signed so that a positive correlation is agreement."""
    parsed = [bench.parser.parse(excerpt.text) for excerpt in excerpts]
    figures = {
        "Reading grade": [-reading_grade(sentences) for sentences in parsed],
        "The corpus's own Flesch-Kincaid grade": [-excerpt.grade for excerpt in excerpts],
    }
    for name in SHOWN_READERS:
        shares = [measure(sentences, bench.norms, READERS[name]).known_share for sentences in parsed]
        figures[f"Words known, {name}"] = shares
    easiness = [excerpt.easiness for excerpt in excerpts]
    return [
        (name, float(pearsonr(values, easiness).statistic), float(spearmanr(values, easiness).statistic))
        for name, values in figures.items()
    ]
