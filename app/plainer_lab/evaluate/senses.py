"""How often the meaning shown is the right one, is in plain words, and has the right level."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.stats import pearsonr

from plainer import Engine
from plainer.lexicon.dictionary import Dictionary
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.sense_tagged import Keys, read_senseval
from plainer_lab.reading import glosses
from plainer_lab.report import print_table
from plainer_lab.sources import read_source

SCHOOL_AGE = 5
"""A child in US grade 4 is nine when the year starts."""
_SAME_MEANING = 0.55
"""The least cosine between a tested meaning and a definition."""


def run(corpora: Path) -> None:
    engine = Engine.load(language_model=False)
    tests = {
        "Senseval-2 and 3": ["senseval2", "senseval3"],
        "SemEval-2007, which chose the settings": ["semeval2007"],
    }
    rows = [(name, accuracy(engine, read_senseval(corpora, sets))) for name, sets in tests.items()]
    articles = [article.advanced for article in read_articles(corpora, "test")]
    rows.append(
        ("OneStopEnglish's test: a2 marks with a plain definition", plainly_defined(engine, articles))
    )
    print_table("Senses", ("Measure", "Share"), rows)
    header = ("Meanings", "Count", "Pearson", "The word's own age", "Mean gap in years", "Within two years")
    print_table("Ages against Brysbaert & Biemiller's tested grades", header, _ages(engine))


def accuracy(engine: Engine, sentences: Sequence[Annotated[Keys]]) -> float:
    """From running text, with no lemma or part of speech given. No answer is a miss."""
    right = [
        any(meaning.wordnet in keys for meaning in engine.meanings(sentence.text, *span)[:1])
        for sentence in sentences
        for span, keys in sentence.values.items()
    ]
    return float(np.mean(right))


def plainly_defined(engine: Engine, articles: Sequence[str]) -> float:
    plain = [
        any(meaning.plain for meaning in engine.meanings(text, mark.start, mark.end)[:1])
        for text in articles
        for mark in engine.analyze(text, "a2").marks
    ]
    return float(np.mean(plain))


def _ages(engine: Engine) -> list[tuple[str | float, ...]]:
    """Nothing learned from these grades. A tested meaning goes with the nearest definition."""
    dictionary, norms = Dictionary.load(), engine._workbench.norms
    tested = [
        (row["WORD"], row["MEANING"], float(row["AoAtestbased"]))
        for row in csv.DictReader(io.StringIO(read_source("lftk", "AoA_ratings_bry.csv")))
        if dictionary.entries(row["WORD"])
    ][::4]
    entries = list(dict.fromkeys(entry for word, _, _ in tested for entry in dictionary.entries(word)))
    defined = dict(
        zip(entries, glosses.encode("definitions", [each.definition for each in entries]), strict=True)
    )
    pairs = []
    for (word, _, grade), vector in zip(
        tested, glosses.encode("tested", [each[1] for each in tested]), strict=True
    ):
        entry = max(dictionary.entries(word), key=lambda each: defined[each] @ vector)
        if defined[entry] @ vector >= _SAME_MEANING:
            pairs.append(
                (entry.age, norms.of(word).age, grade + SCHOOL_AGE, len(dictionary.entries(word)) > 1)
            )
    table = np.array(pairs)
    rows: list[tuple[str | float, ...]] = []
    for name, (ours, of_word, theirs, _) in (
        ("All", table.T),
        ("Of words with several", table[table[:, 3] > 0].T),
    ):
        agreement = (float(pearsonr(ages, theirs)[0]) for ages in (ours, of_word))
        rows.append((name, len(ours), *agreement, (ours - theirs).mean(), (abs(ours - theirs) <= 2).mean()))
    return rows
