"""A sentence with values on some of its spans: the shape that the word-level corpora share."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from plainer.article.edits import Span

Value = TypeVar("Value")


@dataclass(frozen=True)
class Annotated(Generic[Value]):
    source: str
    """The text or corpus that it comes from."""
    text: str
    values: dict[Span, Value]
