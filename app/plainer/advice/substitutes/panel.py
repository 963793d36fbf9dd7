"""Plainer's SimpLex: the paper's three rankers and five more, combined by a pairwise SVM."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from plainer.advice.substitutes.candidates import Pool
from plainer.advice.substitutes.evidence import Columns, as_matrix
from plainer.advice.substitutes.ranks import ranks
from plainer.advice.substitutes.sense_ties import TIES
from plainer.advice.substitutes.simplex import Ranker
from plainer.advice.substitutes.simplicity import SimplicityRanker
from plainer.errors import reading_bundled
from plainer.language.slot import Slot
from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.networks.ensemble import Network
from plainer.networks.odds import log_softmax, logit, sigmoid
from plainer.networks.trees import Trees

SHORTLIST = 16
LINEAR = {
    "sense": (*TIES, "sense_share", "sense_likeness"),
    "grammar": ("is_framed", "allowed", "seen", "gains_preposition", "other_pos", "left", "right", "triples"),
}
"""The rankers that weigh a few columns each."""
LEARNED = ("fit", "meaning", *LINEAR, SimplicityRanker.name)
"""These pass on their scores. The paper's pass on reciprocal ranks, as they do there."""
SIGNS = (
    "bias",
    "score",
    "share",
    "meaning",
    "agreement",
    "offered",
    "firm",
    "foremost",
    "sense_share",
    "has_offers",
    "in_sense",
    "sureness",
    "metaphor",
    "is_noun",
    "is_verb",
    "is_framed",
    "left_gain",
    "right_gain",
    "is_neighbour",
    "safe",
    "in_a_compound",
    "is_phrase",
    "cefr_gain",
)
"""What the chance of being right is worked out from."""
_DOUBT = 3
"""Log-odds for each unit of the SVM's score."""


class Ballot(NamedTuple):
    """The rankers' views of the likeliest candidates."""

    rows: IntArray
    """Their places in the pool."""
    scores: dict[str, FloatArray]


@dataclass(frozen=True, slots=True)
class Panel:
    """The weights for one set of models: bundled only, or with the masked model."""

    fit: Network
    meaning: Trees
    chance_trees: Trees
    meaning_columns: Sequence[str]
    linear: Mapping[str, Sequence[float]]
    weights: Mapping[str, float]
    calibration: Mapping[str, float]
    chance_columns: Sequence[str]
    confident: float
    """Nine in ten held-out first suggestions with this fit or more were right."""

    @classmethod
    def load(cls, folder: Path, name: str) -> Self:
        fit, meaning = Network.load(folder / f"fit-{name}.npz"), Trees(folder / "meaning.onnx")
        chance_trees = Trees(folder / f"chance-{name}.onnx")
        with reading_bundled(folder / f"{name}.json") as path:
            stored = json.loads(path.read_text(encoding="utf-8"))
            keys = "meaning", "linear", "rankers", "calibration", "columns", "confident"
            return cls(fit, meaning, chance_trees, *(stored[key] for key in keys))

    def poll(self, pool: Pool, columns: Columns, others: Sequence[Ranker]) -> Ballot:
        meaning = self.meaning.predict(as_matrix(columns, self.meaning_columns))
        return poll(
            pool, {"fit": self.fit.predict(columns), "meaning": meaning}, columns, self.linear, others
        )

    def chances(self, ballot: Ballot, score: FloatArray, columns: Columns) -> FloatArray:
        """The mean, in log-odds, of a line through the signs and of trees that see every column too."""
        found = signs(ballot, score, columns)
        by_trees = self.chance_trees.predict(all_signs(found, ballot, columns, self.chance_columns))
        return sigmoid((found @ [self.calibration[name] for name in SIGNS] + by_trees) / 2)


def poll(
    pool: Pool,
    first: Columns,
    columns: Columns,
    linear: Mapping[str, Sequence[float]],
    others: Sequence[Ranker],
) -> Ballot:
    """`first` holds the scores of the fit and meaning rankers, which choose the shortlist."""
    rows = np.argsort(-first["fit"] - first["meaning"] - columns["offered"], kind="stable")[:SHORTLIST]
    learned = first | {name: as_matrix(columns, names) @ linear[name] for name, names in LINEAR.items()}
    candidates = [pool.candidates[row] for row in rows]
    words = [
        each.lemma if each.form.count(" ") <= each.lemma.count(" ") else each.form for each in candidates
    ]
    return Ballot(
        rows, {name: scores[rows] for name, scores in learned.items()} | ask(others, pool.target.slot, words)
    )


def ask(rankers: Sequence[Ranker], slot: Slot, words: Sequence[str]) -> dict[str, FloatArray]:
    return {ranker.name: ranker.score(slot, words) for ranker in rankers}


def inputs(scores: Mapping[str, FloatArray]) -> FloatArray:
    """What the SVM sees: a row for each candidate, and a column for each ranker."""
    return np.column_stack([score if name in LEARNED else 1 / ranks(score) for name, score in scores.items()])


def combine(scores: Mapping[str, FloatArray], weights: Mapping[str, float]) -> FloatArray:
    return np.asarray(inputs(scores) @ [weights[name] for name in scores])


def behind_the_favourite(fits: FloatArray, score: FloatArray) -> FloatArray:
    """To pass SimpLex's favourite, a candidate must fit clearly better."""
    doubted = sigmoid(logit(fits) + _DOUBT * (score - score.max()))
    return np.asarray(np.maximum(doubted, np.minimum(fits, 0.99 * fits[score.argmax()])))


def signs(ballot: Ballot, score: FloatArray, columns: Columns) -> FloatArray:
    known = {"bias": np.ones(len(score)), "score": score, "share": log_softmax(score), **ballot.scores}
    return np.column_stack([known[name] if name in known else columns[name][ballot.rows] for name in SIGNS])


def all_signs(found: FloatArray, ballot: Ballot, columns: Columns, names: Sequence[str]) -> FloatArray:
    return np.column_stack([found, as_matrix(columns, names)[ballot.rows]])
