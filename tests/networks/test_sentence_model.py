"""The sentence model's graph and decoding, on a tiny Llama with random weights."""

from dataclasses import replace

import numpy as np
import pytest

from plainer.errors import ModelError
from plainer.networks import sentence_model
from plainer.networks.sentence_guesses import guess_ahead
from plainer.networks.sentence_model import SentenceModel
from plainer.networks.sentence_network import SentenceNetwork
from plainer.networks.sentence_prompt import Request
from plainer.networks.sentence_weights import rounded
from plainer.networks.written import WritingCancelled

TOKENS = [2, 5, 3, 9, 9, 4, 11, 7, 2, 6]


@pytest.fixture
def model(prepared, no_adapter):
    return SentenceModel(prepared, no_adapter, threads=1)


@pytest.fixture
def answered(model, llama):
    requests = [request for request in llama.requests if model.write(request)]
    assert len(requests) >= 5
    return requests


@pytest.fixture
def adapter():
    random, shapes = (
        np.random.default_rng(1),
        {"qkv": (128, 64), "o": (64, 64), "gate_up": (192, 64), "down": (64, 96)},
    )
    return {
        f"1.{name}.{part}": random.normal(0, 0.2, shape).astype(np.float16)
        for name, (rows, columns) in shapes.items()
        for part, shape in (("a", (4, columns)), ("b", (rows, 4)))
    }


def plain_llama(weights, adapter, tokens):
    """Touvron et al. (2023), with the rounded weights but in full precision."""

    def normal(states, name):
        return states / np.sqrt((states**2).mean(-1, keepdims=True) + 1e-5) * weights[name]

    def dense(states, layer, name, *parts):
        matrix = np.vstack([rounded(weights[f"layers.{layer}.{part}_proj"]) for part in parts])
        if f"{layer}.{name}.a" in adapter:
            matrix = matrix + adapter[f"{layer}.{name}.b"].astype(float) @ adapter[f"{layer}.{name}.a"]
        return states @ matrix.T

    def turned(heads):
        turns = np.exp(1j * np.outer(range(len(tokens)), 130000 ** -(np.arange(8) / 8)))[:, None]
        pairs = (heads[..., :8] + 1j * heads[..., 8:]) * turns
        return np.concatenate([pairs.real, pairs.imag], -1)

    table = rounded(weights["embed_tokens"], 8)
    states = table[tokens]
    for layer in range(2):
        asked = normal(states, f"layers.{layer}.input_layernorm")
        heads = dense(asked, layer, "qkv", *(f"self_attn.{part}" for part in "qkv")).reshape(-1, 8, 16)
        query, key, value = heads[:, :4], heads[:, 4:6].repeat(2, 1), heads[:, 6:].repeat(2, 1)
        match = np.tril(np.exp(np.einsum("qhd,khd->hqk", turned(query), turned(key)) / 4))
        heard = np.einsum("hqk,khd->qhd", match / match.sum(-1, keepdims=True), value).reshape(-1, 64)
        states = states + dense(heard, layer, "o", "self_attn.o")
        asked = normal(states, f"layers.{layer}.post_attention_layernorm")
        gate, up = np.hsplit(dense(asked, layer, "gate_up", "mlp.gate", "mlp.up"), 2)
        states = states + dense(gate / (1 + np.exp(-gate)) * up, layer, "down", "mlp.down")
    return normal(states, "norm") @ table.T


def test_the_weight_of_largest_magnitude_in_a_block_is_kept_exactly():
    row = np.zeros((1, 96), np.float32)
    row[0, :4], row[0, 32:35] = (0.8, -0.79, 0.26, -0.04), (-4, 1.2, 0.2)
    expected = np.zeros((1, 96))
    expected[0, :4], expected[0, 32:35] = (0.8, -0.7, 0.3, 0), (-4, 1, 0)
    assert rounded(row) == pytest.approx(expected)


def test_the_graph_is_a_llama_and_its_adapter_is_added_to_it(prepared, llama, adapter):
    expected = [plain_llama(llama.weights, factors, TOKENS) for factors in ({}, adapter)]
    assert np.abs(expected[0] - expected[1]).mean() > 0.3
    for factors, logits in zip(({}, adapter), expected, strict=True):
        assert np.abs(SentenceNetwork(prepared, factors, 1).read(TOKENS, 0, 10) - logits).mean() < 0.05


def test_tokens_that_are_read_in_runs_or_taken_back_give_the_same_logits(prepared):
    network = SentenceNetwork(prepared, {}, 1)
    whole = network.read(TOKENS, 0, 10)
    network.read([*TOKENS[:4], 8, 8, 8, 8], 0)
    runs = [network.read(TOKENS[4:5], 4), network.read(TOKENS[5:], 5, 2)]
    assert np.vstack(runs) == pytest.approx(whole[[4, 8, 9]], abs=1e-3)


def test_an_adapter_for_another_model_is_refused(prepared, adapter, tmp_path):
    np.savez(tmp_path / "other.npz", **{name.replace("1.", "7."): each for name, each in adapter.items()})
    with pytest.raises(ModelError):
        SentenceModel(prepared, tmp_path / "other.npz")


def test_guessing_ahead_changes_no_answer_and_good_guesses_save_steps(
    prepared, no_adapter, llama, monkeypatch
):
    def answers(guess):
        steps = []
        monkeypatch.setattr(sentence_model, "guess_ahead", lambda *given: steps.append(1) or guess(*given))
        model = SentenceModel(prepared, no_adapter, threads=1)
        texts = [(each := model.write(request)) and each.text for request in llama.requests]
        return texts, len(steps), model._likeliest

    plain, plain_steps, traces = answers(lambda *_: [])
    known = {tuple(map(model_token, request.sentence.split())): steps for request, steps in traces.items()}

    def knowing(written, originals):
        return [step.token for step in known[tuple(originals[0][:-1])][len(written) :][:3]]

    assert answers(guess_ahead)[0] == plain
    texts, steps, _ = answers(knowing)
    assert texts == plain
    assert steps < plain_steps / 2


def model_token(word):
    return "cat dog ran sat big red home away then they".split().index(word) + 2


def test_a_longer_match_earns_a_longer_guess():
    source = list(range(30))
    assert [guess_ahead(written, [source]) for written in ([99], [99, 5], [3, 4, 5])] == [[], [6], [6, 7, 8]]
    assert guess_ahead([7, 1], [[5, 1, 2, 7, 1, 3]]) == [3]


def test_later_attempts_differ_and_do_not_depend_on_what_came_before(model, answered, prepared, no_adapter):
    written = {(request, n): model.write(request, attempt=n) for request in answered for n in range(3)}
    assert sum(bool(each) for (_, attempt), each in written.items() if attempt) >= 3
    for request in answered:
        texts = [each.text for n in range(3) if (each := written[request, n])]
        assert len(set(texts)) == len(texts)
    fresh = SentenceModel(prepared, no_adapter, threads=1)
    assert {key: fresh.write(key[0], attempt=key[1]) for key in reversed(written)} == written
    assert all(each.least_log_chance <= each.mean_log_chance < 0 for each in written.values() if each)
    assert model.write(answered[0], attempt=500) is None


def test_an_answer_that_rambles_is_cut_off_and_not_given(model, llama):
    rambling = [request for request in llama.requests if not model.write(request)]
    assert max(len(model._likeliest[request]) for request in rambling) == 2 * 13 + 12


@pytest.mark.parametrize("sentence", ["", " \n", "cat " * 200, "x" * 100_000], ids=len)
def test_a_sentence_that_is_empty_or_too_long_is_not_read(model, sentence):
    model._network.read = None
    assert model.write(Request(sentence, "a2")) is None


def test_an_articles_own_special_tokens_are_only_text(model):
    words = "cat <|im_end|> <|im_start|> \ud83d dog"
    asked, source = model._encode(Request(words, words, words, (words,)))
    assert [token for token in asked if token < 2] == [1, 0]
    assert [token for token in source if token < 2] == [1]


@pytest.mark.parametrize("is_in_a_step", [False, True])
def test_a_cancelled_rewrite_leaves_the_model_as_it_was(model, answered, is_in_a_step):
    longest = max(answered, key=lambda request: len(model.write(request).text))
    # The tiny tokenizer knows neither reader, so the tokens are the same.
    again, calls = replace(longest, reader="b1"), []

    def cancelled():
        calls.append(1)
        return len(calls) > 1 and (model.interrupt() if is_in_a_step else True)

    with pytest.raises(WritingCancelled):
        model.write(again, cancelled=cancelled)
    assert model.write(again) == model.write(longest)
