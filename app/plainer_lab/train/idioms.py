"""Learns from MAGPIE whether an idiom is meant figuratively."""

import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from plainer import paths
from plainer.language.reading import SentenceReader
from plainer.lexicon.arrays import FloatArray, pack_words
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet
from plainer.networks.idioms import USUALLY, WEIGHTS, pooled
from plainer_lab.blending import smooth_best
from plainer_lab.corpora.magpie import IdiomUse, read_magpie
from plainer_lab.report import print_table

MOST_OF_A_KIND = 7
"""Sentences read for each idiom in each of its two uses. The rest only count toward its usual use."""
EPOCHS, BATCH, HIDDEN = 8, 128, 48
HELD_OUT_EVERY = 10
HIDDEN_SHARE = 0.3
"""In this share of steps an idiom passes for one that training never met."""
LEANING = 0.6
"""Log-odds. A missed idiom loses its meaning and its guard on its words: worse than a spare mark."""
_SMOOTHING = 2


class Case(NamedTuple):
    head: str
    is_often_literal: bool
    use: IdiomUse
    states: FloatArray


def run(corpora: Path) -> None:
    torch.manual_seed(0)
    uses = read_magpie(corpora, "train")
    counts = Counter((use.idiom, use.is_figurative) for use in uses)
    cases = list(_cases(uses))
    shares = {
        flag: np.mean(
            [
                _share(counts, idiom)
                for idiom in {each.use.idiom for each in cases if each.is_often_literal == flag}
            ]
        )
        for flag in USUALLY
    }

    def usual(case: Case, *, without_itself: bool) -> float:
        figurative, literal = (
            counts[case.use.idiom, kind] - (without_itself and kind == case.use.is_figurative)
            for kind in (True, False)
        )
        share = shares[case.is_often_literal]
        return float(np.log((figurative + _SMOOTHING * share) / (literal + _SMOOTHING * (1 - share))))

    unmet = {flag: float(np.log(share / (1 - share))) for flag, share in shares.items()}
    priors = torch.tensor(
        [(usual(each, without_itself=True), unmet[each.is_often_literal]) for each in cases]
    )
    # Both uses were sampled alike, so each case stands for more or fewer of its kind.
    weights = torch.tensor(
        [max(1, counts[each.use.idiom, each.use.is_figurative] / MOST_OF_A_KIND) ** 0.5 for each in cases]
    )
    states = torch.from_numpy(np.stack([each.states for each in cases]))
    truth = torch.tensor([float(each.use.is_figurative) for each in cases])
    is_held = torch.tensor([zlib.crc32(each.use.text.encode()) % HELD_OUT_EVERY == 0 for each in cases])
    network, trust = _fit(states[~is_held], priors[~is_held], truth[~is_held], weights[~is_held])
    with torch.no_grad():
        odds = network(states[is_held]) + trust * priors[is_held]
    bar = _best_bar(odds[:, 0].numpy(), truth[is_held].numpy(), weights[is_held].numpy() ** 2)
    bar -= LEANING
    said = odds >= bar
    rows: list[tuple[str | float, ...]] = [
        (name, *(float(said[truth[is_held] == kind, at].float().mean()) for kind in (1, 0)))
        for at, name in enumerate(("Met", "Never met"))
    ]
    print_table("Held-out idioms taken as figurative", ("The idiom", "Figurative", "Literal"), rows)
    known = {each.head: usual(each, without_itself=False) for each in cases} | {
        USUALLY[flag]: odds for flag, odds in unmet.items()
    }
    np.savez_compressed(
        paths.model("idioms") / WEIGHTS,
        idioms=pack_words(known),
        usual=trust * np.array(list(known.values())) + network[-1].bias.item() - bar,
        hidden=network[1].weight.detach().numpy().T.astype(np.float16),
        bias=network[1].bias.detach().numpy(),
        output=network[-1].weight.detach().numpy()[0],
    )


def _best_bar(odds: FloatArray, truth: FloatArray, weights: FloatArray) -> float:
    """The log-odds from which the most figurative uses are found, less the literal ones taken too."""
    bars = np.linspace(-1, 3, 41)
    gains = [
        np.average(odds >= bar, weights=weights * truth)
        - np.average(odds >= bar, weights=weights * (1 - truth))
        for bar in bars
    ]
    return smooth_best(bars, gains)


def _share(counts: Counter[tuple[str, bool]], idiom: str) -> float:
    return counts[idiom, True] / (counts[idiom, True] + counts[idiom, False])


def _cases(uses: Sequence[IdiomUse]) -> Iterator[Case]:
    """The uses in which Plainer itself finds an idiom."""
    reader = SentenceReader(Norms.load(), WordNet.load())
    kinds = defaultdict(list)
    for use in random.Random(0).sample(uses, len(uses)):
        kinds[use.idiom, use.is_figurative].append(use)
    for (idiom, _), alike in kinds.items():
        is_ambiguous = (idiom, True) in kinds and (idiom, False) in kinds
        for use in alike[: MOST_OF_A_KIND if is_ambiguous else 2]:
            tokens, _, states = reader.tokens(use.text)
            for phrase in reader.phrases.possible(tokens):
                own = sum(any(tokens[at].start in range(*span) for at in phrase.words) for span in use.words)
                if phrase.is_idiom and 2 * own > len(use.words):
                    yield Case(
                        phrase.head,
                        reader.phrases.is_often_literal(phrase),
                        use,
                        pooled(states, phrase.words),
                    )
                    break


def _fit(
    states: torch.Tensor, priors: torch.Tensor, truth: torch.Tensor, weights: torch.Tensor
) -> tuple[nn.Sequential, float]:
    """The network, and how far to trust an idiom's usual use beside it."""
    network = nn.Sequential(
        nn.Dropout(0.4), nn.Linear(states.shape[1], HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 1)
    )
    trust = nn.Parameter(torch.tensor(0.6))
    optimiser = torch.optim.AdamW([*network.parameters(), trust], weight_decay=0.3)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-3, total_steps=EPOCHS * -(-len(truth) // BATCH))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(truth)).split(BATCH):
            prior = priors[batch, (torch.rand(len(batch)) < HIDDEN_SHARE).long()]
            odds = network(states[batch])[:, 0] + trust * prior
            functional.binary_cross_entropy_with_logits(odds, truth[batch], weights[batch]).backward()
            optimiser.step()
            optimiser.zero_grad()
            rates.step()
    return network.eval(), trust.item()
