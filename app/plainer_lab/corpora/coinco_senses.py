"""Sense labels derived by program from CoInCo: people's substitutes show which sense they read."""

import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from plainer.lexicon.arrays import BoolArray
from plainer.lexicon.wordnet import Relation, Sense, WordNet
from plainer.marks.senses import possible_senses
from plainer.text.slot import Slot
from plainer.workbench import Workbench
from plainer_lab.corpora.substitutions import read_coinco

TEST_EVERY = 4
COMMONEST_ZIPF = 5.3
"""Nobody asks what commoner words mean, and their dozens of senses would swamp the rest."""
LEAST_SUPPORT = 1.5
_NEAR: tuple[Relation, ...] = ("hypernym", "similar", "verb_group")


class SenseItem(NamedTuple):
    slot: Slot
    senses: tuple[Sense, ...]
    right: BoolArray
    """The senses with nearly as much support as the best. Never all of them."""


def read_sense_items(corpora: Path, split: Literal["train", "test"], bench: Workbench) -> Iterator[SenseItem]:
    items = read_coinco(corpora)
    passages: dict[str, dict[str, None]] = {}
    for item in items:
        passages.setdefault(item.group, {})[item.text] = None
    for item in items:
        is_test = zlib.crc32(item.group.encode()) % TEST_EVERY == 0
        if is_test != (split == "test") or bench.norms.of(item.target.lower()).family_zipf > COMMONEST_ZIPF:
            continue
        passage = "\n\n".join(passages[item.group])
        offset = passage.index(item.text)
        slot = bench.parser.slot(passage, offset + item.start, offset + item.end)
        senses = possible_senses(bench.wordnet, slot)
        support = np.array([_support(bench.wordnet, sense, item.votes) for sense in senses])
        if len(senses) > 1 and support.max() >= LEAST_SUPPORT:
            right = support >= 0.75 * support.max()
            if not right.all():
                yield SenseItem(slot, senses, right)


def _support(wordnet: WordNet, sense: Sense, votes: Mapping[str, float]) -> float:
    """A vote for a synonym counts in full, and one for a near or defining word counts half."""
    near = {word for how in _NEAR for other in wordnet.related(sense.synset, how) for word in other.lemmas}
    near |= set(sense.definition.replace(";", " ").split())
    return sum(
        count * (1 if word in sense.synset.lemmas else (word in near) / 2) for word, count in votes.items()
    )
