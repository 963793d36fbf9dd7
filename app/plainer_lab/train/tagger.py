"""Fine-tunes the tagger on all of its tasks at once, resuming from a checkpoint if there is one."""

import json
import random
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import f1_score, roc_auc_score
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from transformers import AutoTokenizer

from plainer import paths
from plainer.encoders.tagger import Pieces
from plainer.lexicon.arrays import FloatArray
from plainer.text.tokens import Scores
from plainer_lab.blending import smooth_best
from plainer_lab.sources import workspace
from plainer_lab.tagging.examples import NO_TAG, Example, Examples
from plainer_lab.tagging.export import export
from plainer_lab.tagging.network import BASE_MODEL, Network, quick_products

ROUNDS = 6
PASSES = {"tags": 1.0, "metaphor": 3.0, "complexity": 1.5, "change": 2.0, "crowd": 1.0}
"""How many times each task's examples are read, spread evenly over the rounds."""
BATCH_PIECES = 600
ENCODER_RATE, HEAD_RATE = 1.5e-4, 8e-4
METAPHOR = Scores._fields.index("metaphor")
METAPHOR_WEIGHT = 2.0


def run(corpora: Path) -> None:
    torch.manual_seed(0)
    folder = paths.model("tagger")
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    examples = Examples(corpora, Pieces(folder / "tokenizer.json"))
    (folder / "tags.json").write_text(json.dumps({"tags": examples.tags}) + "\n", encoding="utf-8")
    network = _train(examples, workspace("tagger") / "checkpoint.pt")
    threshold = _report(network, examples)
    # The shipped score says "metaphor" from 0.5 upward.
    network.score_head[-1].bias.data[METAPHOR] -= threshold
    export(network, folder / "tagger.onnx")


def _train(examples: Examples, checkpoint: Path) -> Network:
    network = Network(len(examples.tags))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99))
    trained = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    groups = [
        {
            "params": [weight for name, weight in trained if name.startswith("layers") == is_encoder],
            "lr": rate,
        }
        for is_encoder, rate in ((True, ENCODER_RATE), (False, HEAD_RATE))
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    batches = _schedule(examples)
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
        if step % 700 == 0:
            _report(average.module, examples)
    best: Network = average.module
    return best


def _schedule(examples: Examples) -> list[list[Example]]:
    """Every batch of the run. A batch mixes tasks, and holds sentences of about one length."""
    shuffler = random.Random(0)
    streams = {}
    for task, items in examples.train.items():
        repeats = [item for _ in range(int(PASSES[task]) + 1) for item in shuffler.sample(items, len(items))]
        streams[task] = repeats[: round(PASSES[task] * len(items))]
    batches = []
    for turn in range(ROUNDS):
        share = [
            item
            for items in streams.values()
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


def _forward(network: Network, batch: Sequence[Example]) -> tuple[torch.Tensor, ...]:
    """Tag logits and score logits, then the right tags, the right scores and their weights."""
    ids = pad_sequence([torch.from_numpy(item.ids) for item in batch], batch_first=True)
    features = pad_sequence([torch.from_numpy(item.features) for item in batch], batch_first=True)
    firsts = np.concatenate([item.firsts + row * ids.shape[1] for row, item in enumerate(batch)])
    targets = (
        np.concatenate([getattr(item, name) for item in batch]) for name in ("tags", "scores", "weights")
    )
    return *network(ids, features, torch.from_numpy(firsts)), *map(torch.from_numpy, targets)


def _loss(network: Network, batch: Sequence[Example]) -> torch.Tensor:
    tag_logits, logits, tags, scores, weights = _forward(network, batch)
    weights[:, METAPHOR] *= METAPHOR_WEIGHT * (1 + 0.5 * scores[:, METAPHOR])
    tag_loss = functional.cross_entropy(tag_logits, tags, ignore_index=NO_TAG, reduction="sum")
    score_loss = functional.binary_cross_entropy_with_logits(logits, scores, weights, reduction="sum")
    return (0.7 * tag_loss + score_loss) / BATCH_PIECES


def _report(network: Network, examples: Examples) -> float:
    """Print the held-out scores, and return the metaphor logit that gives the best F1."""
    with torch.inference_mode():
        batches = _batches([item for items in examples.held_out.values() for item in items])
        outputs = zip(*(_forward(network.eval(), batch) for batch in batches), strict=True)
        tag_logits, logits, tags, scores, weights = (torch.cat(parts).numpy() for parts in outputs)
    print(f"tag accuracy {np.mean((tag_logits.argmax(axis=1) == tags)[tags != NO_TAG]):.3f}")
    for column in np.flatnonzero(weights.any(axis=0)):
        rows = weights[:, column] == 1
        print(f"{Scores._fields[column]} AUC {roc_auc_score(scores[rows, column], logits[rows, column]):.3f}")
    rows = weights[:, METAPHOR] == 1
    return _best_threshold(scores[rows, METAPHOR], logits[rows, METAPHOR])


def _best_threshold(truth: FloatArray, logits: FloatArray) -> float:
    thresholds = np.linspace(-2, 1.5, 36)
    best = smooth_best(thresholds, [f1_score(truth, logits >= threshold) for threshold in thresholds])
    print(f"metaphor F1 {f1_score(truth, logits >= best):.3f} at logit {best:.1f}", flush=True)
    return best
