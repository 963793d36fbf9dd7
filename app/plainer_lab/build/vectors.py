"""Word vectors from two openly licensed encoders, standing in for Google's word2vec."""

import re
from collections.abc import Sequence
from pathlib import Path

import lemminflect
import numpy as np
import torch
import wordfreq
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize
from transformers import AutoModel, AutoTokenizer

from plainer import paths
from plainer.lexicon.arrays import FloatArray, pack_words
from plainer_lab.sources import workspace
from plainer_lab.wordnet_index import wordnet_lemmas

WORDS = 54_000
MEANING_WIDTH = 300
USAGE_WIDTH = 300
BATCH = 512


def run(corpora: Path) -> None:
    words = vocabulary()
    _save("meaning", words, encode_bare(words), MEANING_WIDTH)
    _save("usage", *input_embeddings(words), USAGE_WIDTH)


def vocabulary() -> list[str]:
    """The most frequent dictionary words in every inflection, then WordNet's everyday phrases."""
    lemmas = wordnet_lemmas()
    known = {lemma for listed in lemmas.values() for lemma in listed}
    words = [
        word
        for rank, word in enumerate(wordfreq.top_n_list("en", 200_000))
        if re.fullmatch("[a-z]+", word) and (rank < 5000 or word in known or lemminflect.getAllLemmas(word))
    ]
    phrases = {
        lemma
        for pos in ("verb", "adjective", "adverb")
        for lemma in lemmas[pos]
        if re.fullmatch("[a-z]+([ -][a-z]+){1,3}", lemma) and wordfreq.zipf_frequency(lemma, "en") >= 4.3
    }
    return words[:WORDS] + sorted(phrases)


def encode_bare(words: Sequence[str]) -> FloatArray:
    """Each word's sentence embedding, on its own."""
    checkpoint = workspace("vectors") / f"bare-{len(words)}.npy"
    if checkpoint.exists():
        return np.asarray(np.load(checkpoint))
    name = "sentence-transformers/all-mpnet-base-v2"
    encoder = AutoModel.from_pretrained(name).eval()
    pieces = AutoTokenizer.from_pretrained(name)(list(words))["input_ids"]
    lengths = np.array([len(ids) for ids in pieces])
    matrix = np.zeros((len(words), encoder.config.hidden_size), dtype=np.float32)
    for length in np.unique(lengths):  # Batches of one length need no padding.
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, len(rows) // BATCH + 1):
            with torch.inference_mode():
                states = encoder(torch.tensor([pieces[row] for row in batch])).last_hidden_state
            matrix[batch] = states.mean(dim=1).numpy()
    np.save(checkpoint, matrix)
    return matrix


def input_embeddings(words: Sequence[str]) -> tuple[list[str], FloatArray]:
    """The words that RoBERTa reads as one piece, with their input embeddings."""
    name = "FacebookAI/roberta-base"
    table = AutoModel.from_pretrained(name).get_input_embeddings().weight.detach().numpy()
    pieces = AutoTokenizer.from_pretrained(name).get_vocab()
    whole = [word for word in words if f"Ġ{word}" in pieces]
    return whole, table[[pieces[f"Ġ{word}"] for word in whole]]


def _save(kind: str, words: Sequence[str], matrix: FloatArray, width: int) -> None:
    reduced = normalize(PCA(width, svd_solver="covariance_eigh").fit_transform(normalize(matrix)))
    # Rounding to a grid leaves few distinct values, which halves the compressed file.
    vectors = (np.round(reduced * 256) / 256).astype(np.float16)
    np.savez_compressed(paths.resource(f"vectors-{kind}.npz"), words=pack_words(words), vectors=vectors)
