"""What each rule finds. Positions are in the prose of the article as it stands."""

from typing import NamedTuple

from plainer.advice.proposals import Caution, CheckKind
from plainer.article.decisions import DecisionKind
from plainer.article.edits import Edit


class Mend(NamedTuple):
    title: str
    """What it does, such as "Put the original back"."""
    edits: tuple[Edit, ...]
    text: str
    action: DecisionKind = "replace"


class Finding(NamedTuple):
    start: int
    end: int
    kind: CheckKind
    reasons: tuple[str, ...]
    mends: tuple[Mend, ...] = ()
    original: str = ""
    """The passage of the original that bears on it."""
    lemma: str = ""
    """If it is about a word wherever that is used, keeping it once keeps it everywhere."""
    cautions: tuple[Caution, ...] = ()
    uses: int = 1


def putting(title: str, start: int, end: int, text: str) -> Mend:
    return Mend(title, (Edit(start, end, text),), text)
