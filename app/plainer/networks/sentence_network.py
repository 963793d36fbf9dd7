"""Runs the sentence model's graph, keeping the keys and values of the tokens that it has read."""

from pathlib import Path

import numpy as np
import onnxruntime

from plainer.lexicon.arrays import FloatArray
from plainer.networks.runtime import session_options
from plainer.networks.sentence_graph import build_graph, cache_names
from plainer.networks.sentence_weights import CONFIG, TOKENS, WEIGHTS, Embeddings, Shape, layout
from plainer.networks.written import WritingCancelled

POSITIONS = 384
"""The most tokens in a prompt and its answer together."""


class SentenceNetwork:
    def __init__(self, folder: Path, adapter: dict[str, FloatArray], threads: int) -> None:
        shape = Shape.read(folder / CONFIG)
        options = session_options(threads)
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            build_graph(shape, adapter, POSITIONS), options, providers=["CPUExecutionProvider"]
        )
        self._embeddings = Embeddings(folder / WEIGHTS, layout(shape)[TOKENS])
        self._vocabulary = shape.vocabulary
        self._running = onnxruntime.RunOptions()
        self._running.log_severity_level = 4
        self._binding = self._session.io_binding()
        self._cache = []
        for name in cache_names(shape):
            empty = np.zeros((1, shape.key_heads, POSITIONS, shape.head_width), np.float32)
            self._cache.append(onnxruntime.OrtValue.ortvalue_from_numpy(empty))
            self._binding.bind_ortvalue_input(name, self._cache[-1])
            self._binding.bind_ortvalue_output(f"{name}.after", self._cache[-1])

    def read(self, tokens: list[int], position: int, scored: int = 1) -> FloatArray:
        """Read `tokens` in place of all from `position` on. Gives the logits after each of the last few."""
        if len(tokens) == 1 and position + 1 < POSITIONS:
            # Attention sums in another order for a lone token, so guessing ahead would change the answer.
            return self.read(tokens * 2, position, 2)[:1]
        logits = np.empty((1, scored, self._vocabulary), np.float32)
        inputs = {
            "vectors": self._embeddings.of(tokens)[None],
            "length": np.array([position + len(tokens)], np.int32),
            "first": np.array([len(tokens) - scored], np.int64),
        }
        for name, values in inputs.items():
            self._binding.bind_cpu_input(name, values)
        self._binding.bind_output("logits", "cpu", 0, np.float32, logits.shape, logits.ctypes.data)
        try:
            self._session.run_with_iobinding(self._binding, self._running)
        except RuntimeError as error:
            if self._running.terminate:
                raise WritingCancelled from error
            raise
        return logits.reshape(scored, -1)

    def interrupt(self) -> None:
        """From any thread: every `read` fails at once, until `resume`."""
        self._running.terminate = True

    def resume(self) -> None:
        self._running.terminate = False
