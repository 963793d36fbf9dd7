"""What the sentence model gives back."""

from typing import NamedTuple

from plainer.errors import PlainerError


class Written(NamedTuple):
    text: str
    mean_log_chance: float
    """Over its tokens, the closing one too."""
    least_log_chance: float


class WritingCancelled(PlainerError):  # noqa: N818
    """Nobody waits for the rewrite any longer."""

    def __init__(self, message: str = "The rewrite was cancelled.") -> None:
        super().__init__(message)
