"""The tagger's states for a corpus, computed once and kept in the lab's folder."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from plainer import paths
from plainer.article.edits import Span
from plainer.language.tagger_input import tagger_input
from plainer.language.words import find_words
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms
from plainer.networks.tagger import Tagger
from plainer_lab.sources import workspace


class Read(NamedTuple):
    """The words of a sentence, with a row of states for each."""

    spans: list[Span]
    states: FloatArray

    def rows(self, span: Span) -> list[int]:
        return [row for row, (start, end) in enumerate(self.spans) if start < span.end and end > span.start]


def read_states(name: str, sentences: Sequence[str]) -> list[Read]:
    norms, tagger = Norms.load(), Tagger(paths.model("tagger"))
    spans = list(map(find_words, sentences))
    inputs = [
        tagger_input([text[start:end] for start, end in found], norms)
        for text, found in zip(sentences, spans, strict=True)
    ]
    weights = (paths.model("tagger") / "tagger.onnx").read_bytes()
    stamp = hashlib.sha256(weights + repr([given.keys for given in inputs]).encode()).hexdigest()[:12]
    stored = workspace("states") / f"{name}-{stamp}.npy"
    if not stored.exists():
        with ThreadPoolExecutor(2) as pool:
            parts = pool.map(
                lambda given: tagger.read(given.keys, given.features)[2].astype(np.float16),
                [given for given in inputs if given.keys],
            )
            np.save(stored, np.concatenate(list(parts)))
    ends = np.cumsum([len(each) for each in spans])[:-1]
    return [Read(*pair) for pair in zip(spans, np.split(np.load(stored, mmap_mode="r"), ends), strict=True)]
