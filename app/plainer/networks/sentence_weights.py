"""Rounds a Llama's published weights to small integers, in one file that onnxruntime reads as it is."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

import numpy as np

from plainer.lexicon.arrays import FloatArray, IntArray

CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.bin"
BLOCK = 32
"""So many neighbours in a row share a scale."""
TOKENS = "tokens"
"""The matrix that both embeds tokens and scores them."""

_ROWS_AT_ONCE = 256
# Windows maps a file only from a multiple of this.
_ALIGNMENT = 65536


@dataclass(frozen=True, slots=True)
class Shape:
    layers: int
    width: int
    inner_width: int
    heads: int
    key_heads: int
    vocabulary: int
    epsilon: float
    rotary_base: float

    @classmethod
    def read(cls, path: Path) -> Self:
        config = json.loads(path.read_text(encoding="utf-8"))
        if not config["tie_word_embeddings"] or config.get("rope_scaling"):
            raise ValueError("Only a Llama with tied embeddings and unscaled positions can be run.")
        names = """num_hidden_layers hidden_size intermediate_size num_attention_heads num_key_value_heads
            vocab_size rms_norm_eps rope_theta"""
        return cls(*(config[name] for name in names.split()))

    @property
    def head_width(self) -> int:
        return self.width // self.heads


class Stored(NamedTuple):
    """Where a matrix lies in the file: its integers, then its scales. At 32 bits it is plain floats."""

    sources: tuple[str, ...]
    rows: int
    columns: int
    bits: int
    offset: int

    @property
    def size(self) -> int:
        return self.rows * self.columns * self.bits // 8

    @property
    def scales_offset(self) -> int:
        return _aligned(self.offset + self.size)

    @property
    def scales_size(self) -> int:
        return 0 if self.bits == 32 else 4 * self.rows * self.columns // BLOCK

    @property
    def end(self) -> int:
        return _aligned(self.scales_offset + self.scales_size)


def layout(shape: Shape) -> dict[str, Stored]:
    """Matrices that read the same input are stacked, so that it is rounded and multiplied once."""
    stored: dict[str, Stored] = {}

    def add(name: str, rows: int, columns: int, bits: int, *sources: str) -> None:
        offset = next(reversed(stored.values())).end if stored else 0
        stored[name] = Stored(tuple(f"model.{each}.weight" for each in sources), rows, columns, bits, offset)

    width, inner = shape.width, shape.inner_width
    add(TOKENS, shape.vocabulary, width, 8, "embed_tokens")
    for layer in range(shape.layers):
        attention, mlp = f"layers.{layer}.self_attn", f"layers.{layer}.mlp"
        asked = width + 2 * shape.key_heads * shape.head_width
        add(f"{layer}.attention_norm", 1, width, 32, f"layers.{layer}.input_layernorm")
        add(f"{layer}.qkv", asked, width, 4, *(f"{attention}.{part}_proj" for part in "qkv"))
        add(f"{layer}.o", width, width, 4, f"{attention}.o_proj")
        add(f"{layer}.mlp_norm", 1, width, 32, f"layers.{layer}.post_attention_layernorm")
        add(f"{layer}.gate_up", 2 * inner, width, 4, f"{mlp}.gate_proj", f"{mlp}.up_proj")
        add(f"{layer}.down", width, inner, 4, f"{mlp}.down_proj")
    add("norm", 1, width, 32, "norm")
    return stored


def rounded(matrix: FloatArray, bits: int = 4) -> FloatArray:
    """A matrix (out by in) as the prepared model holds it. The adapter is trained against this."""
    levels, scales = _quantise(matrix, bits)
    return np.asarray(levels * scales, dtype=np.float32).reshape(matrix.shape)


def write_weights(published: Path, shape: Shape, path: Path, go_on: Callable[[], None]) -> None:
    """`go_on` may raise to stop. Only a few rows are in memory at once."""
    with published.open("rb") as source, path.open("wb") as target:
        tensors = _Safetensors(source)
        for stored in layout(shape).values():
            go_on()
            scales = bytearray()
            target.seek(stored.offset)
            for rows in (rows for name in stored.sources for rows in tensors.rows(name)):
                if stored.bits == 32:
                    target.write(rows.tobytes())
                    continue
                levels, scale = _quantise(rows, stored.bits)
                unsigned = (levels + 2 ** (stored.bits - 1)).astype(np.uint8)
                packed = unsigned[..., 0::2] | unsigned[..., 1::2] << 4 if stored.bits == 4 else unsigned
                target.write(packed.tobytes())
                scales += scale.tobytes()
            if target.tell() != stored.offset + stored.size:
                raise ValueError(f"{stored.sources[0]} does not have the shape that {CONFIG} gives.")
            target.seek(stored.scales_offset)
            target.write(scales)


class Embeddings:
    """Looks tokens up in the file, since onnxruntime keeps that matrix only in an order of its own."""

    def __init__(self, path: Path, stored: Stored) -> None:
        self._path, self._stored = path, stored

    def of(self, tokens: list[int]) -> FloatArray:
        # Mapping the file would soon count all of the matrix as memory in use.
        with self._path.open("rb") as file:
            return np.stack([self._read(file, token) for token in tokens])

    def _read(self, file: BinaryIO, token: int) -> FloatArray:
        stored, blocks = self._stored, self._stored.columns // BLOCK
        file.seek(stored.offset + token * stored.columns)
        levels = np.frombuffer(file.read(stored.columns), np.uint8).reshape(blocks, BLOCK)
        file.seek(stored.scales_offset + token * blocks * 4)
        scales = np.frombuffer(file.read(blocks * 4), "<f4")
        return np.asarray((levels.astype(np.float32) - 128) * scales[:, None]).ravel()


def _quantise(matrix: FloatArray, bits: int) -> tuple[IntArray, FloatArray]:
    """Each block's weight of largest magnitude takes the lowest level, which has no opposite."""
    lowest = -(2 ** (bits - 1))
    blocks = np.asarray(matrix, dtype=np.float32).reshape(len(matrix), -1, BLOCK)
    scales = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2, keepdims=True), axis=2) / lowest
    levels = np.rint(blocks / np.where(scales == 0, 1, scales)).clip(lowest, -lowest - 1)
    return levels.astype(np.int16), scales


def _aligned(offset: int) -> int:
    return math.ceil(offset / _ALIGNMENT) * _ALIGNMENT


class _Safetensors:
    """Reads, where mapping the file would count all of it as memory in use."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._entries = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        self._body = file.tell()

    def rows(self, name: str) -> Iterator[FloatArray]:
        entry = self._entries[name]
        kind = np.dtype({"BF16": "<u2", "F16": "<f2", "F32": "<f4"}[entry["dtype"]])
        columns, (start, end) = entry["shape"][-1], entry["data_offsets"]
        step = _ROWS_AT_ONCE * columns * kind.itemsize
        self._file.seek(self._body + start)
        for offset in range(start, end, step):
            values = np.frombuffer(self._file.read(min(step, end - offset)), kind).reshape(-1, columns)
            # A bfloat16 is the upper half of a float32.
            yield (values.astype("<u4") << 16).view("<f4") if kind.kind == "u" else values.astype("<f4")
