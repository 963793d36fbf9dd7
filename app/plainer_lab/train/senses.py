"""Weighs the evidence for a word's senses: a softmax over them, fitted to labelled words."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from plainer.advice.marks.sense_evidence import Evidence, SenseEvidence
from plainer.advice.marks.sense_support import offered_support
from plainer.advice.marks.senses import WEIGHTS_FILE
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer.workbench import Workbench
from plainer_lab.corpora.sense_labels import coinco_senses, marked_senses, munch_senses, offered
from plainer_lab.weights import save_json

PENALTY = 0.1
MARK_WEIGHT = 5
"""Labelled marks are few, but labels derived from substitutes lean to the senses that have many synonyms."""


def run(corpora: Path) -> None:
    bench = Workbench(language_model=False)
    evidence = SenseEvidence(bench.wordnet, bench.vectors)
    items = [*coinco_senses(corpora, "train", bench), *munch_senses(corpora, "train", bench)]
    marks = [item for item in marked_senses(corpora, "train", bench) if item.right.any()]
    items += marks * MARK_WEIGHT
    weights = fit([evidence.of(item.slot, item.senses) for item in items], [item.right for item in items])
    named = dict(zip(Evidence._fields, weights.round(3).tolist(), strict=True))
    # Only the marks can weigh Plainer's substitutes: the suggester has learned the other corpora's answers.
    pairs = [
        np.c_[
            evidence.of(slot, senses) @ weights, offered_support(bench.wordnet, senses, offered(slot, bench))
        ]
        for slot, senses, _ in marks
    ]
    of_evidence, of_offered = fit(pairs, [item.right for item in marks])
    offered_weight = round(float(of_offered / of_evidence), 3)
    save_json(WEIGHTS_FILE, evidence=named, offered=offered_weight)
    print(named, offered_weight)


def fit(evidence: Sequence[FloatArray], right: Sequence[BoolArray]) -> FloatArray:
    """Maximise the chance given to each word's right senses together."""
    rows, is_right = np.concatenate(evidence), np.concatenate(right)
    word = np.repeat(np.arange(len(right)), [len(senses) for senses in right])

    def loss(weights: FloatArray) -> tuple[float, FloatArray]:
        odds = np.exp(rows @ weights)
        of_all, of_right = np.bincount(word, odds), np.bincount(word, odds * is_right)
        gradient = (odds / of_all[word] - odds * is_right / of_right[word]) @ rows
        return np.log(of_all / of_right).sum() + PENALTY * weights @ weights, gradient + 2 * PENALTY * weights

    return np.asarray(minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x)
