"""A biaffine dependency parser (Dozat & Manning 2017) over the tagger's states."""

import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from onnx import TensorProto
from torch import nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from plainer.lexicon.arrays import FloatArray, pack_words
from plainer.networks.dependencies import GRAPH, REACH, WEIGHTS
from plainer_lab.graphs import Graph

EPOCHS = 7
BATCH_WORDS = 500
UNKNOWN = -100
_WIDTH, _MEMORY, _ARC, _RELATION = 320, 192, 192, 128


class Parsed(NamedTuple):
    states: FloatArray
    heads: list[int]
    relations: list[int]


class ParseHead(nn.Module):  # type: ignore[misc]
    """A word that is its own head is the root."""

    def __init__(self, states: int, relations: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(states, _WIDTH)
        self.memories = nn.ModuleList(
            nn.LSTM(width, _MEMORY, bidirectional=True, batch_first=True) for width in (_WIDTH, 2 * _MEMORY)
        )
        self.roles = nn.Linear(2 * _MEMORY, 2 * _ARC + 2 * _RELATION + 1)
        self.distance = nn.Parameter(torch.zeros(2 * REACH + 1))
        self.offset = nn.Parameter(torch.zeros(2 * REACH + 1, _RELATION))
        self.relation = nn.Linear(2 * _RELATION, relations)

    def forward(self, states: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Each word's score for each head, and its vectors as a dependant and as a head."""
        first = self.memories[0](self._drop(functional.gelu(self.narrow(self._drop(states, 0.15)))))[0]
        hidden = first + self.memories[1](self._drop(first))[0]
        below, above, dependant, head, root = self.roles(self._drop(hidden)).split(
            [_ARC, _ARC, _RELATION, _RELATION, 1], dim=2
        )
        places = torch.arange(states.shape[1])
        steps = places[None, :] - places[:, None]
        arcs = below @ above.mT / _ARC**0.25 + 4 * self.distance[steps.clamp(-REACH, REACH) + REACH]
        return torch.where(steps == 0, 4 * root, arcs), dependant, head

    def relations(self, dependant: torch.Tensor, head: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
        head = head.gather(1, chosen[:, :, None].expand_as(head))
        steps = (chosen - torch.arange(chosen.shape[1])).clamp(-REACH, REACH) + REACH
        summed = functional.relu(dependant + head + 4 * self.offset[steps])
        return self.relation(torch.cat([summed, functional.relu(dependant)], dim=2))

    def _drop(self, values: torch.Tensor, share: float = 0.25) -> torch.Tensor:
        """One mask for a whole sentence, which suits a recurrent network and is quick to draw."""
        if not self.training:
            return values
        return values * functional.dropout(torch.ones(len(values), 1, values.shape[2]), share)


def fit(train: Sequence[Parsed], held_out: Sequence[Parsed], relations: int, checkpoint: Path) -> ParseHead:
    network = ParseHead(train[0].states.shape[1], relations)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.997))
    optimiser = torch.optim.AdamW(network.parameters(), 2e-3, (0.9, 0.95), weight_decay=0.03, fused=True)
    each = len(_batches(train))
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(step / 100, 1, 1.5 * (1.03 - step / (EPOCHS * each)))
    )
    parts = {"network": network, "average": average, "optimiser": optimiser, "rates": rates}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
    began = time.monotonic()
    for epoch in range(rates.last_epoch // each, EPOCHS):
        shuffler = random.Random(epoch)
        for batch in shuffler.sample(_batches(shuffler.sample(train, len(train))), each):
            states, heads, labels = _tensors(batch)
            arcs, dependant, head = network.train()(states)
            scores = network.relations(dependant, head, heads.clamp(min=0))
            loss = functional.cross_entropy(arcs.mT, heads, reduction="sum")
            loss += functional.cross_entropy(scores.mT, labels, reduction="sum")
            (loss / BATCH_WORDS).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            rates.step()
            average.update_parameters(network)
        torch.save({name: part.state_dict() for name, part in parts.items()}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        score = _attachment(average.module, held_out)
        print(f"epoch {epoch + 1}: held-out LAS {score:.3f}, {time.monotonic() - began:.0f} s", flush=True)
    best: ParseHead = average.module.eval()
    return best


def export(network: ParseHead, relations: Sequence[str], folder: Path) -> None:
    graph = Graph()
    narrowed = graph.op("Unsqueeze", graph.gelu("states", network.narrow), graph.weight(np.array([1])))
    first = _memory(graph, narrowed, network.memories[0])
    hidden = graph.op("Add", first, _memory(graph, first, network.memories[1]))
    roles = graph.linear(graph.op("Squeeze", hidden, graph.weight(np.array([1]))), network.roles)
    edges = np.cumsum([0, _ARC, _ARC, _RELATION, _RELATION, 1])[:, None]
    for at, name in enumerate(("below", "above", "dependant", "head", "rootward")):
        graph.op("Slice", roles, *map(graph.weight, (edges[at], edges[at + 1], np.array([1]))), output=name)
    graph.op("Gemm", "below", "above", transB=1, alpha=_ARC**-0.25, output="arcs")
    graph.op("Mul", "rootward", graph.weight(np.array([4], np.float32)), output="root")
    inputs = {"states": (TensorProto.FLOAT, ("words", network.narrow.in_features))}
    graph.save(folder / GRAPH, inputs, ("arcs", "dependant", "head", "root"))
    np.savez_compressed(
        folder / WEIGHTS,
        relations=pack_words(relations),
        distance=4 * network.distance.detach().numpy(),
        offset=4 * network.offset.detach().numpy(),
        weight=network.relation.weight.detach().numpy().T,
        bias=network.relation.bias.detach().numpy(),
    )


def _memory(graph: Graph, states: str, layer: nn.LSTM) -> str:
    def both_ways(name: str) -> torch.Tensor:
        """PyTorch orders the gates i, f, c, o, and ONNX i, o, f, c."""
        ways = torch.stack([getattr(layer, f"{name}_l0{way}") for way in ("", "_reverse")])
        return ways.unflatten(1, (4, -1))[:, [0, 3, 1, 2]].flatten(1, 2)

    biases = torch.cat([both_ways("bias_ih"), both_ways("bias_hh")], dim=1)
    weights = map(graph.weight, (both_ways("weight_ih"), both_ways("weight_hh"), biases))
    outputs = graph.op("LSTM", states, *weights, direction="bidirectional", hidden_size=_MEMORY)
    return graph.op("Reshape", outputs, graph.weight(np.array([-1, 1, 2 * _MEMORY])))


def _attachment(network: ParseHead, items: Sequence[Parsed]) -> float:
    right = known = 0
    with torch.inference_mode():
        for batch in _batches(items):
            states, heads, labels = _tensors(batch)
            arcs, dependant, head = network.eval()(states)
            chosen = arcs.argmax(dim=2)
            named = network.relations(dependant, head, chosen).argmax(dim=2)
            right += int(((chosen == heads) & (named == labels)).sum())
            known += int((heads != UNKNOWN).sum())
    return right / known


def _batches(items: Sequence[Parsed]) -> list[list[Parsed]]:
    """Sentences of one length, so that nothing is padded."""
    batches: list[list[Parsed]] = []
    for item in sorted(items, key=lambda item: len(item.heads)):
        size = len(item.heads)
        if not batches or len(batches[-1][0].heads) != size or size * len(batches[-1]) >= BATCH_WORDS:
            batches.append([])
        batches[-1].append(item)
    return batches


def _tensors(batch: Sequence[Parsed]) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    states = torch.from_numpy(np.stack([item.states for item in batch])).float()
    return (
        states,
        torch.tensor([item.heads for item in batch]),
        torch.tensor([item.relations for item in batch]),
    )
