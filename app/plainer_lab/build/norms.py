"""The table of word norms: where each word's ratings are, and estimates for those that nobody gave."""

import csv
import io
import re
from pathlib import Path

import lemminflect
import numpy as np
import wordfreq

from plainer import paths
from plainer.article.readers import CEFR_LEVELS
from plainer.lexicon.arrays import FloatArray, IntArray, pack_words
from plainer.lexicon.norms import RATINGS, WordNorms
from plainer.lexicon.rated_sets import load_column, subtlex_zipf
from plainer_lab.build.rated_sets import rated_rows
from plainer_lab.norm_estimates import Estimator
from plainer_lab.sources import read_source

Ratings = dict[str, float]

FREQUENT_WORDS = 130_000


def run(corpora: Path) -> None:
    ratings = {name: _read_ratings(name) for name in RATINGS} | _read_targets(corpora)
    frequent = wordfreq.top_n_list("en", FREQUENT_WORDS)
    listed = {
        word for word in (*frequent, *ratings["age"], *ratings["subtlex"]) if re.fullmatch("[a-z]+", word)
    }
    words = sorted(
        listed | {form for word in ratings["age"] for form in _inflections(word) if form.isalpha()}
    )
    relatives = relatives_of(words)

    def column(name: str, *, inherit: bool = True) -> FloatArray:
        rated = ratings[name]
        forms = relatives if inherit else [[word] for word in words]
        return np.array([next((rated[form] for form in group if form in rated), np.nan) for group in forms])

    columns = {name: column(name) for name in RATINGS}
    per_million = np.nan_to_num(columns["subtlex"])
    filled = {
        "zipf": np.array([_zipf(word) for word in words]),
        "family_zipf": np.array(
            [
                max(_zipf(form) for near in group for form in (near, *_inflections(near)))
                for group in relatives
            ]
        ),
        "subtlex": subtlex_zipf(per_million),
        "age_is_estimate": np.isnan(columns["age"]).astype(float),
    }
    estimator = Estimator(words, [filled[name] for name in ("zipf", "family_zipf", "subtlex")])
    print("| Norm | Rated words | Held-out Pearson |\n|---|---|---|")
    for name in ("age", "prevalence", "concreteness", "imageability", "familiarity", "difficulty", "cefr"):
        own = column(name, inherit=False)
        estimates, correlation = estimator.estimate(own)
        print(f"| {name} | {np.isfinite(own).sum():,} | {correlation:.3f} |", flush=True)
        filled[name] = (
            np.where(np.isnan(columns[name]), estimates, columns[name]) if name in RATINGS else estimates
        )
        estimator.add_evidence(filled[name])
    table = np.column_stack([filled[name] for name in WordNorms._fields])
    # A word outside the table is taken to be like the rarest unrated words inside it.
    unrated = (filled["age_is_estimate"] == 1) & (per_million == 0)
    unlisted = np.median(
        table[unrated & (filled["zipf"] <= np.quantile(filled["zipf"][unrated], 0.1))], axis=0
    )
    write(words, relatives, table, unlisted)


def write(words: list[str], relatives: list[list[str]], table: FloatArray, unlisted: FloatArray) -> None:
    """A rating stays in its own set: the table is blank there, and says in which row to find it."""
    rows = {f"{name}_rows": _rows(name, relatives) for name in RATINGS}
    estimates = np.asfortranarray(table.round(2).astype(np.float16))
    for name in RATINGS:
        estimates[rows[f"{name}_rows"] >= 0, WordNorms._fields.index(name)] = np.nan
    # Neighbouring words are mostly in neighbouring rows, so the steps between them pack small.
    steps = {name: np.diff(each, prepend=0).astype(np.int32) for name, each in rows.items()}
    np.savez_compressed(
        paths.resource("norms.npz"),
        allow_pickle=False,
        words=pack_words(words),
        estimates=estimates,
        unlisted=unlisted,
        **steps,
    )


def relatives_of(words: list[str]) -> list[list[str]]:
    spelling = read_source("breame", "spelling_constants.py").split("BRITISH_ENGLISH_SPELLINGS")[1]
    american = dict(re.findall(r'"([a-z]+)": "([a-z]+)"', spelling.split("}")[0]))
    return [_relatives(word, american) for word in words]


def _rows(name: str, relatives: list[list[str]]) -> IntArray:
    rows = rated_rows(name)
    return np.array([next((rows[form] for form in group if form in rows), -1) for group in relatives])


def _zipf(word: str) -> float:
    return float(np.log10(wordfreq.get_frequency_dict("en").get(word, 1e-8)) + 9)


def _inflections(lemma: str) -> list[str]:
    return [form for forms in lemminflect.getAllInflections(lemma).values() for form in forms]


def _relatives(word: str, american: dict[str, str]) -> list[str]:
    """The forms whose rating a word may take: itself, its US spelling, then their lemmas, commonest first."""
    spellings = [word, american.get(word, word)]
    lemmas = {
        lemma for form in spellings for found in lemminflect.getAllLemmas(form).values() for lemma in found
    }
    lemmas |= {american.get(lemma, lemma) for lemma in lemmas}
    if not lemmas and word.endswith("s"):
        lemmas = {word[:-1]}
    return list(dict.fromkeys(spellings + sorted(sorted(lemmas), key=_zipf, reverse=True)))


def _read_ratings(name: str) -> Ratings:
    values = load_column(name)
    return {word: float(values[row]) for word, row in rated_rows(name).items()}


def _read_targets(corpora: Path) -> dict[str, Ratings]:
    """Ratings that train an estimate and do not ship themselves."""
    cefr: Ratings = {}
    for name in ("cefrj-1.5.csv", "octanove-c1c2.csv"):
        for row in csv.DictReader(
            io.StringIO((corpora.parent / "norms" / name).read_text(encoding="utf-8-sig"))
        ):
            for word in row["headword"].split("/"):
                cefr[word] = min(cefr.get(word, 6), CEFR_LEVELS.index(row["CEFR"]) + 1)
    lines = (corpora / "word_complexity_lexicon" / "lexicon.tsv").read_text(encoding="utf-8").splitlines()
    return {
        "cefr": cefr,
        "difficulty": {word: float(value) for word, value in (line.split("\t") for line in lines)},
    }
