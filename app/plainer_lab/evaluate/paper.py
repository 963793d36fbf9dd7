"""Clausen & Nastase's experiments, as docs/papers.md reports them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from plainer import paths
from plainer.workbench import Workbench
from plainer_lab.alignment.pairs import Pair, read_pairs
from plainer_lab.alignment.words import Aligned
from plainer_lab.corpora.onestop import Article, read_articles
from plainer_lab.corpora.research_norms import ResearchNorms, has_research_norms
from plainer_lab.sources import workspace
from plainer_lab.study import published, tables
from plainer_lab.study.experiments import cross_validate
from plainer_lab.study.plots import plot_all_words, plot_metaphors
from plainer_lab.study.sample import Sample, draw_sample


def run(corpora: Path) -> None:
    bench, articles = Workbench(language_model=False), read_articles(corpora, "train")
    pairs = [Pair(article.name, article.advanced, article.elementary) for article in articles]
    aligned = [pair.aligned(bench.parser, bench.vectors) for pair in pairs]
    _print_agreement(articles, aligned)
    _study(_samples(corpora, aligned, bench), paths.bundle() / "docs" / "images")


def run_on_pairs(corpora: Path, pairs: Path) -> None:
    bench = Workbench(language_model=False)
    aligned = [pair.aligned(bench.parser, bench.vectors) for pair in read_pairs(pairs)]
    _study(_samples(corpora, aligned, bench), workspace("paper"))


def _samples(corpora: Path, aligned: Sequence[Sequence[Aligned]], bench: Workbench) -> dict[str, Sample]:
    """The same words under the shipped norms, and then under the paper's."""
    sample = draw_sample(aligned, bench)
    if not has_research_norms(corpora):
        print(f"The MRC and Bristol norms are not in {corpora.parent / 'norms'}, so only Glasgow's are used.")
        return {"Glasgow's norms": sample}
    # The paper takes only these two from the MRC database.
    research = ResearchNorms(corpora, bench.norms, ("imageability", "familiarity"))
    return {"Glasgow's norms": sample, "MRC and Bristol": sample.rated_by(research)}


def _study(samples: dict[str, Sample], images: Path) -> None:
    sample, *_ = samples.values()
    # Metaphors come first: they are fewer, so too few pairs are refused at once.
    on_metaphors = {name: cross_validate(each.metaphors()) for name, each in samples.items()}
    on_all = [cross_validate(each) for each in samples.values()]
    unweighted = [
        cross_validate(each, published.BY_PART_OF_SPEECH, balanced=False) for each in samples.values()
    ]
    metaphors, metaphor_runs = sample.metaphors(), list(on_metaphors.values())
    print(f"{len(sample.words):,} nouns and verbs, {sample.changed.mean():.0%} changed")
    for name, each in samples.items():
        unrated = np.isnan(each.features[:, each.columns.index("I")]).mean()
        print(f"{name} lack imageability for {unrated:.0%}")
    sections = {
        "Kinds of simplification (table 3)": tables.kinds_table(sample),
        "All words (figure 1)": tables.all_words_table(sample, on_all),
        "F1 for verbs and nouns (table 8)": tables.part_of_speech_table(sample, on_all),
        "The same without class weights": tables.part_of_speech_table(sample, unweighted),
        "Metaphors alone (table 9)": tables.metaphor_table(metaphors, metaphor_runs),
        "Recall for each kind (table 10)": tables.recall_table(metaphors, metaphor_runs),
    }
    print(f"Cells give {' / '.join(samples)} (the paper).")
    for title, table in sections.items():
        print(f"\n### {title}\n\n{table}")
    plot_all_words(sample, on_all[0], images / "study-all-words.png")
    plot_metaphors(metaphors, on_metaphors, images / "study-metaphors.png")
    print(f"\nThe plots are in {images}")


def _print_agreement(articles: Sequence[Article], aligned: Sequence[Sequence[Aligned]]) -> None:
    agreed = []
    for article, words in zip(articles, aligned, strict=True):
        derived = {word.token.start: word.changed for word in words}
        agreed += [
            derived[label.start] == label.changed for label in article.labels if label.start in derived
        ]
    print(f"The aligner agrees with the fixed labels on {np.mean(agreed):.1%} of {len(agreed):,} words")
