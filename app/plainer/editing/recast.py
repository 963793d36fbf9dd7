"""One change to the build of a sentence."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from plainer.article.edits import Edit
from plainer.editing.syntax import Node

RecastKind = Literal["split", "aside", "active", "reported", "list"]


class Recast(NamedTuple):
    kind: RecastKind
    edit: Edit
    is_sure: bool
    """Whether this kind keeps the meaning nearly always, so that a draft may make it unread."""


def wording(text: str, words: Sequence[Node]) -> str:
    """These words as they would stand inside a sentence."""
    written, first = text[words[0].start : words[-1].end], words[0]
    opens = not any(node.token.is_word for node in first.line[: first.at])
    is_name = first.token.pos == "name" or first.tag.startswith("NNP") or first.key == "i"
    has_own_capitals = is_name or first.text[1:] != first.text[1:].lower()
    return written[0].lower() + written[1:] if opens and not has_own_capitals else written
