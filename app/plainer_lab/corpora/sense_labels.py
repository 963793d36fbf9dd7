"""Sense labels: derived by program from people's substitutes, and model-labelled for marks in news."""

import csv
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plainer.advice.marks.sense_support import support
from plainer.advice.marks.senses import possible_senses
from plainer.article.readers import DEFAULT_READER, reader_named
from plainer.language.slot import Slot
from plainer.lexicon.arrays import BoolArray
from plainer.lexicon.wordnet import Sense
from plainer.workbench import Workbench
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.substitutions import Item, Split, read_coinco, read_munch

TEST_EVERY = 4
COMMONEST_ZIPF = 5.3
"""Nobody asks what commoner words mean, and their dozens of senses would swamp the rest."""


class SenseItem(NamedTuple):
    slot: Slot
    senses: tuple[Sense, ...]
    right: BoolArray


def coinco_senses(corpora: Path, split: Split, bench: Workbench) -> Iterator[SenseItem]:
    """Every kind of content word, in its passage."""
    items = [
        item
        for item in read_coinco(corpora)
        if (zlib.crc32(item.group.encode()) % TEST_EVERY == 0) == (split == "test")
    ]
    return _labelled(items, bench, least_support=1.5)


def munch_senses(corpora: Path, split: Split, bench: Workbench) -> Iterator[SenseItem]:
    """Metaphors, whose paraphrases have one vote each."""
    return _labelled(read_munch(corpora, split), bench, least_support=1)


def marked_senses(corpora: Path, split: Split, bench: Workbench) -> Iterator[SenseItem]:
    """Marks drawn at random from OneStopEnglish, each with every sense that would serve, or with none."""
    texts = {article.name: article.advanced for article in read_articles(corpora, split)}
    with Path(__file__).with_name("marked_senses.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == split]
    for row in rows:
        slot = bench.parser.slot(texts[row["article"]], int(row["start"]), int(row["end"]))
        if senses := possible_senses(bench.wordnet, slot):
            yield SenseItem(slot, senses, np.isin([sense.id for sense in senses], row["senses"].split()))


def offered(slot: Slot, bench: Workbench) -> dict[str, float]:
    """The substitutes that the window would show, with their fits."""
    return {each.text: each.fit for each in bench.suggester.suggest(slot, reader_named(DEFAULT_READER))}


def _labelled(items: Sequence[Item], bench: Workbench, least_support: float) -> Iterator[SenseItem]:
    """The right senses have nearly as much support as the best. Words whose senses all do are left out."""
    sentences: dict[str, dict[str, None]] = {}
    for item in items:
        sentences.setdefault(item.group, {})[item.text] = None
    passages = {group: "\n\n".join(texts) for group, texts in sentences.items()}
    for item in items:
        if bench.norms.of(item.target.lower()).family_zipf > COMMONEST_ZIPF:
            continue
        offset = passages[item.group].index(item.text)
        slot = bench.parser.slot(passages[item.group], offset + item.start, offset + item.end)
        senses = possible_senses(bench.wordnet, slot)
        backing = np.array([support(bench.wordnet, sense, item.votes) for sense in senses])
        if len(senses) > 1 and backing.max() >= least_support:
            right = backing >= 0.75 * backing.max()
            if not right.all():
                yield SenseItem(slot, senses, right)
