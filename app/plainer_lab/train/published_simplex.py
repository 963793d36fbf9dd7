"""Tunes SimpLex on SemEval-2012's trial set (Jauhar & Specia 2012, sections 4.3 and 4.4)."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import GroupKFold

from plainer.advice.substitutes.psycholinguistic import FEATURES, PsycholinguisticRanker, weighted_mean
from plainer.advice.substitutes.simplex import WEIGHTS_FILE, paper_rankers, reciprocal_ranks
from plainer.language.parser import Parser
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.ngrams import Ngrams
from plainer.lexicon.norms import Norms
from plainer.lexicon.ratings import Ratings, RatingsOrEstimates
from plainer.lexicon.wordnet import WordNet
from plainer_lab.corpora.semeval import Context, read_contexts
from plainer_lab.kappa import kappa, pair_orders
from plainer_lab.pairwise import fit_pairwise
from plainer_lab.weights import save_json

TRIES = 20_000
COSTS = np.logspace(-3, 2, 21)
BEST_RUNS = 10
"""The paper averages the parameters of its ten best runs, so as not to fit 300 contexts too closely."""


class Tuned(NamedTuple):
    norm_weights: list[float]
    ranker_weights: list[float]


def run(corpora: Path) -> None:
    norms, ngrams = Norms.load(), Ngrams.load()
    tuned = tune(
        read_contexts(corpora, "trial"), Parser.load(norms, WordNet.load()), RatingsOrEstimates(norms), ngrams
    )
    names = [ranker.name for ranker in paper_rankers(norms, ngrams, tuned.norm_weights)]
    save_json(
        WEIGHTS_FILE,
        norms=dict(zip(FEATURES, tuned.norm_weights, strict=True)),
        rankers=dict(zip(names, tuned.ranker_weights, strict=True)),
    )
    print(tuned)


def tune(trial: Sequence[Context], parser: Parser, ratings: Ratings, ngrams: Ngrams) -> Tuned:
    norm_weights = _tune_norms(trial, PsycholinguisticRanker(ratings, ngrams, ())).round(3).tolist()
    rankers = paper_rankers(ratings, ngrams, norm_weights)
    votes = [reciprocal_ranks(rankers, parser.slot(c.text, c.start, c.end), c.candidates) for c in trial]
    best = sorted(COSTS, key=lambda cost: -_cross_validated(trial, votes, cost))[:BEST_RUNS]
    weights = fit_pairwise(votes, [context.ranks for context in trial], float(np.mean(best)))
    return Tuned(norm_weights, weights.round(3).tolist())


def _tune_norms(trial: Sequence[Context], ranker: PsycholinguisticRanker) -> FloatArray:
    """A random search from -1 to 1, the paper's range, for the weights that order most pairs rightly."""
    differences = []
    for context in trial:
        # The score is linear in the weights, so each feature's share of a pair's difference is enough.
        features = ranker.features(context.candidates)
        shares = np.column_stack([weighted_mean(features, unit) for unit in np.eye(len(FEATURES))])
        first, second = np.triu_indices(len(shares), 1)
        differences.append((shares[second] - shares[first]) * pair_orders(context.ranks)[:, None])
    pairs = np.concatenate(differences)
    tries = np.random.default_rng(0).uniform(-1, 1, (TRIES, len(FEATURES)))
    right = np.array([np.count_nonzero(pairs @ weights > 0) for weights in tries])
    return np.asarray(tries[np.argsort(-right, kind="stable")[:BEST_RUNS]].mean(axis=0))


def _cross_validated(trial: Sequence[Context], votes: Sequence[FloatArray], cost: float) -> float:
    system, gold = [], []
    for train, test in GroupKFold(5).split(votes, groups=[context.item for context in trial]):
        weights = fit_pairwise([votes[at] for at in train], [trial[at].ranks for at in train], cost)
        system += [-votes[at] @ weights for at in test]
        gold += [trial[at].ranks for at in test]
    return kappa(system, gold)
