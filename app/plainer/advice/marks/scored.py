"""An article's content words with every score that does not depend on the reader."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from plainer.advice.marks.features import COLUMN
from plainer.advice.marks.units import Unit
from plainer.article.edits import Span
from plainer.language.tokens import Token
from plainer.lexicon.arrays import FloatArray
from plainer.lexicon.norms import WordNorms


@dataclass(frozen=True, slots=True)
class ScoredArticle:
    """`words`, `offsets`, `norms` and the arrays each have one entry for each content word."""

    text: str
    words: list[Token]
    offsets: list[int]
    """Where the word's sentence starts. Words and units count from there."""
    norms: list[WordNorms]
    features: FloatArray
    metaphor: FloatArray
    complexity: FloatArray
    hardness: FloatArray
    """Log-odds that someone would find the word hard, counted from the bar for "complex"."""
    change: FloatArray
    """Log-odds of a change in an elementary rewrite, and in an intermediate one."""
    units: list[tuple[int, int, Unit]]
    """Those of the English sentences, each after its sentence's start and first row."""
    quotations: Sequence[Span]

    def is_quoted(self, position: int) -> bool:
        after = bisect_right(self.quotations, position, key=lambda quotation: quotation.start)
        return after > 0 and position < self.quotations[after - 1].end

    def column(self, name: str) -> FloatArray:
        return self.features[:, COLUMN[name]]
