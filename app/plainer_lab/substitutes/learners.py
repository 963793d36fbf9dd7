"""Fits the two learned rankers of substitutes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from sklearn.ensemble import HistGradientBoostingClassifier

from plainer.lexicon.arrays import FloatArray
from plainer.networks.ensemble import MOST_DEVIATIONS, Network

WIDTH, SECOND_WIDTH = 96, 32
BATCH = 64
WEIGHT = {
    "lexmturk": 3.0,
    "swords": 1.0,
    "munch": 1.0,
    "asset": 1.0,
    "onestop": 0.7,
    "pairs": 0.7,
    "judged": 1.5,
    "coinco": 0.5,
}
"""Fifty votes say more than two."""
_WRONG_KEPT = 0.35


class Sheet(NamedTuple):
    """One slot's candidates."""

    corpus: str
    rows: FloatArray
    votes: FloatArray


def fit_network(
    sheets: Sequence[Sheet], names: Sequence[str], members: int, epochs: int, start: Network | None = None
) -> Network:
    """Learns to put people's substitutes at the top of each list. `start` may know only the first columns."""
    torch.manual_seed(0)
    sheets = sorted((sheet for sheet in sheets if sheet.votes.any()), key=lambda sheet: len(sheet.votes))
    everything = np.concatenate([sheet.rows for sheet in sheets])
    mean, spread = everything.mean(axis=0), everything.std(axis=0) + np.float32(1e-3)
    shapes = (len(names), WIDTH), (1, WIDTH), (WIDTH, SECOND_WIDTH), (1, SECOND_WIDTH), (SECOND_WIDTH, 1)
    weights = [
        torch.randn(members, *shape) * (0 if shape[0] == 1 else shape[0] ** -0.5 / 2) for shape in shapes
    ]
    if start:
        known = len(start.names)
        mean[:known], spread[:known] = start.mean, start.spread
        first = np.pad(start.first, ((0, 0), (0, len(names) - known), (0, 0)))
        weights = [torch.tensor(values) for values in (first, *start[4:])]
    scaled = [
        sheet._replace(rows=((sheet.rows - mean) / spread).clip(-MOST_DEVIATIONS, MOST_DEVIATIONS))
        for sheet in sheets
    ]
    batches = [_batch(scaled[at : at + BATCH]) for at in range(0, len(scaled), BATCH)]
    optimiser = torch.optim.AdamW([values.requires_grad_() for values in weights], weight_decay=0.2)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=epochs * len(batches), pct_start=0.15
    )
    silu = torch.nn.functional.silu
    for _ in range(epochs):
        for index in torch.randperm(len(batches)).tolist():
            rows, votes, padding, weight = batches[index]
            # Each member goes without some columns for a step, so that none leans on one source.
            present = torch.nn.functional.dropout(torch.ones(members, len(names), 1), 0.1)
            hidden = silu(silu(rows @ (weights[0] * present) + weights[1]) @ weights[2] + weights[3])
            chances = ((hidden @ weights[4]).view(members, *votes.shape) + padding).log_softmax(dim=-1)
            by_votes = (chances * votes).sum(dim=-1)
            any_right = chances.masked_fill(votes == 0, -1e4).logsumexp(dim=-1)
            optimiser.zero_grad()
            (-(by_votes + any_right) * weight).mean().backward()
            optimiser.step()
            schedule.step()
    return Network(list(names), mean, spread, *(values.detach().numpy() for values in weights))


def _batch(sheets: Sequence[Sheet]) -> tuple[torch.Tensor, ...]:
    def padded(arrays: Sequence[FloatArray], value: float = 0) -> torch.Tensor:
        tensors = [torch.tensor(array, dtype=torch.float32) for array in arrays]
        return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=value)

    return (
        padded([sheet.rows for sheet in sheets]).flatten(0, 1),
        padded([sheet.votes / sheet.votes.sum() for sheet in sheets]),
        padded([np.zeros(len(sheet.votes)) for sheet in sheets], -1e4),
        torch.tensor([WEIGHT[sheet.corpus] for sheet in sheets]),
    )


def fit_trees(sheets: Sequence[Sheet], rounds: int) -> HistGradientBoostingClassifier:
    """Learns whether anyone gave a candidate, from the right ones and a sample of the wrong."""
    rows, votes = (np.concatenate(arrays) for arrays in zip(*(sheet[1:] for sheet in sheets), strict=True))
    # Corpora differ in how many substitutes they list, so each slot's right ones share a fixed weight.
    weights = np.concatenate(
        [
            WEIGHT[sheet.corpus]
            * np.where(sheet.votes, 6 * sheet.votes**0.5 / max(1, sum(sheet.votes**0.5)), 1)
            for sheet in sheets
        ]
    )
    kept = (votes > 0) | (np.random.default_rng(0).random(len(votes)) < _WRONG_KEPT)
    model = HistGradientBoostingClassifier(
        learning_rate=12 / rounds,
        max_iter=rounds,
        max_leaf_nodes=24,
        min_samples_leaf=80,
        l2_regularization=10,
        max_features=0.3,
        max_bins=63,
        early_stopping=False,
        random_state=0,
    )
    return model.fit(rows[kept], votes[kept] > 0, sample_weight=weights[kept])
