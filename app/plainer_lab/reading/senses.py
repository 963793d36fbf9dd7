"""Places a word in context near its sense, in one space for synsets and the dictionary's entries."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from onnx import TensorProto
from torch import nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from plainer.lexicon.arrays import FloatArray, pack_words
from plainer.lexicon.dictionary import Entry
from plainer.lexicon.wordnet import WordNet
from plainer.networks.senses import GRAPH, VECTORS, priors
from plainer_lab.graphs import Graph
from plainer_lab.reading import glosses
from plainer_lab.reading.sense_examples import Use

EPOCHS = 3
BATCH = 256
_HIDDEN, _WIDTH = 512, 128
_FRESH_EXAMPLES = 300
"""Steps between readings of the entries' examples."""
_NONE = -1e4


class Inventory:
    """All that is known of each sense before training."""

    def __init__(
        self,
        wordnet: WordNet,
        synsets: Sequence[str],
        entries: Sequence[Entry],
        examples: Sequence[tuple[Entry, Use]],
    ) -> None:
        self.synsets = {name: row for row, name in enumerate(synsets)}
        self.entries = {entry: row for row, entry in enumerate(entries)}
        read = [wordnet.synset(name) for name in synsets]
        self.synset_glosses = _tensor(
            glosses.encode("wordnet", [glosses.gloss_of(wordnet, each) for each in read])
        )
        self.entry_glosses = _tensor(glosses.encode("dictionary", list(map(glosses.gloss_of_entry, entries))))
        self.classes = torch.tensor(np.unique([each.lexname for each in read], return_inverse=True)[1])
        self.covered = _padded(
            [[self.synsets[name] for name in each.synsets if name in self.synsets][:4] for each in entries],
            -1,
        )
        self.shown = torch.tensor([self.entries[entry] for entry, _ in examples])
        self.examples = [use for _, use in examples]
        self.example_rows = {id(use): row for row, use in enumerate(self.examples)}


class SenseHead(nn.Module):  # type: ignore[misc]
    def __init__(self, states: int, inventory: Inventory) -> None:
        super().__init__()
        self.word, self.sentence = nn.Linear(states, _HIDDEN), nn.Linear(states, _HIDDEN, bias=False)
        self.query = nn.Linear(_HIDDEN, _WIDTH)
        self.synset_gloss, self.entry_gloss = (nn.Linear(glosses.WIDTH, _WIDTH, bias=False) for _ in range(2))
        self.classes = nn.Parameter(torch.zeros(int(inventory.classes.max()) + 1, _WIDTH))
        self.prior = nn.Parameter(torch.tensor([0.5, -0.5]))
        self.entry_prior = nn.Parameter(torch.tensor([0.5, -0.5]))
        self.shares = nn.Parameter(torch.tensor([0.5, 0.2]))
        for gloss in (self.synset_gloss, self.entry_gloss):
            nn.init.normal_(gloss.weight, std=0.3)

    def forward(self, uses: Sequence[Use]) -> torch.Tensor:
        word, sentence = (_tensor(np.stack(part)) for part in zip(*(use[:2] for use in uses), strict=True))
        hidden = functional.gelu(self.word(self._drop(word, 0.25)) + self.sentence(self._drop(sentence, 0.4)))
        return self.query(self._drop(hidden, 0.15))

    def _drop(self, values: torch.Tensor, share: float) -> torch.Tensor:
        return functional.dropout(values, share, self.training)


class Space:
    """The head with its senses' vectors. A synset that training has met has an offset of its own."""

    def __init__(self, head: SenseHead, inventory: Inventory) -> None:
        self.head, self.inventory = head, inventory
        self.offsets = nn.Embedding.from_pretrained(
            torch.zeros(len(inventory.synsets), _WIDTH), False, sparse=True
        )
        self._counts = torch.bincount(inventory.shown, minlength=len(inventory.entries)).float()
        self.read_examples()

    def read_examples(self) -> None:
        with torch.no_grad():
            parts = (
                self.inventory.examples[at : at + 4096] for at in range(0, len(self.inventory.examples), 4096)
            )
            queries = functional.normalize(torch.cat([self.head.eval()(part) for part in parts]))
            self._examples = 4 * (queries - queries.mean(dim=0))
            self._sums = torch.zeros(len(self._counts), _WIDTH).index_add(
                0, self.inventory.shown, self._examples
            )

    def synsets(self, rows: torch.Tensor) -> torch.Tensor:
        known = self.inventory
        return (
            self.head.synset_gloss(known.synset_glosses[rows])
            + self.head.classes[known.classes[rows]]
            + self.offsets(rows)
        )

    def entries(self, rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """What an entry has from its wording and its synsets, and what it has from its examples."""
        covered = self.inventory.covered[rows]
        owners, places = (covered >= 0).nonzero(as_tuple=True)
        sums = torch.zeros(len(rows), _WIDTH).index_add(0, owners, self.synsets(covered[owners, places]))
        means = sums / (covered >= 0).sum(dim=1, keepdim=True).clamp(min=1)
        worded = self.head.entry_gloss(self.inventory.entry_glosses[rows])
        return worded + self.head.shares[0] * means, self.head.shares[1] * self._sums[rows] / (
            self._counts[rows, None] + 1
        )

    def scores(self, uses: Sequence[Use]) -> tuple[torch.Tensor, torch.Tensor]:
        """A padded row for each use: over its synsets, and over its entries."""
        queries, known = self.head(uses), self.inventory
        rows = _padded([[known.synsets[name] for name in use.synsets] for use in uses], -1)
        unique, places = rows.clamp(min=0).unique(return_inverse=True)
        by_synset = (queries @ self.synsets(unique).T).gather(1, places)
        by_synset = by_synset + _priors([use.counts for use in uses], rows) @ self.head.prior
        entry_rows = _padded([[known.entries[entry] for entry in use.entries] for use in uses], -1)
        unique, places = entry_rows.clamp(min=0).unique(return_inverse=True)
        worded, shown = ((queries @ part.T).gather(1, places) for part in self.entries(unique))
        # An example would give itself away, so it is taken out of its own entry's mean.
        own = torch.tensor([known.example_rows.get(id(use), -1) for use in uses])
        entry = known.shown[own]
        others = (self._sums[entry] - self._examples[own]) / self._counts[entry, None]
        fair = self.head.shares[1] * (queries * others).sum(dim=1, keepdim=True)
        by_entry = worded + torch.where((entry_rows == entry[:, None]) & (own[:, None] >= 0), fair, shown)
        by_entry = by_entry + _priors(list(map(_entry_counts, uses)), entry_rows) @ self.head.entry_prior
        return by_synset.masked_fill(rows < 0, _NONE), by_entry.masked_fill(entry_rows < 0, _NONE)


def fit(train: Sequence[Use], held_out: Mapping[str, Sequence[Use]], inventory: Inventory) -> Space:
    space = Space(SenseHead(len(train[0].state), inventory), inventory)
    head, steps = space.head, EPOCHS * (len(train) // BATCH)
    average = AveragedModel(head, multi_avg_fn=get_ema_multi_avg_fn(0.995))
    optimisers = (
        torch.optim.AdamW(head.parameters(), 1e-3, weight_decay=0.05, fused=True),
        torch.optim.SGD(space.offsets.parameters(), 0.02),
    )
    rates = torch.optim.lr_scheduler.LambdaLR(optimisers[0], lambda step: min(step / 50, 1.05 - step / steps))
    for epoch in range(EPOCHS):
        shuffled = random.Random(epoch).sample(train, len(train))
        for step in range(len(train) // BATCH):
            if step % _FRESH_EXAMPLES == 0:
                space.read_examples()
            batch = shuffled[step * BATCH : (step + 1) * BATCH]
            head.train()
            by_synset, by_entry = space.scores(batch)
            (
                _loss(by_synset, [use.right_synsets for use in batch])
                + 0.6 * _loss(by_entry, _right_entries(batch))
            ).backward()
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
            rates.step()
            average.update_parameters(head)
        space.head = average.module
        space.read_examples()
        print(f"epoch {epoch + 1}:", *(_report(space, *named) for named in held_out.items()), flush=True)
        space.head = head if epoch + 1 < EPOCHS else average.module
    return space


def export(space: Space, met: Counter[Entry], folder: Path) -> None:
    head, known, graph = space.head, space.inventory, Graph()
    sentence = graph.product(graph.op("ReduceMean", "states", axes=[0]), head.sentence.weight)
    summed = graph.op("Add", graph.product("states", head.word.weight), sentence)
    hidden = graph.op("BiasGelu", summed, graph.weight(head.word.bias))
    graph.op("Identity", graph.linear(hidden, head.query), output="queries")
    graph.save(
        folder / GRAPH, {"states": (TensorProto.FLOAT, ("words", head.word.in_features))}, ("queries",)
    )
    with torch.no_grad():
        of_entries = torch.add(*space.entries(torch.arange(len(known.entries))))
        vectors = torch.cat([space.synsets(torch.arange(len(known.synsets))), of_entries]).numpy()
    # Six bits lose nothing that shows, and compress better.
    scales = np.abs(vectors).max(axis=1, keepdims=True) / 31
    np.savez_compressed(
        folder / VECTORS,
        senses=pack_words([*known.synsets, *(entry.id for entry in known.entries)]),
        vectors=np.round(vectors / scales).astype(np.int8),
        scales=scales.astype(np.float16),
        met=np.array([0] * len(known.synsets) + [met[entry] for entry in known.entries], dtype=np.uint8),
        prior=head.prior.detach().numpy(),
    )


def _report(space: Space, name: str, uses: Sequence[Use]) -> str:
    shares: list[float] = []
    with torch.no_grad():
        rights = [use.right_synsets for use in uses], _right_entries(uses)
        for scores, right in zip(space.scores(uses), rights, strict=True):
            chosen = zip(right, scores.argmax(dim=1).tolist(), strict=True)
            shares += [
                float(np.mean([row[at] for row, at in chosen if row])),
                float(np.mean([row[0] for row in right if row])),
            ]
    return "{}: synsets {:.3f} (first {:.3f}), entries {:.3f} (first {:.3f});".format(name, *shares)


def _right_entries(uses: Sequence[Use]) -> list[list[bool]]:
    return [use.right_entries if use.entries else [] for use in uses]


def _entry_counts(use: Use) -> list[int]:
    counts = dict(zip(use.synsets, use.counts, strict=False))
    return [sum(counts.get(name, 0) for name in entry.synsets) for entry in use.entries] if counts else []


def _loss(scores: torch.Tensor, right: Sequence[Sequence[bool]]) -> torch.Tensor:
    wanted = _padded(right, 0).bool()
    chances = scores.log_softmax(dim=1).masked_fill(~wanted, _NONE).logsumexp(dim=1)
    return -chances[wanted.any(dim=1)].sum()


def _priors(counts: Sequence[Sequence[int]], rows: torch.Tensor) -> torch.Tensor:
    filled = np.zeros((*rows.shape, 2), dtype=np.float32)
    for at, row in enumerate(counts):
        filled[at, : len(row)] = priors(row)
    return torch.from_numpy(filled)


def _padded(rows: Sequence[Sequence[int]], value: int) -> torch.Tensor:
    filled = np.full((len(rows), max(1, *map(len, rows))), value)
    for at, row in enumerate(rows):
        filled[at, : len(row)] = row
    return torch.from_numpy(filled)


def _tensor(values: FloatArray) -> torch.Tensor:
    return torch.from_numpy(values).float()
