"""Web 1T's unigrams and bigrams, with 2- to 5-grams from plain text brought to the same scale."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from plainer import paths
from plainer.lexicon.ngrams import BIGRAM_CUTOFF, LONGEST, SENTENCE_START, TOKENS, Ngrams
from plainer_lab.corpora.plain_text import read_sentences
from plainer_lab.sources import read_source

UNIGRAMS = 200_000
DISCOUNT = 1.5
"""Taken from each count in the small corpus, which overstates what it holds. Those seen once are pruned."""


def run(corpora: Path) -> None:
    web = dict(_web_counts("unigrams").most_common(UNIGRAMS)) | dict(_web_counts("bigrams"))
    ngrams = Ngrams.from_counts(merge(web, read_sentences(corpora)))
    np.savez_compressed(paths.resource("ngrams.npz"), entries=ngrams.entries)
    print(f"{len(ngrams.entries):,} n-grams, {len(web):,} of them from Web 1T")


def merge(web: Mapping[str, float], sentences: Sequence[Sequence[str]]) -> dict[str, float]:
    """Add the sentences' repeated n-grams, each no more frequent than Web 1T allows."""
    counts = dict(web)
    scale = TOKENS / sum(map(len, sentences))
    padded = [(SENTENCE_START, *sentence) for sentence in sentences]
    for length in range(1, LONGEST + 1):
        seen = Counter(
            " ".join(words[start : start + length])
            for words in padded
            for start in range(len(words) - length + 1)
        )
        for phrase, count in seen.items():
            if count > DISCOUNT and phrase not in counts and (ceiling := _ceiling(phrase, counts)):
                counts[phrase] = min((count - DISCOUNT) * scale, ceiling)
    return counts


def _ceiling(phrase: str, counts: dict[str, float]) -> float:
    words = phrase.split()
    if len(words) == 1:
        # Web 1T's published lists leave out punctuation and apostrophes.
        return 0 if phrase.replace("-", "").isalnum() else TOKENS
    shorter = min(counts.get(" ".join(words[1:]), 0), counts.get(" ".join(words[:-1]), 0))
    return min(shorter, BIGRAM_CUTOFF) if len(words) == 2 and "".join(words).isalpha() else shorter


def _web_counts(name: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in read_source("wordsegment", f"{name}.txt").splitlines():
        phrase, count = line.split("\t")
        counts[phrase] += int(count)  # Rows that once differed in their capitals repeat.
    return counts
