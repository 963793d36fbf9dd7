"""How well the progress figures agree with teachers on CLEAR, and where the learners' targets come from."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.stats import pearsonr, spearmanr

from plainer.advice.progress import count_words, measure, reading_grade, sentence_length
from plainer.article.readers import READERS
from plainer.workbench import Workbench
from plainer_lab.corpora.clear import Excerpt, read_excerpts
from plainer_lab.corpora.onestop import Article, read_articles
from plainer_lab.report import print_table

SAMPLE = 400
ARTICLES = 40
REWRITES = {"a2": "elementary", "b2": "intermediate"}
SHOWN_READERS = ("grade-2", "grade-4", "grade-6", "grade-8", "a2", "b1", "b2")


def run(corpora: Path) -> None:
    excerpts = random.Random(0).sample(read_excerpts(corpora), SAMPLE)
    bench = Workbench(language_model=False)
    rows = agreement(bench, excerpts)
    print_table(f"Agreement with teachers, {SAMPLE} CLEAR excerpts", ("Figure", "Pearson", "Spearman"), rows)
    articles = random.Random(0).sample(read_articles(corpora, "train"), ARTICLES)
    for name, level in REWRITES.items():
        print_table(
            f"The targets of {name} and {ARTICLES} {level} rewrites, OneStopEnglish training set",
            ("Figure", "Target", "Median", "Share that meet it"),
            reached(bench, articles, name),
        )


def reached(
    bench: Workbench, articles: Sequence[Article], name: str
) -> list[tuple[str, float, float, float]]:
    """Each target of a learner beside the teachers' rewrites. Sentences count one by one."""
    reader = READERS[name]
    parsed = [bench.parser.parse(getattr(article, REWRITES[name])) for article in articles]
    figures = [measure(sentences, bench.norms, reader) for sentences in parsed]
    grades = np.array([round(each.grade, 1) for each in figures])
    known = np.array([each.known_share for each in figures])
    lengths = np.array([each.length for each in figures]) / [count_words(each.advanced) for each in articles]
    words = np.array([sentence_length(sentence) for sentences in parsed for sentence in sentences])
    rows = (
        ("Reading grade", reader.grade, grades, grades <= reader.grade),
        ("Words known", reader.known_share, known, known >= reader.known_share),
        ("Length", reader.length_share, lengths, lengths <= reader.length_share),
        ("Words in a sentence", reader.longest_sentence, words, words <= reader.longest_sentence),
    )
    return [(title, target, float(np.median(found)), float(met.mean())) for title, target, found, met in rows]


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
