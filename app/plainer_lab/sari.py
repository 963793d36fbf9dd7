"""SARI (Xu et al. 2016) over a corpus, as EASSE computes it: F1 for each of adding, keeping and deleting."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

_ORDERS = 4
# The "13a" tokeniser of machine translation.
_SPACED = (
    (re.compile(r"([{-~\[-` -&(-+:-@/])"), r" \1 "),
    (re.compile(r"([^0-9])([.,])"), r"\1 \2 "),
    (re.compile(r"([.,])([^0-9])"), r" \1 \2"),
    (re.compile(r"([0-9])(-)"), r"\1 \2 "),
)


def sari(sources: Sequence[str], outputs: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """From 0 to 100. `references` holds all the rewrites of each source."""
    counts = np.zeros((_ORDERS, 3, 3))
    for source, output, rewrites in zip(sources, outputs, references, strict=True):
        for order in range(1, _ORDERS + 1):
            old, new = (_ngrams([text] * len(rewrites), order) for text in (source, output))
            theirs = _ngrams(rewrites, order)
            added = Counter(new.keys() - old.keys()), Counter(theirs.keys() - old.keys())
            operations = (added, (old & new, old & theirs), (old - new, old - theirs))
            counts[order - 1] += [
                ((ours & gold).total(), ours.total(), gold.total()) for ours, gold in operations
            ]
    right, made, wanted = counts.transpose(2, 0, 1)
    return float(100 * np.mean(2 * right / np.maximum(made + wanted, 1)))


def _ngrams(texts: Sequence[str], order: int) -> Counter[tuple[str, ...]]:
    found = Counter[tuple[str, ...]]()
    for text in texts:
        spaced = f" {text.lower()} "
        for pattern, replacement in _SPACED:
            spaced = pattern.sub(replacement, spaced)
        words = spaced.split()
        found.update(tuple(words[at : at + order]) for at in range(len(words) - order + 1))
    return found
