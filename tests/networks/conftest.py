"""Tiny models with random weights, and a stand-in for the hub that serves them on this computer."""

import json
import shutil
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from huggingface_hub import constants
from tokenizers import ByteLevelBPETokenizer, Tokenizer, models, pre_tokenizers

from plainer.networks import download, entailment_graph, sentence_files, transfer
from plainer.networks.sentence_prompt import Request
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
    write_safetensors(tensors(tokenizer.get_vocab_size()), "F32", folder)
    return folder


def write_safetensors(tensors, kind, folder):
    header, body = {}, b""
    for name, values in tensors.items():
        offsets = [len(body), len(body) + values.nbytes]
        header[name] = {"dtype": kind, "shape": values.shape, "data_offsets": offsets}
        body += values.tobytes()
    opening = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(opening).to_bytes(8, "little") + opening + body)


@pytest.fixture(scope="session")
def llama(tmp_path_factory):
    """A Llama's published files, its weights, and requests in the few words that it knows."""
    root = tmp_path_factory.mktemp("llama")
    folder, judge = root / "writer", root / "judge"
    folder.mkdir()
    words = "cat dog ran sat big red home away then they ? .".split()
    special = ["<|im_start|>", "<|im_end|>"]
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(special + words)}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.add_special_tokens(special)
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {"num_hidden_layers": 2, "hidden_size": WIDTH, "intermediate_size": 96, "num_attention_heads": 4}
    config |= {"num_key_value_heads": 2, "vocab_size": 14, "rms_norm_eps": 1e-5, "rope_theta": 130000}
    (folder / "config.json").write_text(json.dumps(config | {"tie_word_embeddings": True}), encoding="utf-8")
    shapes = {"embed_tokens": (14, WIDTH), "norm": (WIDTH,)}
    for layer in range(2):
        parts = {f"self_attn.{part}_proj": (WIDTH if part in "qo" else 32, WIDTH) for part in "qkvo"}
        parts |= {"mlp.gate_proj": (96, WIDTH), "mlp.up_proj": (96, WIDTH), "mlp.down_proj": (WIDTH, 96)}
        parts |= {"input_layernorm": (WIDTH,), "post_attention_layernorm": (WIDTH,)}
        shapes |= {f"layers.{layer}.{part}": shape for part, shape in parts.items()}
    random = np.random.default_rng(0)
    halves = {
        name: (random.normal(len(shape) == 1, 0.2, shape).astype("<f4").view("<u4") >> 16).astype("<u2")
        for name, shape in shapes.items()
    }
    halves["embed_tokens"][0] = 0
    write_safetensors({f"model.{name}.weight": values for name, values in halves.items()}, "BF16", folder)
    judge.mkdir()
    for name in ("model.safetensors", "tokenizer.json"):
        (judge / name).write_text(f"the judge's {name}", encoding="utf-8")
    return SimpleNamespace(
        root=root,
        weights={name: (values.astype("<u4") << 16).view("<f4") for name, values in halves.items()},
        requests=[Request(" ".join(random.choice(words[:10], 12)), "a2") for _ in range(30)],
    )


@pytest.fixture
def tiny_sentences(llama, monkeypatch, tmp_path):
    """The sentence model, pinned to the tiny files and not yet installed. The entailment graph is a copy."""
    sources = {}
    for name, source in sentence_files.SOURCES.items():
        folder = "writer" if source[:2] == sentence_files.WRITER else "judge"
        sources[name] = source._replace(
            repository=folder, pin=Pinned.of(llama.root / folder / source.pin.name)
        )
    monkeypatch.setattr(sentence_files, "SOURCES", sources)
    monkeypatch.setattr(entailment_graph, "write_graph", lambda weights, path, _: shutil.copy(weights, path))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**10))
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=8e9, available=4e9))
    monkeypatch.setenv("PLAINER_HOME", str(tmp_path / "home"))
    return sentence_files.sentence_files()


@pytest.fixture
def prepared(tiny_sentences, llama):
    return tiny_sentences.use_folder(llama.root, lambda: False).folder


@pytest.fixture(scope="session")
def no_adapter(tmp_path_factory):
    """The shipped one does not fit a tiny model."""
    path = tmp_path_factory.mktemp("adapter") / "empty.npz"
    np.savez(path)
    return path


@pytest.fixture
def hub(published, llama, monkeypatch, tmp_path):
    """`spoil` changes the weights as they are sent, and `resumes` says whether ranges are honoured."""
    state = SimpleNamespace(requests=[], status=None, spoil=None, resumes=True)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append((self.path, dict(self.headers)))
            name = self.path.rpartition("/")[2]
            start = int(self.headers["Range"][len("bytes=") : -1]) if state.resumes else 0
            own = llama.root / self.path.split("/")[1]
            data = ((own if own.is_dir() else published) / name).read_bytes()[start:]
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
