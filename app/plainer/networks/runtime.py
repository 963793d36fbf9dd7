"""Starts onnxruntime the same way for every model."""

from pathlib import Path

import onnxruntime

from plainer.errors import reading_bundled


def session_options(threads: int) -> onnxruntime.SessionOptions:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # Idle threads would otherwise spin on a core that the window needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def open_session(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    options = session_options(threads)
    with reading_bundled(path):
        return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
