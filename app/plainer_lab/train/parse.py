"""Trains the dependency parser on the English Web Treebank."""

from collections.abc import Sequence
from pathlib import Path

import torch

from plainer import paths
from plainer_lab.corpora.treebank import Tree, read_trees
from plainer_lab.reading.parse import UNKNOWN, Parsed, export, fit
from plainer_lab.reading.states import read_states
from plainer_lab.sources import workspace

LONGEST = 70


def run(corpora: Path) -> None:
    torch.manual_seed(0)
    trees = list({tree.text: tree for tree in read_trees(corpora, "train")}.values())
    relations = sorted({word.relation for tree in trees for word in tree.words})
    train = [item for item in _examples("ewt-train", trees, relations) if len(item.heads) <= LONGEST]
    held_out = _examples("ewt-dev", read_trees(corpora, "dev")[::2], relations)
    network = fit(train, held_out, len(relations), workspace("parse") / "parse.pt")
    paths.model("parse").mkdir(exist_ok=True)
    export(network, relations, paths.model("parse"))


def _examples(name: str, trees: Sequence[Tree], relations: Sequence[str]) -> list[Parsed]:
    examples = []
    for tree, read in zip(trees, read_states(name, [tree.text for tree in trees]), strict=True):
        arcs = [
            (arc[0], relations.index(arc[1])) if arc else (UNKNOWN, UNKNOWN) for arc in tree.arcs(read.spans)
        ]
        if arcs:
            examples.append(Parsed(read.states, [head for head, _ in arcs], [kind for _, kind in arcs]))
    return examples
