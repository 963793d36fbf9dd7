"""Turns the dictionary's lines into the tables that the app reads."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from plainer.language.words import find_words, key_of
from plainer.lexicon.dictionary import SLOTS, cue_of
from plainer.lexicon.norms import Norms
from plainer.lexicon.wordnet import WordNet
from plainer_lab.dictionary.source import LEVELS, PARTS, Line, split_substitute

_TELLING_ZIPF = 5.75


def tables(lines: Sequence[Line], wordnet: WordNet, norms: Norms) -> dict[str, dict[str, str]]:
    entries = defaultdict(list)
    offers: dict[str, dict[str, None]] = defaultdict(dict)
    numbers: Counter[tuple[str, str]] = Counter()
    numbered = {(line.head, line.pos) for line in lines if line.numbers}
    for line in lines:
        head, pos = key_of(line.head), PARTS[line.pos]
        numbers[head, pos] += 1
        listings = wordnet.listings(head, pos)
        synsets = [listings[number - 1].id for number in line.numbers]
        if (line.head, line.pos) not in numbered and numbers[head, pos] == 1 and len(listings) == 1:
            synsets = [listings[0].id]
        substitutes = list(map(split_substitute, line.substitutes))
        rated = LEVELS.index(line.level) + 1, line.age
        entries[head].append(
            (
                line.head,
                pos,
                numbers[head, pos],
                line.flags,
                synsets,
                *rated,
                line.definition,
                substitutes,
                line.examples[0] if line.examples else "",
                _cues(line, norms),
            )
        )
        for lemma, *_ in substitutes:
            offers[f"{pos} {lemma}"][head] = None
    phrases = defaultdict(list)
    for head in filter(lambda head: " " in head, entries):
        words = [
            word[slice(*span)] for word in head.split() if word not in SLOTS for span in find_words(word)
        ]
        phrases[
            min(filter(lambda word: word[0].isalnum(), words), key=lambda word: norms.of(word).zipf)
        ].append(head)
    return {
        "entries": {head: json.dumps(rows, separators=(",", ":")) for head, rows in entries.items()},
        "offers": {lemma: "\t".join(heads) for lemma, heads in offers.items()},
        "phrases": {word: "\t".join(heads) for word, heads in phrases.items()},
    }


def _cues(line: Line, norms: Norms) -> str:
    """The telling words of its examples and its definition."""
    words = (
        re.findall("[a-z]{3,}", " ".join((*line.examples, line.definition)).lower()) if line.examples else []
    )
    cues = {cue_of(word) for word in words if norms.of(word).zipf < _TELLING_ZIPF}
    return " ".join(sorted(cues - set(map(cue_of, line.head.split()))))
