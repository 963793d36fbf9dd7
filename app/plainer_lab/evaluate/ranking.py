"""SemEval-2012 kappa for both methods, and Jauhar & Specia's table of single rankers."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from plainer import Engine
from plainer.advice.substitutes.simplex import SimpLex
from plainer.language.slot import Slot
from plainer.language.syllables import count_syllables
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import TOKENS, Ngrams
from plainer.workbench import Workbench
from plainer_lab.corpora.research_norms import ResearchNorms
from plainer_lab.corpora.semeval import Context, read_contexts
from plainer_lab.kappa import kappa, randomisation_test
from plainer_lab.report import print_table
from plainer_lab.train.published_simplex import tune

Scorer = Callable[[Slot, Sequence[str]], FloatArray]

PUBLISHED = {
    "frequency": (".398", ".471"),
    "word length": (".176", ".236"),
    "syllables": (".118", ".163"),
    "psycholinguistic": (".388", ".432"),
    "n-grams": (".397", ".460"),
    "bag of words": (".395", ".460"),
    "mutual information": (".340", ".404"),
    "nearness to the sentence": (".089", ".054"),
    "SimpLex": ("–", ".496"),
}
"""Table 1 of the paper, trial and test. Its last single ranker used latent semantic analysis."""


def run(corpora: Path) -> None:
    trial, test = read_contexts(corpora, "trial"), read_contexts(corpora, "test")
    _print_single_rankers(corpora, trial, test)
    gold = [context.ranks for context in test]
    published, plainer = (
        engine_ranks(Engine.load(method=method, language_model=False), test)
        for method in ("published", "plainer")
    )
    print_table(
        "SemEval-2012 test through Engine.rank, bundled models",
        ("Method", "Kappa", "p against published"),
        [
            ("published", kappa(published, gold), "–"),
            ("plainer", kappa(plainer, gold), randomisation_test(plainer, published, gold)),
        ],
    )


def engine_kappa(engine: Engine, contexts: Sequence[Context]) -> float:
    return kappa(engine_ranks(engine, contexts), [context.ranks for context in contexts])


def engine_ranks(engine: Engine, contexts: Sequence[Context]) -> list[FloatArray]:
    system: list[FloatArray] = []
    for context in contexts:
        ranked = engine.rank(context.text, context.start, context.end, list(context.candidates))
        system.append(np.array([ranked.index(candidate) for candidate in context.candidates], dtype=float))
    return system


def _print_single_rankers(corpora: Path, trial: Sequence[Context], test: Sequence[Context]) -> None:
    bench = Workbench(language_model=False)
    shipped, research_norms = SimpLex.load(bench.norms), ResearchNorms(corpora, bench.norms)
    research = SimpLex(
        research_norms, shipped.ngrams, *tune(trial, bench.parser, research_norms, shipped.ngrams)
    )
    scorers: dict[str, Scorer] = {
        **_simple_scorers(shipped.ngrams, bench),
        **{ranker.name: ranker.score for ranker in shipped.rankers},
        "psycholinguistic, MRC and Bristol": research.rankers[-1].score,
        "SimpLex, MRC and Bristol": research.score,
        "SimpLex": shipped.score,
    }
    slots = [(bench.parser.slot(c.text, c.start, c.end), c.candidates) for c in (*trial, *test)]
    answers = {name: [-score(*slot) for slot in slots] for name, score in scorers.items()}
    trial_gold, gold = [context.ranks for context in trial], [context.ranks for context in test]
    combined = answers["SimpLex"][len(trial) :]
    rows = []
    for name, ranks in answers.items():
        on_trial, on_test = ranks[: len(trial)], ranks[len(trial) :]
        chance = "–" if name == "SimpLex" else randomisation_test(on_test, combined, gold)
        paper = PUBLISHED[name.split(",")[0]]
        rows.append((name, kappa(on_trial, trial_gold), kappa(on_test, gold), *paper, chance))
    header = ("Ranker", "Trial", "Test", "Paper: trial", "Paper: test", "p against SimpLex")
    print_table("SemEval-2012 kappa of single rankers (the paper's table 1)", header, rows)


def _simple_scorers(ngrams: Ngrams, bench: Workbench) -> dict[str, Scorer]:
    """The baseline, and the rankers that the paper tried and left out."""

    def mutual_information(slot: Slot, word: str) -> float:
        pairs = [(token.key, word) for token in slot.before[-1:]] + [
            (word, token.key) for token in slot.after[:1]
        ]
        ratios = [
            ngrams.frequency(f"{first} {second}")
            * TOKENS
            / (ngrams.frequency(first) * ngrams.frequency(second))
            for first, second in pairs
        ]
        return float(np.log(ratios or [1]).mean())

    def nearness(slot: Slot, word: str) -> float:
        context = [token.key for token in slot.before + slot.after if token.is_content]
        return float(bench.vectors.n_similarity(word.split(), context)) if context else 0

    def each(score: Callable[[Slot, str], float]) -> Scorer:
        return lambda slot, words: np.array([score(slot, word.lower()) for word in words], dtype=float)

    return {
        "frequency": each(lambda _, word: ngrams.frequency(word)),
        "word length": each(lambda _, word: -len(word)),
        "syllables": each(lambda _, word: -sum(map(count_syllables, word.split()))),
        "mutual information": each(mutual_information),
        "nearness to the sentence": each(nearness),
    }
