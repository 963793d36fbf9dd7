"""The chance that an editor would drop each sentence, learned from teachers' elementary rewrites."""

import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

import numpy as np

from plainer import paths
from plainer.errors import reading_bundled
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import Norms
from plainer.networks.odds import sigmoid

FEATURES = (
    "place",
    "log_index",
    "log_sentences",
    "log_words",
    "zipf",
    "recurring",
    "new",
    "quoted",
    "numbers",
)
_LONGEST_SEEN = 100
"""Sentences. A longer article is scored as one of this length, since the model has met none."""
_COMMON_ZIPF = 5.0


def cut_chances(text: str, sentences: Sequence[Sentence], norms: Norms) -> list[float]:
    with reading_bundled(paths.model("cuts/cuts.json")) as path:
        model = json.loads(path.read_text(encoding="utf-8"))
        weights, bias = np.array([model["weights"][name] for name in FEATURES]), model["bias"]
    return [float(chance) for chance in sigmoid(cut_features(text, sentences, norms) @ weights + bias)]


def cut_features(text: str, sentences: Sequence[Sentence], norms: Norms) -> FloatArray:
    """One row for each sentence, and one column for each of `FEATURES`."""
    lemmas = [
        {token.lemma for token in each.tokens if token.is_content or token.pos == "name"}
        for each in sentences
    ]
    uses = Counter(lemma for found in lemmas for lemma in found)
    quotations, count = find_quotations(text), min(len(sentences), _LONGEST_SEEN)
    seen: set[str] = set()
    rows = []
    for index, (sentence, found) in enumerate(zip(sentences, lemmas, strict=True)):
        zipfs = [norms.of(token.key).zipf for token in sentence.tokens if token.is_content]
        first = bisect_right(quotations, sentence.start, key=lambda span: span.end)
        place = index / len(sentences)
        rows.append(
            (
                place,
                np.log1p(place * count),
                np.log(count),
                np.log1p(sum(token.is_word for token in sentence.tokens)),
                sum(zipfs) / len(zipfs) if zipfs else _COMMON_ZIPF,
                sum(np.log(min(uses[lemma], 10)) for lemma in found) / max(len(found), 1),
                len(found - seen) / max(len(found), 1),
                first < len(quotations) and quotations[first].start < sentence.end,
                any(token.tag == "CD" for token in sentence.tokens),
            )
        )
        seen |= found
    return np.array(rows, dtype=np.float32).reshape(-1, len(FEATURES))
