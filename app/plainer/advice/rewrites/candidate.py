"""A new wording of a sentence, whoever made it."""

from dataclasses import dataclass

from plainer.advice.proposals import Caution


@dataclass(frozen=True, slots=True)
class Candidate:
    text: str
    changes: tuple[str, ...]
    """What was done, in the editor's words."""
    is_sure: bool
    """Whether its maker vouches for the meaning."""
    cautions: tuple[Caution, ...] = ()
    plain_words: int = 0
    """How many hard words it replaces."""
    family: str = ""
    """Shared by those that differ only in their substitutes."""
    is_written: bool = False
    """By the sentence model."""

    @property
    def is_confident(self) -> bool:
        """Never with substitutes in: even the confident ones are wrong too often for a whole sentence."""
        return self.is_sure and not self.cautions and not self.plain_words
