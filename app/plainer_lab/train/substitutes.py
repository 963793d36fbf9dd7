"""Trains the default method's rankers, their pairwise SVM and the calibration of `fit`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from plainer import paths
from plainer.advice.substitutes import panel
from plainer.advice.substitutes.evidence import as_matrix
from plainer.advice.substitutes.lexicons import Lexicons
from plainer.advice.substitutes.simplex import Ranker, SimpLex
from plainer.advice.substitutes.suggester import FOLDER
from plainer.errors import ModelError
from plainer.lexicon.precedents import Precedents
from plainer.networks.download import model_status
from plainer.networks.ensemble import Network
from plainer.workbench import Workbench
from plainer_lab.pairwise import fit_pairwise
from plainer_lab.substitutes import examples as gathering
from plainer_lab.substitutes.calibration import Judged, calibrate
from plainer_lab.substitutes.examples import PURPOSE, Example
from plainer_lab.substitutes.learners import Sheet, fit_network, fit_trees
from plainer_lab.substitutes.passes import RememberingModel
from plainer_lab.substitutes.simplest import train_simplicity
from plainer_lab.trees import save_trees
from plainer_lab.weights import save_json

MEMBERS, EPOCHS, ROUNDS = 4, 6, 200
FIRST_OF_CONTEXT = "left"
SIMPLIFYING_COUNTS = 3
"""Slots that people were asked to simplify count this often for the SVM, since the others outnumber them."""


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
        _weigh(name, judged[name], network.names, meaning, linear)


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
    name: str,
    judged: Sequence[Judged],
    columns: Sequence[str],
    meaning: Sequence[str],
    linear: Mapping[str, Sequence[float]],
) -> None:
    simplifying = [each for each in judged if PURPOSE[each.corpus] == "simplifying"]
    taught = [*judged, *simplifying * (SIMPLIFYING_COUNTS - 1)]
    weights = fit_pairwise(
        [panel.inputs(each.ballot.scores) for each in taught], [-each.votes for each in taught]
    )
    rankers = dict(zip(judged[0].ballot.scores, weights.tolist(), strict=True))
    calibration, trees, confident = calibrate(name, judged, rankers, columns)
    save_trees(trees, paths.model(FOLDER) / f"chance-{name}.onnx")
    save_json(
        f"{FOLDER}/{name}.json",
        rankers=rankers,
        calibration=calibration,
        confident=confident,
        columns=columns,
        meaning=meaning,
        linear=linear,
    )


def _without_guesses(example: Example) -> Example:
    kept = ~example.is_guess
    candidates = tuple(candidate for candidate in example.pool.candidates if not candidate.is_guess)
    columns = {name: values[kept] for name, values in example.columns.items()}
    pool = replace(example.pool, candidates=candidates)
    return Example(example.case, pool, columns, example.votes[kept], example.is_guess[kept])
