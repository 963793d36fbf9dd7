"""Clausen & Nastase's experiments, as docs/papers.md reports them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from plainer import paths
from plainer.workbench import Workbench
from plainer_lab.alignment.pairs import Pair, read_pairs
from plainer_lab.corpora.onestop import Article, read_articles
from plainer_lab.corpora.research_norms import ResearchNorms
from plainer_lab.sources import workspace
from plainer_lab.study import tables
from plainer_lab.study.experiments import cross_validate
from plainer_lab.study.plots import plot_all_words, plot_metaphors
from plainer_lab.study.sample import draw_sample


def run(corpora: Path) -> None:
    bench, articles = Workbench(language_model=False), read_articles(corpora, "train")
    _print_agreement(articles, bench)
    pairs = [Pair(article.name, article.advanced, article.elementary) for article in articles]
    _study(corpora, pairs, bench, paths.bundle() / "docs" / "images")


def run_on_pairs(corpora: Path, pairs: Path) -> None:
    _study(corpora, read_pairs(pairs), Workbench(language_model=False), workspace("paper"))


def _study(corpora: Path, pairs: Sequence[Pair], bench: Workbench, images: Path) -> None:
    sample = draw_sample(pairs, bench)
    # The paper takes only these two from the MRC database.
    research = sample.rated_by(ResearchNorms(corpora, bench.norms, ("imageability", "familiarity")))
    samples = {"Glasgow's norms": sample, "MRC and Bristol": research}
    on_all = [cross_validate(each) for each in samples.values()]
    on_metaphors = {name: cross_validate(each.metaphors()) for name, each in samples.items()}
    metaphors, metaphor_runs = sample.metaphors(), list(on_metaphors.values())
    print(f"{len(sample.words):,} nouns and verbs, {sample.changed.mean():.0%} changed")
    for name, each in samples.items():
        print(
            f"{name} lack imageability for {np.isnan(each.features[:, each.columns.index('I')]).mean():.0%}"
        )
    sections = {
        "Kinds of simplification (table 3)": tables.kinds_table(sample),
        "All words (figure 1)": tables.all_words_table(sample, on_all),
        "F1 for verbs and nouns (table 8)": tables.part_of_speech_table(sample, on_all),
        "Metaphors alone (table 9)": tables.metaphor_table(metaphors, metaphor_runs),
        "Recall for each kind (table 10)": tables.recall_table(metaphors, metaphor_runs),
    }
    print(f"Cells give {' / '.join(samples)} (the paper).")
    for title, table in sections.items():
        print(f"\n### {title}\n\n{table}")
    plot_all_words(sample, on_all[0], images / "study-all-words.png")
    plot_metaphors(metaphors, on_metaphors, images / "study-metaphors.png")
    print(f"\nThe plots are in {images}")


def _print_agreement(articles: Sequence[Article], bench: Workbench) -> None:
    agreed = []
    for article in articles:
        words = Pair(article.name, article.advanced, article.elementary).aligned(bench.parser, bench.vectors)
        derived = {word.token.start: word.changed for word in words}
        agreed += [
            derived[label.start] == label.changed for label in article.labels if label.start in derived
        ]
    print(
        f"The aligner agrees with the fixed labels on {np.mean(agreed):.1%} of the {len(agreed):,} words in both"
    )
