"""Assembles DeBERTa-v3's published weights into a quantised ONNX graph, without PyTorch (He et al. 2021)."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from onnx import TensorProto, helper

from plainer.lexicon.arrays import FloatArray, IntArray
from plainer.networks.graph_builder import GraphBuilder
from plainer.networks.masked_graph import read_safetensors

HEAD_WIDTH = 64
BLOCK = 64
"""Weights that share a scale. Activations are scaled by such blocks too, as a few of DeBERTa's are huge."""
EPSILON = 1e-7
_ROWS_AT_ONCE = 8192
_SCALE = (3 * HEAD_WIDTH) ** -0.5


def write_graph(weights: Path, path: Path, between_layers: Callable[[], None]) -> None:
    """The graph takes the `ids` of a pair of texts and gives three `chances`.

    `buckets` lists the rows of the table of distances that the pair needs, and `distances` gives the place
    in that list for each two tokens.
    """
    graph = _Graph(read_safetensors(weights))
    states = graph.embed()
    layers = sum(name.endswith("query_proj.weight") for name in graph.tensors)
    for layer in range(layers):
        between_layers()
        states = graph.layer(states, f"deberta.encoder.layer.{layer}", last=layer == layers - 1)
    pooled = graph.add("Gelu", graph.dense(states, "pooler.dense"))
    head = (graph.constant(graph.tensors[f"classifier.{part}"]) for part in ("weight", "bias"))
    graph.nodes.append(helper.make_node("Softmax", [graph.add("Gemm", pooled, *head, transB=1)], ["chances"]))
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [None] * rank)
        for name, rank in (("ids", 1), ("buckets", 1), ("distances", 2))
    ]
    output = helper.make_tensor_value_info("chances", TensorProto.FLOAT, [1, 3])
    graph.save(path, "entailment", inputs, output)


def _quantise(rows: FloatArray) -> tuple[IntArray, FloatArray]:
    """Small integers, and the scale of each row."""
    scale = np.maximum(np.abs(rows).max(axis=1, keepdims=True), 1e-8) / 127
    return np.rint(rows / scale).astype(np.int8), scale.astype(np.float32)


class _Graph(GraphBuilder):
    def __init__(self, tensors: dict[str, FloatArray]) -> None:
        super().__init__()
        self.tensors = tensors
        table = tensors["deberta.encoder.rel_embeddings.weight"]
        self._width = table.shape[1]
        self._heads = self._width // HEAD_WIDTH
        centred = table - table.mean(axis=1, keepdims=True)
        weight, bias = (tensors[f"deberta.encoder.LayerNorm.{part}"] for part in ("weight", "bias"))
        self._distances = centred / np.sqrt(table.var(axis=1, keepdims=True) + EPSILON) * weight + bias

    def embed(self) -> str:
        table = self.tensors["deberta.embeddings.word_embeddings.weight"]
        parts = [_quantise(table[at : at + _ROWS_AT_ONCE]) for at in range(0, len(table), _ROWS_AT_ONCE)]
        words, scales = (self._rows(np.concatenate(each), "ids") for each in zip(*parts, strict=True))
        return self._normalise(self.add("Mul", words, scales), "deberta.embeddings.LayerNorm")

    def layer(self, states: str, name: str, last: bool) -> str:
        """Only the first token's state is wanted of the last layer."""
        asking, distances = (
            self.add("Gather", each, self.integers(0)) if last else each for each in (states, "distances")
        )
        own = f"{name}.attention.self"
        query = self._split(self.dense(asking, f"{own}.query_proj"), (1, 0, 2))
        key = self._split(self.dense(states, f"{own}.key_proj"), (1, 2, 0))
        value = self._split(self.dense(states, f"{own}.value_proj"), (1, 0, 2))
        match = self.add("MatMul", query, key)
        places = self.add("Expand", distances, self.add("Shape", match))
        to_place = self.add("MatMul", query, self._split(self._by_distance(f"{own}.key_proj"), (1, 2, 0)))
        from_place = self.add("MatMul", self._split(self._by_distance(f"{own}.query_proj"), (1, 0, 2)), key)
        match = self.add("Add", match, self.add("GatherElements", to_place, places, axis=2))
        match = self.add("Add", match, self.add("GatherElements", from_place, places, axis=1))
        shares = self.add("Softmax", self.add("Mul", match, self.constant(np.float32(_SCALE))))
        heard = self.add("Transpose", self.add("MatMul", shares, value), perm=(1, 0, 2))
        heard = self.add("Reshape", heard, self.integers(-1, self._width))
        states = self._residual(asking, heard, f"{name}.attention.output")
        wide = self.add("Gelu", self.dense(states, f"{name}.intermediate.dense"))
        return self._residual(states, wide, f"{name}.output")

    def dense(self, states: str, name: str) -> str:
        matrix = self.tensors[f"{name}.weight"]
        outputs, inputs = matrix.shape
        blocks, scales = _quantise(matrix.reshape(-1, BLOCK))
        unsigned = (blocks.astype(np.int16) + 128).astype(np.uint8).reshape(outputs, -1, BLOCK)
        product = self.add(
            "MatMulNBits",
            states,
            self.constant(unsigned),
            self.constant(scales.reshape(outputs, -1)),
            domain="com.microsoft",
            K=inputs,
            N=outputs,
            bits=8,
            block_size=BLOCK,
            accuracy_level=4,
        )
        return self.add("Add", product, self.constant(self.tensors[f"{name}.bias"]))

    def _by_distance(self, name: str) -> str:
        projected = self._distances @ self.tensors[f"{name}.weight"].T + self.tensors[f"{name}.bias"]
        return self._rows(projected.astype(np.float16), "buckets")

    def _rows(self, table: ArrayLike, wanted: str) -> str:
        return self.add("Cast", self.add("Gather", self.constant(table), wanted), to=TensorProto.FLOAT)

    def _normalise(self, states: str, name: str) -> str:
        weight, bias = (self.constant(self.tensors[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.add("LayerNormalization", states, weight, bias, epsilon=EPSILON)

    def _split(self, states: str, order: tuple[int, int, int]) -> str:
        shape = self.integers(-1, self._heads, HEAD_WIDTH)
        return self.add("Transpose", self.add("Reshape", states, shape), perm=order)

    def _residual(self, states: str, update: str, name: str) -> str:
        return self._normalise(
            self.add("Add", states, self.dense(update, f"{name}.dense")), f"{name}.LayerNorm"
        )
