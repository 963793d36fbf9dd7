"""Learns the chance that a substitute is right, and from what chance Plainer is confident."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from plainer.advice.substitutes import panel
from plainer.advice.substitutes.target import SURE
from plainer.lexicon.arrays import BoolArray, FloatArray
from plainer_lab.report import print_table
from plainer_lab.substitutes.examples import Example

THOROUGH = ("lexmturk", "swords")
"""These list nearly every right substitute, so they can show that one is wrong."""
JUDGED = "judged"
CONFIDENT = 0.9
"""The share of confident first substitutes that must be right, in each corpus that can tell."""
LEAST_CONFIDENT = 0.83
_SEEN_BY_TREES = 8
"""The rest of a shortlist is nearly all wrong, and would swamp the judged substitutes."""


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

    @property
    def known(self) -> BoolArray:
        """Whether anyone can say if each is right."""
        lemmas = (self.example.pool.candidates[row].lemma for row in self.ballot.rows)
        if self.corpus == JUDGED:
            return np.array([lemma in self.example.case.lemmas for lemma in lemmas])
        return np.full(len(self.ballot.rows), self.corpus in THOROUGH)


def calibrate(
    name: str, judged: Sequence[Judged], rankers: Mapping[str, float], columns: Sequence[str]
) -> tuple[dict[str, float], HistGradientBoostingClassifier, float]:
    """The line, the trees and the confident threshold, for which no slot is scored by its own trees."""
    scores = [panel.combine(each.ballot.scores, rankers) for each in judged]
    signs = [
        panel.signs(each.ballot, score, each.example.columns)
        for each, score in zip(judged, scores, strict=True)
    ]
    line = _fit_line(signs, judged)
    sheets = [
        (panel.all_signs(found, each.ballot, each.example.columns, columns), each)
        for found, each in zip(signs, judged, strict=True)
    ]
    halves = [
        _fit_trees([pair for pair in sheets if pair[1].example.case.fold % 2 != half]) for half in (0, 1)
    ]
    firsts, firm_firsts = defaultdict(list), defaultdict(list)
    for found, score, (rows, each) in zip(signs, scores, sheets, strict=True):
        log_odds = (found @ line + halves[each.example.case.fold % 2].decision_function(rows)) / 2
        chances = panel.behind_the_favourite(expit(log_odds), score)
        best = int(chances.argmax())
        if each.corpus != JUDGED or each.known[best]:
            firsts[each.corpus].append(first := (chances[best], each.right[best]))
            if each.column("firm")[best] >= SURE and each.example.case.target.is_sure:
                firm_firsts[each.corpus].append(first)
    bars = (confident_from(*np.transpose(firm_firsts[corpus])) for corpus in (*THOROUGH, JUDGED))
    confident = max(LEAST_CONFIDENT, *bars)
    table = []
    for corpus, pairs in sorted(firsts.items()):
        fits, right = np.transpose(pairs)
        sure = [is_right for fit, is_right in firm_firsts[corpus] if fit >= confident]
        table.append(
            (corpus, len(fits), right.mean(), fits.mean(), len(sure) / len(fits), np.mean(sure or [0]))
        )
    header = ("Corpus", "Slots", "First is right", "Its mean fit", "Confident", "Of those, right")
    print_table(f"Held out, {name}; confident from {confident:.3f}", header, table)
    return dict(zip(panel.SIGNS, line.tolist(), strict=True)), _fit_trees(sheets), confident


def _fit_line(signs: Sequence[FloatArray], judged: Sequence[Judged]) -> FloatArray:
    """The model-labelled marks were judged more strictly, so they have a bias. Half of it is kept."""
    rows = [
        np.column_stack([found, np.full(len(found), each.corpus == JUDGED)])[each.known]
        for found, each in zip(signs, judged, strict=True)
    ]
    right = np.concatenate([each.right[each.known] for each in judged])
    model = LogisticRegression(fit_intercept=False, max_iter=2000).fit(np.concatenate(rows), right)
    *coefficients, strictness = model.coef_[0]
    coefficients[panel.SIGNS.index("bias")] += strictness / 2
    return np.array(coefficients)


def _fit_trees(sheets: Sequence[tuple[FloatArray, Judged]]) -> HistGradientBoostingClassifier:
    rows, right = [], []
    for found, each in sheets:
        kept = np.flatnonzero(each.known)[:_SEEN_BY_TREES]
        rows.append(found[kept])
        right.append(each.right[kept])
    model = HistGradientBoostingClassifier(
        learning_rate=0.04,
        max_iter=200,
        max_leaf_nodes=10,
        min_samples_leaf=60,
        max_features=0.3,
        max_bins=63,
        early_stopping=False,
        random_state=0,
    )
    return model.fit(np.concatenate(rows), np.concatenate(right))


def confident_from(fits: FloatArray, right: FloatArray) -> float:
    """The lowest fit from which enough are right."""
    order = np.argsort(-fits)
    precision = np.cumsum(right[order]) / np.arange(1, len(order) + 1)
    return float(fits[order][precision >= CONFIDENT].min(initial=1))
