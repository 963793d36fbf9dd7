"""Plainer: an offline assistant for editors who simplify English articles.

The names in `__all__` and the commands are public. Every module below this one is private.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from plainer.errors import InputError, ModelError, PlainerError

if TYPE_CHECKING:
    from plainer.engine import Engine
    from plainer.marks.results import Analysis, Mark, Word
    from plainer.suggest.suggestion import Suggestion
    from plainer.text.edits import Edit

# onnxruntime reads this once, when it is imported, and otherwise reports to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
__all__ = [
    "Analysis",
    "Edit",
    "Engine",
    "InputError",
    "Mark",
    "ModelError",
    "PlainerError",
    "Suggestion",
    "Word",
]

_HOMES = {
    "Analysis": "marks.results",
    "Edit": "text.edits",
    "Engine": "engine",
    "Mark": "marks.results",
    "Suggestion": "suggest.suggestion",
    "Word": "marks.results",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the window can show before any model code loads."""
    if name not in _HOMES:
        raise AttributeError(f"module 'plainer' has no attribute {name!r}")
    return getattr(import_module(f"plainer.{_HOMES[name]}"), name)
