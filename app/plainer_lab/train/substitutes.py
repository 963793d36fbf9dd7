"""Trains the default method's rankers, their pairwise SVM and the calibration of `fit`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from plainer import paths
from plainer.advice.substitutes import panel
from plainer.advice.substitutes.evidence import as_matrix
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.simplex import Ranker, SimpLex
from plainer.advice.substitutes.suggester import FOLDER
from plainer.advice.substitutes.target import SURE
from plainer.errors import ModelError
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer.lexicon.precedents import Precedents
from plainer.networks.download import model_status
from plainer.networks.ensemble import Network
from plainer.workbench import Workbench
from plainer_lab.pairwise import fit_pairwise
from plainer_lab.report import print_table
from plainer_lab.substitutes import examples as gathering
from plainer_lab.substitutes.examples import PURPOSE, Example
from plainer_lab.substitutes.learners import Sheet, fit_network, fit_trees
from plainer_lab.substitutes.passes import RememberingModel
from plainer_lab.substitutes.simplest import train_simplicity
from plainer_lab.trees import save_trees
from plainer_lab.weights import save_json

MEMBERS, EPOCHS, ROUNDS = 4, 6, 200
FIRST_OF_CONTEXT = "left"
THOROUGH = ("lexmturk", "swords")
"""Only these list nearly every right substitute, so only they can show that one is wrong."""
JUDGED = "judged"
CONFIDENT = 0.9
LEAST_CONFIDENT = 0.86
"""Running text is harder than those corpora. In a blind review, nine in ten were right from this fit."""
SIMPLIFYING_COUNTS = 3
"""Slots that people were asked to simplify count this often for the SVM, since the others outnumber them."""


class Judged(NamedTuple):
    example: Example
    ballot: panel.Ballot

    @property
    def votes(self) -> FloatArray:
        return self.example.votes[self.ballot.rows]

    def column(self, name: str) -> FloatArray:
        return self.example.columns[name][self.ballot.rows]

    @property
    def corpus(self) -> str:
        return self.example.case.item.corpus

    @property
    def right(self) -> BoolArray:
        """One vote in LexMTurk's fifty is too few to trust."""
        return self.votes > (self.corpus == "lexmturk")


def run(corpora: Path) -> None:
    status = model_status()
    if not status.installed:
        raise ModelError("Training needs the masked model. Run `plainer model download`.")
    bench = Workbench()
    paper = SimpLex.load(bench.norms)
    lexicons = Lexicons.load(bench.norms, paper.ngrams, bench.wordnet, Precedents.of({}))
    rankers = train_simplicity(corpora, bench.parser, lexicons, paper)
    cases = gathering.read_cases(corpora, bench.parser, lexicons)
    gathering.count_precedents(cases).save(paths.model(FOLDER) / "precedents.npz")
    chosen = [case for case in cases if gathering.is_worth_learning(case, lexicons)]
    train(list(gathering.make_examples(cases, chosen, lexicons, RememberingModel(status.folder))), rankers)


def train(examples: Sequence[Example], rankers: Sequence[Ranker]) -> None:
    """The SVM and calibration learn from each half of the guessed slots, as scored without that half."""
    folder = paths.model(FOLDER)
    bundled = [_without_guesses(example) for example in examples if not example.is_guess.all()]
    guessed = [example for example in examples if "paired" in example.columns]
    names = list(min(examples, key=lambda example: len(example.columns)).columns)
    meaning = names[: names.index(FIRST_OF_CONTEXT)]
    judged: dict[str, list[Judged]] = {"bundled": [], "masked": []}
    linear = {name: _fit_linear(bundled, columns) for name, columns in panel.LINEAR.items()}
    for half in (0, 1, None):
        trees = fit_trees(_sheets(bundled, meaning, half), ROUNDS)
        network = fit_network(_sheets(bundled, names, half), names, MEMBERS, EPOCHS)
        wider = list(guessed[0].columns)
        networks = {
            "bundled": network,
            "masked": fit_network(_sheets(guessed, wider, half), wider, MEMBERS, EPOCHS, network),
        }
        for name, listed in (("bundled", bundled), ("masked", guessed)):
            held = [each for each in listed if _half(each) == half]
            judged[name] += _judge(held, networks[name], trees, meaning, linear, rankers)
    save_trees(trees, folder / "meaning.onnx")
    for name, network in networks.items():
        network.save(folder / f"fit-{name}.npz")
        _weigh(name, judged[name], meaning, linear)


def _fit_linear(examples: Sequence[Example], names: Sequence[str]) -> list[float]:
    """Every sense's substitutes are among the candidates, so those of the wrong senses are its negatives."""
    chosen = [each for each in examples if "paired" in each.columns and each.votes.any()]
    rows = [
        np.argsort(-each.columns["listed"] - each.columns["meaning"])[: panel.SHORTLIST] for each in chosen
    ]
    features = [as_matrix(each.columns, names)[kept] for each, kept in zip(chosen, rows, strict=True)]
    orders = [-np.sign(each.votes[kept]) for each, kept in zip(chosen, rows, strict=True)]
    return list(fit_pairwise(features, orders).tolist())


def _sheets(examples: Sequence[Example], names: Sequence[str], without: int | None) -> list[Sheet]:
    return [
        Sheet(example.case.item.corpus, as_matrix(example.columns, names), example.votes)
        for example in examples
        if without is None or _half(example) != without
    ]


def _half(example: Example) -> int:
    """-1 for a slot that is never held out."""
    return example.case.fold % 2 if "paired" in example.columns else -1


def _judge(
    held: Sequence[Example],
    network: Network,
    trees: HistGradientBoostingClassifier,
    meaning: Sequence[str],
    linear: Mapping[str, Sequence[float]],
    rankers: Sequence[Ranker],
) -> list[Judged]:
    if not held:
        return []
    scores = trees.decision_function(np.concatenate([as_matrix(each.columns, meaning) for each in held]))
    parts = np.split(scores, np.cumsum([len(each.votes) for each in held])[:-1])
    return [
        Judged(
            each,
            panel.poll(
                each.pool,
                {"fit": network.predict(each.columns), "meaning": part},
                each.columns,
                linear,
                rankers,
            ),
        )
        for each, part in zip(held, parts, strict=True)
    ]


def _weigh(
    name: str, judged: Sequence[Judged], meaning: Sequence[str], linear: Mapping[str, Sequence[float]]
) -> None:
    simplifying = [each for each in judged if PURPOSE[each.corpus] == "simplifying"]
    taught = [*judged, *simplifying * (SIMPLIFYING_COUNTS - 1)]
    weights = fit_pairwise(
        [panel.inputs(each.ballot.scores) for each in taught], [-each.votes for each in taught]
    )
    rankers = dict(zip(judged[0].ballot.scores, weights.tolist(), strict=True))
    signs = [
        panel.signs(each.ballot, panel.combine(each.ballot.scores, rankers), each.example.columns)
        for each in judged
    ]
    coefficients = _calibrate(signs, judged)
    firsts, firm_firsts = defaultdict(list), defaultdict(list)
    for rows, each in zip(signs, judged, strict=True):
        chances = expit(rows @ coefficients)
        first = chances.max(), each.right[chances.argmax()]
        firsts[each.corpus].append(first)
        if each.column("firm")[chances.argmax()] >= SURE and each.example.case.target.is_sure:
            firm_firsts[each.corpus].append(first)
    confident = max(
        LEAST_CONFIDENT, *(confident_from(*np.transpose(firm_firsts[corpus])) for corpus in THOROUGH)
    )
    calibration = dict(zip(panel.SIGNS, coefficients.tolist(), strict=True))
    save_json(
        f"{FOLDER}/{name}.json",
        rankers=rankers,
        calibration=calibration,
        confident=confident,
        meaning=meaning,
        linear=linear,
    )
    table = []
    for corpus, pairs in sorted(firsts.items()):
        fits, right = np.transpose(pairs)
        sure = [is_right for fit, is_right in firm_firsts[corpus] if fit >= confident]
        table.append(
            (corpus, len(fits), right.mean(), fits.mean(), len(sure) / len(fits), np.mean(sure or [0]))
        )
    header = ("Corpus", "Slots", "First is right", "Its mean fit", "Confident", "Of those, right")
    print_table(f"Held out, {name}; confident from {confident:.3f}", header, table)


def _calibrate(signs: Sequence[FloatArray], judged: Sequence[Judged]) -> FloatArray:
    """The model-labelled marks were judged more strictly, so they have a bias. Half of it is kept."""
    rows, right = [], []
    for found, each in zip(signs, judged, strict=True):
        if each.corpus in (*THOROUGH, JUDGED):
            lemmas = (each.example.pool.candidates[row].lemma for row in each.ballot.rows)
            known = np.array([each.corpus != JUDGED or lemma in each.example.case.lemmas for lemma in lemmas])
            rows.append(np.column_stack([found, np.full(len(found), each.corpus == JUDGED)])[known])
            right.append(each.right[known])
    model = LogisticRegression(fit_intercept=False, max_iter=2000).fit(
        np.concatenate(rows), np.concatenate(right)
    )
    *coefficients, strictness = model.coef_[0]
    coefficients[panel.SIGNS.index("bias")] += strictness / 2
    return np.array(coefficients)


def confident_from(fits: FloatArray, right: FloatArray) -> float:
    """The lowest fit from which nine in ten are right."""
    order = np.argsort(-fits)
    precision = np.cumsum(right[order]) / np.arange(1, len(order) + 1)
    return float(fits[order][precision >= CONFIDENT].min(initial=1))


def _without_guesses(example: Example) -> Example:
    kept = ~example.is_guess
    candidates = tuple(candidate for candidate in example.pool.candidates if not candidate.is_guess)
    columns = {name: values[kept] for name, values in example.columns.items()}
    pool = replace(example.pool, candidates=candidates)
    return Example(example.case, pool, columns, example.votes[kept], example.is_guess[kept])
