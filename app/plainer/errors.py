"""Failures that Plainer explains. Each message names the cause and the way out, in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class PlainerError(Exception):
    """Something went wrong, and the message is fit to show an editor."""


class InputError(PlainerError, ValueError):
    """The text, file or argument cannot be used."""


class ModelError(PlainerError):
    """A model or lexicon is missing or damaged."""


@contextmanager
def reading_bundled(path: Path) -> Iterator[Path]:
    """Report any failure to load one of Plainer's own files as damage to that file."""
    try:
        yield path
    except PlainerError:
        raise
    except Exception as error:  # onnxruntime and tokenizers share no narrower base class.
        raise ModelError(f"{path} is missing or damaged. Install Plainer again to restore it.") from error
