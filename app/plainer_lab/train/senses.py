"""Trains the sense model on SemCor, WordNet's examples, the dictionary's, and model-labelled text."""

import zlib
from collections import Counter
from pathlib import Path

import torch

from plainer import paths
from plainer.lexicon.dictionary import Dictionary
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet
from plainer_lab.corpora.sense_labels import read_sense_labels
from plainer_lab.corpora.sense_tagged import read_semcor, read_senseval, wordnet_examples
from plainer_lab.reading.sense_examples import (
    ambiguous_entries,
    ambiguous_synsets,
    example_uses,
    labelled_uses,
    tagged_uses,
)
from plainer_lab.reading.senses import Inventory, export, fit

HELD_OUT_EVERY = 30
LABELS_COUNT = 2
"""They are the only uses of hard words in modern running text, so each is met so many times."""
MOST_OF_A_SENSE = 400
"""More uses of "be" and "say" would only take time."""


def run(corpora: Path) -> None:
    torch.manual_seed(0)
    wordnet, dictionary = WordNet.load(), Dictionary.load()
    entries = ambiguous_entries(dictionary)
    synsets = ambiguous_synsets(wordnet, Norms.load())
    examples = example_uses(entries, set(synsets), wordnet, dictionary)
    labelled = labelled_uses(read_sense_labels(corpora), entries, set(synsets), wordnet, dictionary)
    inventory = Inventory(wordnet, synsets, entries, examples + labelled)
    semcor = read_semcor(corpora)
    tagged, verbs, written, tuning = (
        [
            use
            for use in tagged_uses(name, texts, wordnet, dictionary)
            if all(each in inventory.synsets for each in use.synsets)
        ]
        for name, texts in (
            ("semcor", [each for each in semcor if not each.source.startswith("brownv")]),
            ("semcor-verbs", [each for each in semcor if each.source.startswith("brownv")]),
            ("wordnet", list(wordnet_examples(wordnet))),
            ("semeval2007", read_senseval(corpora, ["semeval2007"])),
        )
    )
    held = len(tagged) // HELD_OUT_EVERY
    train = [
        use
        for number, use in enumerate(tagged[held:] + verbs)
        if zlib.crc32(str(number).encode()) % (1 + use.counts[use.right_synsets.index(True)])
        < MOST_OF_A_SENSE
    ]
    held_out = {"SemCor": tagged[:held], "SemEval-2007": tuning}
    train += [*written, *(use for _, use in examples + labelled * LABELS_COUNT)]
    export(fit(train, held_out, inventory), Counter(entry for entry, _ in labelled), paths.model("senses"))
