"""An article's structure: the part that each line plays, and the spans inside its lines."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Place = Literal["body", "cell", "box", "note"]
InlineKind = Literal[
    "bold", "italic", "link", "raised", "lowered", "quotation", "note mark", "picture", "code", "markup"
]
NOT_PROSE: frozenset[InlineKind] = frozenset(("note mark", "picture", "code", "markup"))
"""Never marked, counted or changed. Markup includes front matter, comments and placeholder text."""


class Cell(NamedTuple):
    """Each counts from 0, and tables count through the article."""

    table: int
    row: int
    column: int


@dataclass(frozen=True, slots=True)
class Block:
    """What is known of one line of the text."""

    heading: int = 0
    """1 for a main heading, 2 for one below it, and so on; 0 for ordinary text."""
    place: Place = "body"
    depth: int = 0
    """1 for a list item, 2 for one inside it, and so on; 0 outside lists."""
    label: str = ""
    """An item's bullet or number, such as "•" or "b)", unless the text itself holds it."""
    quoted: bool = False
    cell: Cell | None = None
    continues: bool = False
    """It goes on with the paragraph of the line before, after a line break."""
    fixed: bool = False
    """The break after it cannot be deleted: a cell, box or note ends here, or a table or picture follows."""


@dataclass(frozen=True, slots=True)
class Inline:
    """The characters from `start` to `end`. Spans of different kinds may overlap."""

    start: int
    end: int
    kind: InlineKind
    target: str = ""
    """A link's address, or a picture's description."""

    def at(self, start: int, end: int) -> "Inline":
        return Inline(start, end, self.kind, self.target)


class ChosenSense(NamedTuple):
    """The editor says that these characters have the sense with this id."""

    start: int
    end: int
    sense: str

    def at(self, start: int, end: int) -> "ChosenSense":
        return ChosenSense(start, end, self.sense)
