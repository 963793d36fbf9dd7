"""The entailment model's graph, on a tiny DeBERTa with random weights."""

import json
import math

import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from plainer.errors import ModelError
from plainer.networks.entailment import EntailmentModel
from plainer.networks.entailment_graph import write_graph

WIDTH, HEADS = 128, 2
WORDS = "[UNK] [CLS] [SEP] the dog bit man".split()
LAYERS = [f"deberta.encoder.layer.{layer}" for layer in range(2)]


@pytest.fixture(scope="module")
def weights():
    shapes = {
        "deberta.embeddings.word_embeddings.weight": (len(WORDS), WIDTH),
        "deberta.encoder.rel_embeddings.weight": (512, WIDTH),
        "classifier.weight": (3, WIDTH),
        "classifier.bias": (3,),
    }
    dense = [f"attention.self.{part}_proj" for part in ("query", "key", "value")]
    dense += ["attention.output.dense", "intermediate.dense", "output.dense"]
    for name in ("pooler.dense", *(f"{layer}.{part}" for layer in LAYERS for part in dense)):
        shapes |= {f"{name}.weight": (WIDTH, WIDTH), f"{name}.bias": (WIDTH,)}
    norms = [f"{layer}.{part}" for layer in LAYERS for part in ("attention.output", "output")]
    for name in ("deberta.embeddings", "deberta.encoder", *norms):
        shapes |= {f"{name}.LayerNorm.weight": (WIDTH,), f"{name}.LayerNorm.bias": (WIDTH,)}
    random = np.random.default_rng(0)
    return {
        name: random.normal(name.endswith("Norm.weight"), 0.12, shape).astype("<f4")
        for name, shape in shapes.items()
    }


@pytest.fixture(scope="module")
def folder(weights, tmp_path_factory):
    folder = tmp_path_factory.mktemp("entailment")
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.save(str(folder / "tokenizer.json"))
    header, body = {}, b""
    for name, values in weights.items():
        offsets = [len(body), len(body) + values.nbytes]
        header[name] = {"dtype": "F32", "shape": values.shape, "data_offsets": offsets}
        body += values.tobytes()
    opening = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(opening).to_bytes(8, "little") + opening + body)
    write_graph(folder / "model.safetensors", folder / "model.onnx", lambda: None)
    return folder


@pytest.fixture(scope="module")
def model(folder):
    return EntailmentModel(folder / "model.onnx", folder / "tokenizer.json")


def by_the_paper(weights, words):
    """He et al. (2021), equation 4, in full precision."""

    def dense(states, name):
        return states @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normal(states, name):
        scaled = (states - states.mean(-1, keepdims=True)) / states.std(-1, keepdims=True)
        return scaled * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def softmax(scores):
        return np.exp(scores) / np.exp(scores).sum(-1, keepdims=True)

    def gelu(states):
        return states * (1 + np.vectorize(math.erf)(states / 2**0.5)) / 2

    def heads(states, name):
        return dense(states, name).reshape(len(states), HEADS, -1)

    table = weights["deberta.embeddings.word_embeddings.weight"]
    states = normal(table[[WORDS.index(word) for word in words]], "deberta.embeddings")
    places = normal(weights["deberta.encoder.rel_embeddings.weight"], "deberta.encoder")
    apart = np.subtract.outer(range(len(words)), range(len(words))) + 256
    for layer in LAYERS:
        own = f"{layer}.attention.self"
        query, key, value = (heads(states, f"{own}.{part}_proj") for part in ("query", "key", "value"))
        scores = (
            np.einsum("ihd,jhd->hij", query, key)
            + np.einsum("ihd,ijhd->hij", query, heads(places, f"{own}.key_proj")[apart])
            + np.einsum("jhd,ijhd->hij", key, heads(places, f"{own}.query_proj")[apart])
        )
        heard = np.einsum("hij,jhd->ihd", softmax(scores / (3 * 64) ** 0.5), value).reshape(-1, WIDTH)
        states = normal(states + dense(heard, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = gelu(dense(states, f"{layer}.intermediate.dense"))
        states = normal(states + dense(wide, f"{layer}.output.dense"), f"{layer}.output")
    return softmax(dense(gelu(dense(states[0], "pooler.dense")), "classifier"))


@pytest.mark.parametrize("pair", [("the dog bit the man", "man bit dog"), ("man", "the dog"), ("", "")])
def test_the_graph_gives_the_papers_chances(model, weights, pair):
    expected = by_the_paper(weights, "[CLS] {} [SEP] {} [SEP]".format(*pair).split())
    assert model.judge(*pair) == pytest.approx(expected, abs=0.02)


def test_a_long_pair_is_cut_short(model):
    assert model.judge("dog " * 900, "man") == model.judge("dog " * 600, "man")


@pytest.mark.parametrize("odd", ["[SEP]", "\ud83d dog"])
def test_an_articles_words_are_only_text(model, odd):
    assert model.judge(f"the {odd}", "man") != model.judge("the", "[SEP] man")
    assert sum(model.judge(f"the {odd}", "man")) == pytest.approx(1)


def test_a_damaged_graph_is_reported(folder):
    with pytest.raises(ModelError):
        EntailmentModel(folder / "tokenizer.json", folder / "tokenizer.json")
