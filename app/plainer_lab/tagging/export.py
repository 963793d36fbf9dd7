"""Writes the trained tagger as an int8 ONNX graph for one sentence."""

from pathlib import Path

import numpy as np
from onnx import TensorProto

from plainer.language.tagger_input import FEATURES
from plainer_lab.graphs import Graph
from plainer_lab.tagging.network import ATTENTION_HEADS, FROZEN_LAYERS, READ_LAYERS, Network


def export(network: Network, path: Path) -> None:
    graph = Graph()
    zero = graph.weight(np.array([0]))
    positions = graph.op("Slice", graph.weight(network.positions), zero, graph.op("Shape", "ids"))
    states = graph.norm(_embed(graph, network), positions, network.embedding_norm)
    read = [states]
    for depth, layer in enumerate(network.layers):
        if depth == FROZEN_LAYERS:
            states = graph.op("Add", states, graph.product("features", network.mix_in.weight, exact=True))
        attended = _attend(graph, graph.linear(states, layer.project), layer.merge.in_features)
        states = graph.norm(graph.linear(attended, layer.merge), states, layer.first_norm)
        states = graph.norm(
            graph.linear(graph.gelu(states, layer.widen), layer.narrow), states, layer.second_norm
        )
        if depth + 1 in READ_LAYERS:
            read.append(states)
    described = graph.op("Concat", *read, graph.linear("features", network.describe, exact=True), axis=1)
    firsts = graph.op("Gather", described, "firsts", output="states")
    for kind, name, head in (
        ("Softmax", "tags", network.tag_head),
        ("Sigmoid", "scores", network.score_head),
    ):
        graph.op(kind, graph.linear(graph.gelu(firsts, head[0]), head[2], exact=True), output=name)
    inputs = {
        "ids": (TensorProto.INT64, ("pieces",)),
        "features": (TensorProto.FLOAT, ("pieces", FEATURES)),
        "firsts": (TensorProto.INT64, ("words",)),
    }
    graph.save(path, inputs, ("tags", "scores", "states"))


def _attend(graph: Graph, projected: str, width: int) -> str:
    """On one short sentence, this takes half the time of onnxruntime's own operator."""
    size = width // ATTENTION_HEADS
    heads = graph.op("Reshape", projected, graph.weight(np.array([-1, 3, ATTENTION_HEADS, size])))
    heads = graph.op("Transpose", heads, perm=[1, 2, 0, 3])
    queries, keys, values = (graph.op("Gather", heads, graph.weight(np.array([part]))) for part in range(3))
    affinity = graph.op("MatMul", queries, graph.op("Transpose", keys, perm=[0, 1, 3, 2]))
    weights = graph.op("Softmax", graph.op("Mul", affinity, graph.weight(np.array([size**-0.5], np.float32))))
    attended = graph.op("Transpose", graph.op("MatMul", weights, values), perm=[0, 2, 1, 3])
    return graph.op("Reshape", attended, graph.weight(np.array([-1, width])))


def _embed(graph: Graph, network: Network) -> str:
    """Word embeddings in int8 with a scale for each row; one scale for all would blur the rare words."""
    table = network.words.weight.detach().numpy()
    scales = np.abs(table).max(axis=1, keepdims=True) / 127
    rows = graph.op("Gather", graph.weight(np.round(table / scales).astype(np.int8)), "ids")
    return graph.op(
        "Mul", graph.op("Cast", rows, to=TensorProto.FLOAT), graph.op("Gather", graph.weight(scales), "ids")
    )
