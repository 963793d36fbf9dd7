"""Assembles RoBERTa's published weights into a quantised ONNX graph, without PyTorch."""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper

from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.networks.graph_builder import GraphBuilder

HEAD_WIDTH = 64
FIRST_POSITION = 2
# Processors without VNNI add pairs of products in 16 bits, which full 8-bit weights can overflow.
LARGEST_WEIGHT = 63


def write_graph(weights: Path, path: Path, between_layers: Callable[[], None]) -> None:
    """The graph takes the `ids` of one text and some `places` in it, and gives `scores` for each place."""
    graph = _Graph(read_safetensors(weights))
    table, scale = _quantise(graph.tensors["roberta.embeddings.word_embeddings.weight"].T)
    words, word_scales = graph.constant(table), graph.constant(scale)
    states = graph.embed(words, word_scales)
    layers = sum(name.endswith("query.weight") for name in graph.tensors)
    for layer in range(layers):
        between_layers()
        states = graph.layer(states, f"roberta.encoder.layer.{layer}", last=layer == layers - 1)
    states = graph.normalise(graph.add("Gelu", graph.dense(states, "lm_head.dense")), "lm_head.layer_norm")
    logits = graph.multiply(states, words, word_scales, "lm_head.bias")
    graph.nodes.append(helper.make_node("LogSoftmax", [logits], ["scores"]))
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [None]) for name in ("ids", "places")]
    output = helper.make_tensor_value_info("scores", TensorProto.FLOAT, [None, None])
    graph.save(path, "masked", inputs, output)


def read_safetensors(path: Path) -> dict[str, FloatArray]:
    data = np.memmap(path, dtype=np.uint8, mode="r")
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    return {
        name: data[body:][slice(*entry["data_offsets"])].view("<f4").reshape(entry["shape"])
        for name, entry in json.loads(data[8:body].tobytes()).items()
        if entry.get("dtype") == "F32"
    }


def _quantise(matrix: FloatArray) -> tuple[IntArray, FloatArray]:
    """Small integers, and the scale of each column."""
    scale = np.maximum(np.abs(matrix).max(axis=0), 1e-8) / LARGEST_WEIGHT
    return np.rint(matrix / scale).astype(np.int8), scale.astype(np.float32)


class _Graph(GraphBuilder):
    def __init__(self, tensors: dict[str, FloatArray]) -> None:
        super().__init__()
        self.tensors = tensors
        self._width = len(tensors["lm_head.dense.bias"])

    def embed(self, words: str, scales: str) -> str:
        columns = self.add("Cast", self.add("Gather", words, "ids", axis=1), to=TensorProto.FLOAT)
        vectors = self.add("Transpose", self.add("Mul", columns, self.add("Gather", scales, "ids")))
        positions = (
            self.tensors["roberta.embeddings.position_embeddings.weight"][FIRST_POSITION:]
            + self.tensors["roberta.embeddings.token_type_embeddings.weight"][0]
        )
        used = self.add("Slice", self.constant(positions), self.integers(0), self.add("Shape", "ids"))
        return self.normalise(self.add("Add", vectors, used), "roberta.embeddings.LayerNorm")

    def layer(self, states: str, name: str, last: bool) -> str:
        asking = self.add("Gather", states, "places") if last else states
        query = self._heads(asking, f"{name}.attention.self.query", (1, 0, 2))
        key = self._heads(states, f"{name}.attention.self.key", (1, 2, 0))
        value = self._heads(states, f"{name}.attention.self.value", (1, 0, 2))
        match = self.add("Mul", self.add("MatMul", query, key), self.constant(np.float32(HEAD_WIDTH**-0.5)))
        heard = self.add("Transpose", self.add("MatMul", self.add("Softmax", match), value), perm=(1, 0, 2))
        heard = self.add("Reshape", heard, self.integers(-1, self._width))
        states = self._residual(asking, heard, f"{name}.attention.output")
        wide = self.add("Gelu", self.dense(states, f"{name}.intermediate.dense"))
        return self._residual(states, wide, f"{name}.output")

    def normalise(self, states: str, name: str) -> str:
        weight, bias = (self.constant(self.tensors[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.add("LayerNormalization", states, weight, bias, epsilon=1e-5)

    def dense(self, states: str, name: str) -> str:
        matrix, scale = _quantise(self.tensors[f"{name}.weight"].T)
        return self.multiply(states, self.constant(matrix), self.constant(scale), f"{name}.bias")

    def multiply(self, states: str, matrix: str, scale: str, bias: str) -> str:
        # A few tokens have huge activations. Scaling each row first keeps them from flattening the rest.
        largest = self.add("ReduceMax", self.add("Abs", states), self.integers(1))
        scaled = self.add("Div", states, largest)
        product = self.add("DynamicQuantizeMatMul", scaled, matrix, scale, domain="com.microsoft")
        return self.add("Add", self.add("Mul", product, largest), self.constant(self.tensors[bias]))

    def _heads(self, states: str, name: str, order: tuple[int, int, int]) -> str:
        shape = self.integers(-1, self._width // HEAD_WIDTH, HEAD_WIDTH)
        return self.add("Transpose", self.add("Reshape", self.dense(states, name), shape), perm=order)

    def _residual(self, states: str, update: str, name: str) -> str:
        return self.normalise(
            self.add("Add", states, self.dense(update, f"{name}.dense")), f"{name}.LayerNorm"
        )
