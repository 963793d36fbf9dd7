"""Builds ONNX graphs from PyTorch's weights by hand, and saves them in int8."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic


class Graph:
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
        domain = "com.microsoft" if kind.endswith("Gelu") else ""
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
        """With Add for Sum, onnxruntime would fuse these into one operator that is seven times slower."""
        scale, shift = self.weight(norm.weight), self.weight(norm.bias)
        return self.op("LayerNormalization", self.op("Sum", states, skip), scale, shift, epsilon=norm.eps)

    def gelu(self, states: str, layer: Any) -> str:
        return self.op("Gelu", self.linear(states, layer))

    def save(
        self, path: Path, inputs: Mapping[str, tuple[int, Sequence[str | int]]], outputs: Sequence[str]
    ) -> None:
        """`inputs` gives each one's type and shape. Each output has a row for each word."""
        given = [helper.make_tensor_value_info(name, *form) for name, form in inputs.items()]
        made = [helper.make_tensor_value_info(name, TensorProto.FLOAT, ["words", None]) for name in outputs]
        # The quantiser cannot infer a type through a fused operator, and would pass over these.
        inner = [
            helper.make_tensor_value_info(node.input[0], TensorProto.FLOAT, None)
            for node in self.nodes
            if node.op_type == "LSTM"
        ]
        model = helper.make_model(
            helper.make_graph(self.nodes, path.stem, given, made, self.weights, value_info=inner),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )
        with TemporaryDirectory() as folder:
            onnx.save(model, Path(folder, "float.onnx"))
            quantize_dynamic(
                Path(folder, "float.onnx"),
                path,
                op_types_to_quantize=["MatMul", "LSTM"],
                nodes_to_exclude=self.exact,
                weight_type=QuantType.QInt8,
                per_channel=True,
                reduce_range=True,  # Full-range products overflow on processors without VNNI.
                extra_options={"DefaultTensorType": TensorProto.FLOAT},
            )
