"""A tiny RoBERTa with random weights, and a stand-in for the hub that serves it on this computer."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np
import pytest
from huggingface_hub import constants
from tokenizers import ByteLevelBPETokenizer

from plainer.networks import download, transfer
from plainer.networks.transfer import Pinned

WIDTH = 64


def tensors(vocabulary):
    shapes = {
        "roberta.embeddings.word_embeddings.weight": (vocabulary, WIDTH),
        "roberta.embeddings.position_embeddings.weight": (514, WIDTH),
        "roberta.embeddings.token_type_embeddings.weight": (1, WIDTH),
        "lm_head.bias": (vocabulary,),
    }
    layers = [f"roberta.encoder.layer.{layer}" for layer in range(2)]
    dense = "attention.self.query attention.self.key attention.self.value attention.output.dense".split()
    dense += ["intermediate.dense", "output.dense"]
    for name in ("lm_head.dense", *(f"{layer}.{part}" for layer in layers for part in dense)):
        shapes |= {f"{name}.weight": (WIDTH, WIDTH), f"{name}.bias": (WIDTH,)}
    norms = [f"{layer}.{part}.LayerNorm" for layer in layers for part in ("attention.output", "output")]
    for name in ("roberta.embeddings.LayerNorm", "lm_head.layer_norm", *norms):
        shapes |= {f"{name}.weight": (WIDTH,), f"{name}.bias": (WIDTH,)}
    random = np.random.default_rng(0)
    return {name: random.normal(0, 0.3, shape).astype("<f4") for name, shape in shapes.items()}


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([" they will ease the harm"] * 3, special_tokens=["<s>", "</s>", "<mask>"])
    tokenizer.save(str(folder / "tokenizer.json"))
    header, body = {}, b""
    for name, values in tensors(tokenizer.get_vocab_size()).items():
        offsets = [len(body), len(body) + values.nbytes]
        header[name] = {"dtype": "F32", "shape": values.shape, "data_offsets": offsets}
        body += values.tobytes()
    opening = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(opening).to_bytes(8, "little") + opening + body)
    return folder


@pytest.fixture
def hub(published, monkeypatch, tmp_path):
    """`spoil` changes the weights as they are sent, and `resumes` says whether ranges are honoured."""
    state = SimpleNamespace(requests=[], status=None, spoil=None, resumes=True)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append((self.path, dict(self.headers)))
            name = self.path.rpartition("/")[2]
            start = int(self.headers["Range"][len("bytes=") : -1]) if state.resumes else 0
            data = (published / name).read_bytes()[start:]
            self.send_response(state.status or (206 if state.resumes else 200))
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(state.spoil(data) if state.spoil and name == "model.safetensors" else data)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("PLAINER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(download, "TOKENIZER", Pinned.of(published / "tokenizer.json"))
    monkeypatch.setattr(download, "WEIGHTS", Pinned.of(published / "model.safetensors"))
    monkeypatch.setattr(transfer, "CHUNK", 4096)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        yield state
        server.shutdown()
