"""Vectors for definitions, from a sentence encoder that the app never runs."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.dictionary import Entry
from plainer.lexicon.wordnet import Synset, WordNet
from plainer.networks.runtime import open_session
from plainer_lab.sources import workspace

MODEL = "Xenova/all-MiniLM-L6-v2"
WIDTH = 384
_BATCH = 32
_LONGEST = 40


def gloss_of(wordnet: WordNet, synset: Synset) -> str:
    broader = (*wordnet.related(synset, "hypernym"), *wordnet.related(synset, "similar"))[:1]
    words = [*synset.lemmas[:4], *(each.lemmas[0] for each in broader)]
    return f"{', '.join(dict.fromkeys(words))}: {synset.definition}"


def gloss_of_entry(entry: Entry) -> str:
    return f"{', '.join((entry.head, *(each.lemma for each in entry.substitutes)))}: {entry.definition}"


def encode(name: str, texts: Sequence[str]) -> FloatArray:
    """A unit vector for each text. Those that an earlier run encoded under this name are not done again."""
    stored = workspace("glosses") / f"{name}.npz"
    stamps = [hashlib.sha256(text.encode()).hexdigest()[:16] for text in texts]
    known: dict[str, FloatArray] = {}
    if stored.exists():
        with np.load(stored) as earlier:
            known = dict(zip(earlier["stamps"].tolist(), earlier["vectors"], strict=True))
    if new := {stamp: text for stamp, text in zip(stamps, texts, strict=True) if stamp not in known}:
        session = open_session(Path(hf_hub_download(MODEL, "onnx/model_quantized.onnx")))
        tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        tokenizer.enable_truncation(_LONGEST)
        tokenizer.enable_padding()
        ordered = sorted(new, key=lambda stamp: len(new[stamp]))
        for first in range(0, len(ordered), _BATCH):
            batch = ordered[first : first + _BATCH]
            pieces = tokenizer.encode_batch([new[stamp] for stamp in batch])
            ids, mask = (
                np.array([each.ids for each in pieces]),
                np.array([each.attention_mask for each in pieces]),
            )
            states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[
                0
            ]
            sums = (states * mask[:, :, None]).sum(axis=1)
            known.update(
                zip(
                    batch,
                    (sums / np.linalg.norm(sums, axis=1, keepdims=True)).astype(np.float16),
                    strict=True,
                )
            )
        np.savez(stored, stamps=list(known), vectors=np.array(list(known.values())))
    return np.array([known[stamp] for stamp in stamps], dtype=np.float32)
