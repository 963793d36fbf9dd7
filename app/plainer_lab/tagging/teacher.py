"""RoBERTa-base, fine-tuned on metaphors alone. It is too slow to ship, so it labels text for the tagger."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from transformers import AutoTokenizer

from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.networks.odds import sigmoid
from plainer.networks.tagger import lay_out
from plainer_lab.sources import workspace
from plainer_lab.tagging.examples import METAPHOR, Examples
from plainer_lab.tagging.fitting import fit, predict, report
from plainer_lab.tagging.network import Network

MODEL = "FacebookAI/roberta-base"
PASSES = {"metaphor": 2.0}
RATE = 5e-5
_JOINED = frozenset((",", ".", ";", ":", "!", "?", ")", "%", "n't", "'s", "'re", "'ve", "'ll", "'d", "'m"))


class CasedPieces:
    """RoBERTa's pieces tell capitals and spaces apart, so both are put back."""

    def __init__(self) -> None:
        tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self._first, self._last = tokenizer.cls_token_id, tokenizer.sep_token_id
        self._split = cache(lambda word: tokenizer.encode(word, add_special_tokens=False)[:5])

    def encode(self, keys: Sequence[str], features: FloatArray) -> tuple[IntArray, FloatArray, IntArray]:
        words = [
            self._split(("" if key in _JOINED else " ") + (key.capitalize() if capitals.any() else key))
            for key, capitals in zip(keys, features[:, 1:3], strict=True)
        ]
        return lay_out(words, features, self._first, self._last)


def metaphor_chances(corpora: Path) -> FloatArray:
    """The teacher's verdict on each word of `Examples.untaught`."""
    stored = workspace("tagger") / "teacher.npy"
    if not stored.exists():
        examples = Examples(corpora, CasedPieces().encode)
        teacher = fit(Network(len(examples.tags), MODEL), examples, PASSES, RATE, stored.with_suffix(".pt"))
        report(teacher, examples.held_out["metaphor"])
        np.save(stored, sigmoid(predict(teacher, examples.untaught)[1][:, METAPHOR]))
    return np.asarray(np.load(stored))
