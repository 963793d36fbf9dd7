"""The figures that say how far an article is from its reader, and their targets."""

from dataclasses import dataclass

from plainer.article.readers import Reader

KNOWN_TARGET = 0.95
# OneStopEnglish's elementary and intermediate rewrites, as shares of their originals' length.
_ELEMENTARY_LENGTH, _INTERMEDIATE_LENGTH = 0.65, 0.82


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
    """How many more words must be replaced or explained to reach `KNOWN_TARGET`."""
    bands: tuple[Band, ...]


def chart_title(reader: Reader) -> str:
    return "Words by level" if reader.family == "learner" else "Words by age learned"


def suggested_length(original_length: int, reader: Reader) -> int:
    """A first target, from how much teachers cut for such a reader. A short text is left at its length."""
    if original_length < 50:
        return original_length
    share = _ELEMENTARY_LENGTH + max(0.0, reader.ease) * (_INTERMEDIATE_LENGTH - _ELEMENTARY_LENGTH)
    return round(original_length * share / 10) * 10
