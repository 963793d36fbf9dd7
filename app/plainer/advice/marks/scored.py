"""An article's content words with every score that does not depend on the reader."""

from dataclasses import dataclass

from plainer.advice.marks.features import COLUMN
from plainer.advice.marks.units import Unit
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
    units: list[tuple[int, Unit]]
    """Those of the English sentences, each after the row of its sentence's first word."""

    def column(self, name: str) -> FloatArray:
        return self.features[:, COLUMN[name]]
