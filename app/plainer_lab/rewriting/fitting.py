"""One pass over the pairs. It can be stopped at any time, leaves usable weights, and goes on from there."""

import json
import time
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor

from plainer.networks.sentence_prompt import END, prompt
from plainer_lab.corpora.pairs import Pair
from plainer_lab.rewriting.network import Network

TUNED_LAYERS = 12
BATCH = 6
RATE = 7e-4
WARM_UP = 12
SAVE_EVERY = 10
NEW_WORDS_COUNT = 2.0
"""A token that the sentence lacks counts so many times, or the model would learn mainly to copy."""


def load_network(folder: Path, rounded: Callable[[Tensor], Tensor]) -> Network:
    torch.manual_seed(0)
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    with safe_open(folder / "model.safetensors", "pt") as file:
        return Network(config, lambda name: file.get_tensor(name).float(), rounded, TUNED_LAYERS)


def losses(network: Network, tokenizer: Tokenizer, pairs: Sequence[Pair]) -> Tensor:
    prompts = [tokenizer.encode(prompt(pair.request)).ids for pair in pairs]
    answers = [tokenizer.encode(pair.rewrite + END).ids for pair in pairs]
    given = [{*tokenizer.encode(f"{pair.request.sentence}{END}").ids} for pair in pairs]
    is_new = [token not in old for old, answer in zip(given, answers, strict=True) for token in answer]
    weights = torch.where(torch.tensor(is_new), NEW_WORDS_COUNT, 1.0)
    sequences = [a + b for a, b in zip(prompts, answers, strict=True)]
    return network(sequences, [len(each) for each in prompts]) * weights / weights.mean()


def fit(network: Network, tokenizer: Tokenizer, pairs: Sequence[Pair], folder: Path) -> None:
    """Leaves `adapter.npz` in the folder."""
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.0)
    checkpoint, seen = folder / "checkpoint.pt", list[str]()
    if checkpoint.exists():
        weights, moments, seen = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    keyed = {sha256(pair.request.sentence.encode()).hexdigest(): pair for pair in pairs}
    waiting = sorted(keyed.keys() - set(seen))
    total, recent, began = len(seen) + len(waiting), [], time.monotonic()
    while waiting:
        batch, waiting = waiting[:BATCH], waiting[BATCH:]
        step = len(seen) // BATCH + 1
        optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1, 1.5 * (1 - len(seen) / total))
        loss = losses(network, tokenizer, [keyed[key] for key in batch]).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        seen += batch
        recent.append(loss.item())
        if step % SAVE_EVERY == 0 or not waiting:
            torch.save((network.state_dict(), optimiser.state_dict(), seen), folder / "saving.pt")
            (folder / "saving.pt").replace(checkpoint)
            np.savez_compressed(folder / "adapter.npz", **network.adapter())
            minutes = (time.monotonic() - began) / 60
            print(f"{len(seen)} of {total} pairs, loss {np.mean(recent):.3f}, {minutes:.1f} min", flush=True)
            recent.clear()
