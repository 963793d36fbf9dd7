"""Tunes the sentence model's adapter, resuming from a checkpoint if there is one."""

import shutil
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer

from plainer import paths
from plainer.networks.sentence_files import WRITER
from plainer.networks.sentence_weights import CONFIG, TOKENIZER, rounded
from plainer_lab.corpora.pairs import read_pairs
from plainer_lab.rewriting.fitting import fit, load_network
from plainer_lab.rewriting.public_pairs import choose_pairs
from plainer_lab.sources import workspace


def run(corpora: Path) -> None:
    pairs, (repository, revision) = [*read_pairs(), *choose_pairs(corpora)], WRITER
    files = [CONFIG, TOKENIZER, "model.safetensors"]
    base = Path(snapshot_download(repository, revision=revision, allow_patterns=files))
    network = load_network(base, lambda weight: torch.from_numpy(rounded(weight.numpy())))
    fit(network, Tokenizer.from_file(str(base / TOKENIZER)), pairs, workspace("sentences"))
    shutil.copyfile(workspace("sentences") / "adapter.npz", paths.model("sentences") / "adapter.npz")
