"""Writes the trained tagger as an int8 ONNX graph for one sentence, with onnxruntime's fused operators."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

from plainer.language.tagger_input import FEATURES
from plainer_lab.tagging.network import ATTENTION_HEADS, FROZEN_LAYERS, READ_LAYERS, Network

_FUSED = ("MultiHeadAttention", "SkipLayerNormalization", "BiasGelu")


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []
        self.exact: list[str] = []

    def weight(self, value: Any) -> str:
        array = value if isinstance(value, np.ndarray) else value.detach().numpy()
        self.weights.append(numpy_helper.from_array(np.ascontiguousarray(array), f"w{len(self.weights)}"))
        return self.weights[-1].name

    def op(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        name = output or f"n{len(self.nodes)}"
        domain = "com.microsoft" if kind in _FUSED else ""
        self.nodes.append(helper.make_node(kind, inputs, [name], name=name, domain=domain, **attributes))
        return name

    def product(self, states: str, matrix: Any, *, exact: bool = False) -> str:
        product = self.op("MatMul", states, self.weight(matrix.T))
        if exact:
            self.exact.append(product)
        return product

    def linear(self, states: str, layer: Any, *, exact: bool = False) -> str:
        return self.op("Add", self.product(states, layer.weight, exact=exact), self.weight(layer.bias))

    def norm(self, states: str, skip: str, norm: Any) -> str:
        scale, shift = self.weight(norm.weight), self.weight(norm.bias)
        return self.op("SkipLayerNormalization", states, skip, scale, shift, epsilon=norm.eps)

    def gelu(self, states: str, layer: Any) -> str:
        return self.op("BiasGelu", self.product(states, layer.weight), self.weight(layer.bias))


def export(network: Network, path: Path) -> None:
    graph = _Graph()
    zero = graph.weight(np.array([0]))
    words = graph.op("Unsqueeze", _embed(graph, network), zero)
    positions = graph.op("Slice", graph.weight(network.positions), zero, graph.op("Shape", "ids"))
    states = graph.norm(words, graph.op("Unsqueeze", positions, zero), network.embedding_norm)
    read = [states]
    for depth, layer in enumerate(network.layers):
        if depth == FROZEN_LAYERS:
            states = graph.op("Add", states, graph.product("features", network.mix_in.weight, exact=True))
        parts = [graph.product(states, matrix) for matrix in layer.project.weight.chunk(3)]
        attended = graph.op(
            "MultiHeadAttention", *parts, graph.weight(layer.project.bias), num_heads=ATTENTION_HEADS
        )
        states = graph.norm(graph.linear(attended, layer.merge), states, layer.first_norm)
        states = graph.norm(
            graph.linear(graph.gelu(states, layer.widen), layer.narrow), states, layer.second_norm
        )
        if depth + 1 in READ_LAYERS:
            read.append(states)
    pieces = graph.op("Squeeze", graph.op("Concat", *read, axis=2), zero)
    described = graph.op("Concat", pieces, graph.linear("features", network.describe, exact=True), axis=1)
    firsts = graph.op("Gather", described, "firsts")
    for kind, name, head in (
        ("Softmax", "tags", network.tag_head),
        ("Sigmoid", "scores", network.score_head),
    ):
        graph.op(kind, graph.linear(graph.gelu(firsts, head[0]), head[2], exact=True), output=name)
    _save(graph, path)


def _embed(graph: _Graph, network: Network) -> str:
    """Word embeddings in int8 with a scale for each row; one scale for all would blur the rare words."""
    table = network.words.weight.detach().numpy()
    scales = np.abs(table).max(axis=1, keepdims=True) / 127
    rows = graph.op("Gather", graph.weight(np.round(table / scales).astype(np.int8)), "ids")
    return graph.op(
        "Mul", graph.op("Cast", rows, to=TensorProto.FLOAT), graph.op("Gather", graph.weight(scales), "ids")
    )


def _save(graph: _Graph, path: Path) -> None:
    inputs = [
        helper.make_tensor_value_info("ids", TensorProto.INT64, ["pieces"]),
        helper.make_tensor_value_info("features", TensorProto.FLOAT, ["pieces", FEATURES]),
        helper.make_tensor_value_info("firsts", TensorProto.INT64, ["words"]),
    ]
    outputs = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["words", None]) for name in ("tags", "scores")
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "tagger", inputs, outputs, graph.weights),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=9,
    )
    with TemporaryDirectory() as folder:
        onnx.save(model, Path(folder, "float.onnx"))
        quantize_dynamic(
            Path(folder, "float.onnx"),
            path,
            op_types_to_quantize=["MatMul"],
            nodes_to_exclude=graph.exact,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,  # Full-range products overflow on processors without VNNI.
            extra_options={"DefaultTensorType": TensorProto.FLOAT},
        )
