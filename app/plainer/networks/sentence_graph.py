"""A Llama's ONNX graph, around the prepared weights, with the adapter as a side branch."""

from collections.abc import Mapping

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

from plainer.lexicon.arrays import FloatArray
from plainer.networks.sentence_weights import BLOCK, TOKENS, WEIGHTS, Shape, layout

_MICROSOFT = "com.microsoft"
# The inputs of each product are rounded to 8 bits too.
_ACCURACY_LEVEL = 4


def cache_names(shape: Shape) -> list[str]:
    """Each is an input, and with `.after` an output. Both are to be bound to the same array."""
    return [f"{layer}.{part}" for layer in range(shape.layers) for part in ("keys", "values")]


def build_graph(shape: Shape, adapter: Mapping[str, FloatArray], positions: int) -> bytes:
    """Takes the `vectors` of new tokens and the `length` with them; gives `logits` from the token `first` on.

    The adapter holds `{layer}.{name}.a` (rank by in) and `.b` (out by rank) for any of the layers' matrices.
    """
    graph = _Graph(shape, adapter, positions)
    states = "vectors"
    for layer in range(shape.layers):
        states = graph.layer(states, layer)
    logits = graph.multiply(graph.normalise(states, "norm"), TOKENS)
    graph.nodes.append(helper.make_node("Identity", [logits], ["logits"]))
    if graph.unused:
        raise ValueError(f"The model has no place for the adapter's {min(graph.unused)}.")
    value, cached = helper.make_tensor_value_info, [1, shape.key_heads, positions, shape.head_width]
    inputs = [
        value("vectors", TensorProto.FLOAT, [1, "tokens", shape.width]),
        value("length", TensorProto.INT32, [1]),
        value("first", TensorProto.INT64, [1]),
        *(value(name, TensorProto.FLOAT, cached) for name in cache_names(shape)),
    ]
    outputs = [
        value("logits", TensorProto.FLOAT, [1, None, shape.vocabulary]),
        *(value(f"{name}.after", TensorProto.FLOAT, None) for name in cache_names(shape)),
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "sentences", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_MICROSOFT, 1)],
        ir_version=9,
    )
    return bytes(model.SerializeToString())


class _Graph:
    def __init__(self, shape: Shape, adapter: Mapping[str, FloatArray], positions: int) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.unused = dict(adapter)
        self._shape, self._stored = shape, layout(shape)
        speeds = shape.rotary_base ** (-np.arange(0, shape.head_width, 2) / shape.head_width)
        angles = np.outer(np.arange(positions), speeds)
        self._turns = [self._constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
        self._last = self._add("Sub", "length", self._constant(np.int32(1)))

    def layer(self, states: str, layer: int) -> str:
        heard = self._attend(self.normalise(states, f"{layer}.attention_norm"), layer)
        if layer == self._shape.layers - 1:
            # Later tokens need only the keys and values of the rest.
            end, axis = (self._constant(np.array([each], np.int64)) for each in (2**31, 1))
            states, heard = (self._add("Slice", each, "first", end, axis) for each in (states, heard))
        states = self._add("Add", states, self.multiply(heard, f"{layer}.o"))
        both = self.multiply(self.normalise(states, f"{layer}.mlp_norm"), f"{layer}.gate_up")
        gate, up = f"{layer}.gate", f"{layer}.up"
        self.nodes.append(helper.make_node("Split", [both], [gate, up], axis=2, num_outputs=2))
        inner = self._add("Mul", self._add("QuickGelu", gate, domain=_MICROSOFT, alpha=1.0), up)
        return self._add("Add", states, self.multiply(inner, f"{layer}.down"))

    def normalise(self, states: str, name: str) -> str:
        stored = self._stored[name]
        weight = self._external(TensorProto.FLOAT, [stored.columns], stored.offset, stored.size)
        return self._add("SimplifiedLayerNormalization", states, weight, epsilon=self._shape.epsilon)

    def multiply(self, states: str, name: str) -> str:
        stored = self._stored[name]
        rows, blocks = stored.rows, stored.columns // BLOCK
        packed = [rows, blocks, BLOCK * stored.bits // 8]
        product = self._add(
            "MatMulNBits",
            states,
            self._external(TensorProto.UINT8, packed, stored.offset, stored.size),
            self._external(TensorProto.FLOAT, [rows, blocks], stored.scales_offset, stored.scales_size),
            domain=_MICROSOFT,
            K=stored.columns,
            N=rows,
            bits=stored.bits,
            block_size=BLOCK,
            accuracy_level=_ACCURACY_LEVEL,
        )
        if f"{name}.a" not in self.unused:
            return product
        for part in "ab":
            factor = self.unused.pop(f"{name}.{part}").T.astype(np.float32)
            states = self._add("MatMul", states, self._constant(factor))
        return self._add("Add", product, states)

    def _attend(self, states: str, layer: int) -> str:
        cache = [f"{layer}.keys", f"{layer}.values"]
        inputs = [self.multiply(states, f"{layer}.qkv"), "", "", *cache, self._last, "length", *self._turns]
        outputs = [f"{layer}.heard", *(f"{name}.after" for name in cache)]
        node = helper.make_node(
            "GroupQueryAttention",
            inputs,
            outputs,
            domain=_MICROSOFT,
            num_heads=self._shape.heads,
            kv_num_heads=self._shape.key_heads,
            do_rotary=1,
        )
        self.nodes.append(node)
        return outputs[0]

    def _add(self, kind: str, *inputs: str, domain: str = "", **attributes: object) -> str:
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], None, None, domain, None, **attributes))
        return output

    def _constant(self, value: ArrayLike) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def _external(self, kind: int, dimensions: list[int], offset: int, size: int) -> str:
        tensor = TensorProto(
            name=f"c{len(self.constants)}",
            data_type=kind,
            dims=dimensions,
            data_location=TensorProto.EXTERNAL,
        )
        for key, value in (("location", WEIGHTS), ("offset", offset), ("length", size)):
            tensor.external_data.add(key=key, value=str(value))
        self.constants.append(tensor)
        return tensor.name
