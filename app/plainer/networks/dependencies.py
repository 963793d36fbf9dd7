"""Finds each word's head and relation from the tagger's states."""

from pathlib import Path

import numpy as np

from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray, quiet_product, unpack_words
from plainer.networks.runtime import open_session

GRAPH, WEIGHTS = "parse.onnx", "relations.npz"
REACH = 12
"""Heads further away than this share one bias."""


class DependencyParser:
    """A biaffine parser (Dozat & Manning 2017). The root is its own head."""

    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / GRAPH)
        with reading_bundled(folder / WEIGHTS) as path, np.load(path) as stored:
            self._relations = unpack_words(stored["relations"])
            self._distance, self._offset, self._weight, self._bias = (
                stored[name] for name in ("distance", "offset", "weight", "bias")
            )
        self._bias[self._relations.index("root")] = -np.inf

    def parse(self, states: FloatArray) -> tuple[list[int], list[str]]:
        arcs, dependant, head, root = self._session.run(None, {"states": states})
        places = np.arange(len(states))
        steps = (places - places[:, None]).clip(-REACH, REACH) + REACH
        arcs += self._distance[steps]
        arcs[places, places] = root[:, 0]
        heads = best_tree(arcs)
        summed = dependant + head[heads] + self._offset[steps[places, heads]]
        scores = quiet_product(np.hstack([summed, dependant]).clip(0), self._weight) + self._bias
        named = scores.argmax(axis=1).tolist()
        return heads, ["root" if heads[at] == at else self._relations[kind] for at, kind in enumerate(named)]


def best_tree(arcs: FloatArray) -> list[int]:
    """Each word's best head, with one root. A cycle is broken where that costs least."""
    losses = arcs.max(axis=1, keepdims=True) - arcs
    own = losses.diagonal().copy()
    np.fill_diagonal(losses, np.inf)
    root = int((own - losses.min(axis=1)).argmin())
    heads: list[int] = losses.argmin(axis=1).tolist()
    heads[root] = root
    while len(rooted := _below(heads, root)) < len(heads):
        loose = sorted(set(range(len(heads))).difference(rooted))
        word, head = np.unravel_index(losses[np.ix_(loose, rooted)].argmin(), (len(loose), len(rooted)))
        heads[loose[word]] = rooted[head]
    return heads


def _below(heads: list[int], root: int) -> list[int]:
    children: list[list[int]] = [[] for _ in heads]
    for word, head in enumerate(heads):
        if word != root:
            children[head].append(word)
    found = [root]
    for word in found:
        found += children[word]
    return found
