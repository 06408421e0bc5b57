"""The student's weights as an int8 ONNX graph, written in ONNX Runtime's fused operators."""

from collections.abc import Mapping
from itertools import count
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from scripts.english_models.rounding import rounded

Weights = Mapping[str, NDArray[Any]]

HEAD_WIDTH = 32
EPSILON = 1e-12
FUSED = "com.microsoft"
WEIGHT_RANGE = 63
"""Seven bits: without VNNI, x86 adds two products in 16 bits, and eight would overflow them."""


class _Builder:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self._names = map("t{}".format, count())

    def add(
        self, operator: str, *inputs: str | NDArray[Any], to_name: str = "", **more: Any
    ) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = to_name or next(self._names)
        self.nodes.append(helper.make_node(operator, names, [output], **more))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        name = next(self._names)
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def pair(self, name: str) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def embed(self, ids: str) -> str:
        table, scales = rounded(self.weights["words.weight"], 127)
        words = self.add("Cast", self.add("Gather", table, ids), to=TensorProto.FLOAT)
        words = self.add("Mul", words, self.add("Gather", scales[:, None], ids))
        length = self.add("Shape", ids, start=1)
        places = self.add("Slice", self.weights["places"], np.array([0]), length)
        return self.norm(words, places, "norm")

    def dense(self, states: str, name: str) -> str:
        weight, bias = self.pair(name)
        table, scales = rounded(weight, WEIGHT_RANGE)
        return self.add("DynamicQuantizeMatMul", states, table.T, scales, "", bias, domain=FUSED)

    def norm(self, states: str, skip: str, name: str) -> str:
        # The fused SkipLayerNormalization takes four times as long as these two.
        total = self.add("Add", states, skip)
        return self.add("LayerNormalization", total, *self.pair(name), epsilon=EPSILON)

    def halve(self, states: str) -> str:
        def sliced(whole: str, start: int, end: int, step: int) -> str:
            return self.add("Slice", whole, *(np.array([at]) for at in (start, end, 1, step)))

        end = len(self.weights["places"]) + 1
        states = self.add("Concat", states, sliced(states, -1, end, 1), axis=1)
        pairs = self.add("Add", sliced(states, 0, -1, 2), sliced(states, 1, end, 2))
        return self.add("Mul", pairs, np.array([0.5], np.float32))

    def layer(self, states: str, name: str) -> str:
        if self.weights[f"{name}.halves"]:
            states = self.halve(states)
        weight, bias = self.pair(f"{name}.attend")
        table, scales = rounded(weight, WEIGHT_RANGE)
        whole, scale, zero = (next(self._names) for _ in range(3))
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [states], [whole, scale, zero]))
        inputs = (whole, table.T, bias, scale, scales, "", zero)
        heads = len(bias) // 3 // HEAD_WIDTH
        attended = self.add("QAttention", *inputs, num_heads=heads, domain=FUSED)
        states = self.norm(self.dense(attended, f"{name}.merge"), states, f"{name}.attention_norm")
        wide = self.add("Gelu", self.dense(states, f"{name}.widen"), domain=FUSED)
        return self.norm(self.dense(wide, f"{name}.narrow"), states, f"{name}.norm")


def build(weights: Weights) -> onnx.ModelProto:
    """It takes the `ids` of one sentence, and gives its two `scores` and its `vector`."""
    graph = _Builder(weights)
    states = graph.embed("ids")
    for number in range(sum(name.endswith("attend.weight") for name in weights)):
        states = graph.layer(states, f"layers.{number}")
    pooled = graph.add("ReduceMean", states, axes=[1], keepdims=0)
    graph.add(
        "Sigmoid", graph.add("Gemm", pooled, *graph.pair("judge"), transB=1), to_name="scores"
    )
    graph.add("Identity", graph.dense(pooled, "project"), to_name="vector")
    describe = helper.make_tensor_value_info
    inputs = [describe("ids", TensorProto.INT64, [1, "tokens"])]
    outputs = [
        describe("scores", TensorProto.FLOAT, [1, 2]),
        describe("vector", TensorProto.FLOAT, [1, len(weights["project.bias"])]),
    ]
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=9,
    )
