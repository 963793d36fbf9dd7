"""Whether this computer has the memory for the sentence model."""

import sys

import psutil

from plainer.networks.store import size_in_words

MODEL_BYTES = 1_700_000_000
ALL_BYTES = 3_500_000_000
"""Plainer's processes, and a little for the system. A computer sold with 4 GB has this much."""


def memory_problem(is_installed: bool = True) -> str:
    """Why the model should not be loaded now, or is not worth installing; or nothing."""
    memory = psutil.virtual_memory()
    if memory.total < ALL_BYTES:
        return (
            "The sentence model needs a computer with 4 GB of memory, "
            f"and this one has {size_in_words(memory.total)}."
        )
    # macOS keeps its memory full, and makes room when asked.
    if is_installed and sys.platform != "darwin" and memory.available < MODEL_BYTES:
        return (
            f"The sentence model needs {size_in_words(MODEL_BYTES)} of free memory, "
            f"and {size_in_words(memory.available)} is free. Close other programs to use it."
        )
    return ""
