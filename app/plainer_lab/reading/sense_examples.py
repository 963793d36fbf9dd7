"""What the sense model learns from: tagged words, each with the senses that it could have."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

import numpy as np

from plainer.article.edits import Span
from plainer.language import forms
from plainer.language.words import find_words, key_of
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import SLOTS, Dictionary, Entry
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import LETTERS, WordNet
from plainer_lab.corpora.annotated import Annotated
from plainer_lab.corpora.sense_labels import SenseLabel
from plainer_lab.corpora.sense_tagged import Keys
from plainer_lab.dictionary.source import PARTS, numbered_lines, parse_line
from plainer_lab.reading.states import read_states

_PARTS = ("noun", "verb", "adjective", "adverb", "adjective")


class Use(NamedTuple):
    """A word in a sentence."""

    state: FloatArray
    sentence: FloatArray
    """The mean of its sentence's states."""
    synsets: list[str]
    counts: list[int]
    """WordNet's for each synset, less this use. Empty if the use was written to show a sense."""
    right_synsets: list[bool]
    entries: list[Entry]
    right_entries: list[bool]


def ambiguous_synsets(wordnet: WordNet, norms: Norms) -> list[str]:
    """Those of the words with several senses, less the rarest words."""
    return sorted(
        {
            listing.id
            for lemma in wordnet.lemmas()
            for pos in LETTERS
            if len(wordnet.listings(lemma, pos)) > 1 and (lemma in norms or (" " in lemma and pos != "noun"))
            for listing in wordnet.listings(lemma, pos)
        }
    )


def ambiguous_entries(dictionary: Dictionary) -> list[Entry]:
    return [
        entry
        for head in dictionary.heads()
        for entry in dictionary.entries(head)
        if len(dictionary.senses(head, entry.pos)) > 1
    ]


def tagged_uses(
    name: str, sentences: Sequence[Annotated[Keys]], wordnet: WordNet, dictionary: Dictionary
) -> Iterator[Use]:
    for sentence, read in zip(sentences, read_states(name, [each.text for each in sentences]), strict=True):
        states = np.asarray(read.states)
        mean = states.mean(axis=0, dtype=np.float32).astype(np.float16)
        for span, keys in sentence.values.items():
            lemma, _, kind = keys[0].replace("_", " ").partition("%")
            pos = _PARTS[int(kind[0]) - 1]
            listings, rows = wordnet.listings(lemma, pos), read.rows(span)
            right = [listing.key in keys for listing in listings]
            if not rows or len(listings) < 2 or not any(right):
                continue
            own = {listing.id for listing, is_right in zip(listings, right, strict=True) if is_right}
            counts = [max(0, each.uses - (each.id in own and name.startswith("semcor"))) for each in listings]
            # These texts cannot show a sense that WordNet lacks, so they say nothing against one.
            entries = [entry for entry in dictionary.senses(lemma, pos) if entry.synsets]
            right_entries = [not own.isdisjoint(entry.synsets) for entry in entries]
            yield Use(
                states[rows[-1 if pos == "noun" else 0]],
                mean,
                [listing.id for listing in listings],
                [] if name == "wordnet" else counts,
                right,
                entries if any(right_entries) and not all(right_entries) else [],
                right_entries,
            )


def example_uses(
    entries: Sequence[Entry], known: Set[str], wordnet: WordNet, dictionary: Dictionary
) -> list[tuple[Entry, Use]]:
    """Each entry's own examples, from the dictionary's source. `known` are the synsets that have glosses."""
    lines = (parse_line(line) for _, line in numbered_lines())
    examples = {(line.head, PARTS[line.pos], line.definition): line.examples for line in lines}
    placed = [
        (entry, f"{example.rstrip('.')}.", span)
        for entry in entries
        for example in examples[entry.head, entry.pos, entry.definition]
        if (span := _headword_in(example, entry))
    ]
    return _uses("dictionary", placed, known, wordnet, dictionary)


def labelled_uses(
    labels: Sequence[SenseLabel],
    entries: Sequence[Entry],
    known: Set[str],
    wordnet: WordNet,
    dictionary: Dictionary,
) -> list[tuple[Entry, Use]]:
    named = {entry.id: entry for entry in entries}
    placed = [(named[sense], text, span) for text, span, sense in labels if sense in named]
    return _uses("labels", placed, known, wordnet, dictionary)


def _uses(
    name: str,
    placed: Sequence[tuple[Entry, str, Span]],
    known: Set[str],
    wordnet: WordNet,
    dictionary: Dictionary,
) -> list[tuple[Entry, Use]]:
    uses = []
    for (entry, _, span), read in zip(
        placed, read_states(name, [text for _, text, _ in placed]), strict=True
    ):
        rivals = list(dictionary.senses(key_of(entry.head), entry.pos))
        states = np.asarray(read.states)
        mean = states.mean(axis=0, dtype=np.float32).astype(np.float16)
        synsets = (
            [each.id for each in wordnet.listings(key_of(entry.head), entry.pos)] if entry.synsets else []
        )
        synsets = synsets if known >= set(synsets) and len(synsets) > 1 else []
        right = [name in entry.synsets for name in synsets], [each == entry for each in rivals]
        state = states[read.rows(span)[-1 if entry.pos == "noun" else 0]].copy()
        uses.append((entry, Use(state, mean, synsets, [], right[0], rivals, right[1])))
    return uses


def _headword_in(example: str, entry: Entry) -> Span | None:
    words = [word for word in key_of(entry.head).split() if word not in SLOTS]
    wanted = words[-1 if entry.pos == "noun" else 0]
    for span in find_words(example):
        key = key_of(example[slice(*span)])
        if wanted in {key, key.removesuffix("s")}.union(*forms.readings(key).values()):
            return span
    return None
