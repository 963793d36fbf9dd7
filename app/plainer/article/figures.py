"""The figures that say how far an article is from its reader, and their targets."""

from dataclasses import dataclass

from plainer.article.readers import Reader


@dataclass(frozen=True, slots=True)
class Band:
    """One bar of the chart: the words learned at one age or level."""

    label: str
    count: int
    above_reader: bool


@dataclass(frozen=True, slots=True)
class Progress:
    length: int
    grade: float
    known_share: float
    changes_needed: int
    """How many more words must be replaced or explained to reach the reader's target."""
    bands: tuple[Band, ...]


def chart_title(reader: Reader) -> str:
    return "Words by level" if reader.family == "learner" else "Words by age learned"


def suggested_length(original_length: int, reader: Reader) -> int:
    """A first target, from how much teachers cut for such a reader. A short text is left at its length."""
    if original_length < 50:
        return original_length
    return round(original_length * reader.length_share / 10) * 10
