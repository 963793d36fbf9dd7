"""Fine-tunes the tagger on all of its tasks at once, resuming from a checkpoint if there is one."""

import json
from pathlib import Path

import torch
from transformers import AutoTokenizer

from plainer import paths
from plainer.networks.tagger import Pieces
from plainer_lab.sources import workspace
from plainer_lab.tagging.examples import METAPHOR, Examples
from plainer_lab.tagging.export import export
from plainer_lab.tagging.fitting import fit, report
from plainer_lab.tagging.network import BASE_MODEL, Network
from plainer_lab.tagging.teacher import metaphor_chances

PASSES = {"tags": 1.0, "metaphor": 2.0, "contrasts": 2.0, "complexity": 1.5, "change": 2.0, "crowd": 1.0}
RATE = 1.5e-4


def run(corpora: Path) -> None:
    torch.manual_seed(0)
    folder = paths.model("tagger")
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    examples = Examples(corpora, Pieces(folder / "tokenizer.json").encode)
    examples.teach(metaphor_chances(corpora))
    network = fit(Network(len(examples.tags)), examples, PASSES, RATE, workspace("tagger") / "tagger.pt")
    print("Held-out contrasts:")
    report(network, examples.held_out_contrasts)
    print("Held-out corpora:")
    threshold = report(network, [item for items in examples.held_out.values() for item in items])
    # The shipped score says "metaphor" from 0.5 upward.
    network.score_head[-1].bias.data[METAPHOR] -= threshold
    (folder / "tags.json").write_text(json.dumps({"tags": examples.tags}) + "\n", encoding="utf-8")
    export(network, folder / "tagger.onnx")
