"""What the editor is offered in place of a word."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    """Inflected and capitalised for its place."""
    fit: float
    """The calibrated chance that it is right here."""
    level: str
    """When it is learned, such as "age 7" or "~B1"."""
    above_reader: bool
    figurative: bool
    """True if it would be a metaphor too. Only substitutes for a metaphor are checked."""
    weak: bool
    """True if it should be folded away. These come last; with no others there is no safe substitute."""
    confident: bool
    """True of a first suggestion that is as sure as those which were right nine times in ten."""
    votes: tuple[tuple[str, int], ...]
    """Each SimpLex ranker's name, and the place that it gave this suggestion, from 1."""
