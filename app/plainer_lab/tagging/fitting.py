"""The training loop and held-out scores, for the tagger and for its teacher."""

import random
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import f1_score, roc_auc_score
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from plainer.language.tokens import Scores
from plainer.lexicon.arrays import FloatArray
from plainer_lab.blending import smooth_best
from plainer_lab.tagging.examples import METAPHOR, NO_TAG, Example, Examples
from plainer_lab.tagging.network import PADDING, Network, quick_products

ROUNDS = 6
BATCH_PIECES = 600
HEAD_RATE = 8e-4
METAPHOR_WEIGHT = 2.0


def fit(
    network: Network, examples: Examples, passes: Mapping[str, float], rate: float, checkpoint: Path
) -> Network:
    """A running average of the weights, after reading each task's examples `passes` times."""
    batches = _schedule(examples, passes)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(1 - min(0.5, 20 / len(batches))))
    trained = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    groups = [
        {
            "params": [weight for name, weight in trained if name.startswith("layers") == is_encoder],
            "lr": rate if is_encoder else HEAD_RATE,
        }
        for is_encoder in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(step / 60, 1.02 - step / len(batches))
    )
    parts = {"network": network, "average": average, "optimiser": optimiser, "rates": rates}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
    began = time.monotonic()
    for step, batch in list(enumerate(batches, 1))[rates.last_epoch :]:
        with quick_products():
            loss = _loss(network.train(), batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        rates.step()
        average.update_parameters(network)
        if step % 100 == 0 or step == len(batches):
            torch.save(
                {name: part.state_dict() for name, part in parts.items()}, checkpoint.with_suffix(".new")
            )
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(f"step {step} of {len(batches)}, {time.monotonic() - began:.0f} s", flush=True)
    best: Network = average.module
    return best


def predict(network: Network, items: Sequence[Example]) -> tuple[FloatArray, FloatArray]:
    """Tag logits and score logits, with a row for each word of `items` in turn."""
    found: dict[int, tuple[torch.Tensor, ...]] = {}
    with torch.inference_mode(), quick_products():
        for batch in _batches(items):
            sizes = [len(item.firsts) for item in batch]
            parts = (logits.float().split(sizes) for logits in _forward(network.eval(), batch))
            found.update(zip(map(id, batch), zip(*parts, strict=True), strict=True))
    tags, scores = zip(*(found[id(item)] for item in items), strict=True)
    return torch.cat(tags).numpy(), torch.cat(scores).numpy()


def report(network: Network, items: Sequence[Example]) -> float:
    """Print the scores on `items`, and return the metaphor logit that gives the best F1."""
    tag_logits, logits = predict(network, items)
    tags, scores, weights = _targets(items)
    if (tagged := tags != NO_TAG).any():
        print(f"tag accuracy {np.mean(tag_logits.argmax(axis=1)[tagged] == tags[tagged]):.3f}")
    for column in np.flatnonzero(weights.any(axis=0)):
        rows = weights[:, column] == 1
        print(f"{Scores._fields[column]} AUC {roc_auc_score(scores[rows, column], logits[rows, column]):.3f}")
    rows = weights[:, METAPHOR] == 1
    truth, logits = scores[rows, METAPHOR], logits[rows, METAPHOR]
    thresholds = np.linspace(-2, 1.5, 36)
    best = smooth_best(thresholds, [f1_score(truth, logits >= threshold) for threshold in thresholds])
    print(f"metaphor F1 {f1_score(truth, logits >= best):.3f} at logit {best:.1f}", flush=True)
    return best


def _schedule(examples: Examples, passes: Mapping[str, float]) -> list[list[Example]]:
    """Every batch of the run. A batch mixes tasks, and holds sentences of about one length."""
    shuffler = random.Random(0)
    streams = []
    for task, times in passes.items():
        items = examples.train[task]
        repeats = [item for _ in range(int(times) + 1) for item in shuffler.sample(items, len(items))]
        streams.append(repeats[: round(times * len(items))])
    batches = []
    for turn in range(ROUNDS):
        share = [
            item
            for items in streams
            for item in items[len(items) * turn // ROUNDS : len(items) * (turn + 1) // ROUNDS]
        ]
        batched = _batches(shuffler.sample(share, len(share)))
        batches += shuffler.sample(batched, len(batched))
    return batches


def _batches(items: Sequence[Example]) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for item in sorted(items, key=lambda item: len(item.ids)):
        if len(item.ids) * (len(batches[-1]) + 1) > BATCH_PIECES:
            batches.append([])
        batches[-1].append(item)
    return batches


def _forward(network: Network, batch: Sequence[Example]) -> tuple[torch.Tensor, torch.Tensor]:
    ids = pad_sequence([torch.from_numpy(item.ids) for item in batch], True, PADDING)
    features = pad_sequence([torch.from_numpy(item.features) for item in batch], True)
    firsts = np.concatenate([item.firsts + row * ids.shape[1] for row, item in enumerate(batch)])
    tag_logits, logits = network(ids, features, torch.from_numpy(firsts))
    return tag_logits, logits


def _targets(items: Sequence[Example]) -> list[FloatArray]:
    """The right tags, the right scores and their weights."""
    return [np.concatenate([getattr(item, name) for item in items]) for name in ("tags", "scores", "weights")]


def _loss(network: Network, batch: Sequence[Example]) -> torch.Tensor:
    tag_logits, logits = _forward(network, batch)
    tags, scores, weights = map(torch.from_numpy, _targets(batch))
    weights[:, METAPHOR] *= METAPHOR_WEIGHT * (1 + 0.5 * scores[:, METAPHOR])
    tag_loss = functional.cross_entropy(tag_logits, tags, ignore_index=NO_TAG, reduction="sum")
    score_loss = functional.binary_cross_entropy_with_logits(logits, scores, weights, reduction="sum")
    return (0.7 * tag_loss + score_loss) / BATCH_PIECES
