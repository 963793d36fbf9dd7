"""SemEval-2012's measure of agreement between rankings, and the paper's test of significance."""

from collections.abc import Sequence

import numpy as np

from plainer.lexicon.arrays import FloatArray


def kappa(system: Sequence[FloatArray], gold: Sequence[FloatArray]) -> float:
    """Each has an array per context, in which lower is simpler and equal values are ties."""
    return float(_from_totals(_tallies(system, gold).sum(axis=0)))


def randomisation_test(
    first: Sequence[FloatArray], second: Sequence[FloatArray], gold: Sequence[FloatArray], rounds: int = 1000
) -> float:
    """How often swapping two systems' answers at random leaves their kappas as far apart as they are."""
    ones, others = _tallies(first, gold), _tallies(second, gold)
    one, other = ones.sum(axis=0), others.sum(axis=0)
    moved = np.random.default_rng(0).integers(2, size=(rounds, len(gold))) @ (others - ones)
    gaps = np.abs(_from_totals(one + moved) - _from_totals(other - moved))
    return float((np.sum(gaps >= abs(_from_totals(one) - _from_totals(other))) + 1) / (rounds + 1))


def pair_orders(ranks: FloatArray) -> FloatArray:
    """-1, 0 or 1 for each pair of candidates."""
    return np.asarray(np.sign(np.subtract.outer(ranks, ranks))[np.triu_indices(len(ranks), 1)])


def _tallies(system: Sequence[FloatArray], gold: Sequence[FloatArray]) -> FloatArray:
    """For each context: its pairs, those agreed on, and the ties on both sides."""
    orders = zip(map(pair_orders, system), map(pair_orders, gold), strict=True)
    rows = [
        (len(ours), np.sum(ours == theirs), np.sum(ours == 0) + np.sum(theirs == 0))
        for ours, theirs in orders
    ]
    return np.array(rows, dtype=float)


def _from_totals(totals: FloatArray) -> FloatArray:
    pairs, agreed, ties = totals.T
    tie_rate = ties / (2 * pairs)
    chance = tie_rate**2 + (1 - tie_rate) ** 2 / 2
    return np.asarray((agreed / pairs - chance) / (1 - chance))
