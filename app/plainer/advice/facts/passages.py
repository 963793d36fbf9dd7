"""Clauses and phrases that are dropped or added, as opposed to reworded."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from plainer.advice.facts.speakers import SAYING
from plainer.advice.proposals import Caution
from plainer.language.tokens import Token

_LEAST_DROPPED = 3
"""Telling words in a row. The wording must also have so many fewer in all."""
_LEAST_ADDED = 4
_STEM = 5
_EXCERPT = 60


def changed_passages(
    texts: tuple[str, str], before: Sequence[Token], after: Sequence[Token]
) -> Iterator[Caution]:
    old, new = ([token for token in side if _is_telling(token)] for side in (before, after))
    lost, gained = _missing(old, after), _missing(new, before)
    balance = sum(map(len, lost)) - sum(map(len, gained))
    if lost and min(balance, len(run := max(lost, key=len))) >= _LEAST_DROPPED:
        yield Caution("clause", f"Leaves out “{_shown(texts[0], run)}”.")
    if gained and min(-balance, len(run := max(gained, key=len))) >= _LEAST_ADDED:
        yield Caution("clause", f"Adds “{_shown(texts[1], run)}”.")
    if balance < _LEAST_DROPPED and (clause := _lost_clause(lost, balance)):
        yield Caution("clause", f"Leaves out “{_shown(texts[0], clause)}”.")


def _lost_clause(lost: Sequence[Sequence[Token]], balance: int) -> Sequence[Token]:
    """Even two words are a claim, if they are a subject and its verb and nothing stands for them."""
    for run in lost if balance >= 2 else ():
        verbs = (token for token in run if token.pos == "verb" and token.lemma not in SAYING)
        if any(token.relation.startswith("nsubj") for token in run) and any(verbs):
            return run
    return ()


def _is_telling(token: Token) -> bool:
    return token.pos in ("noun", "verb", "adjective", "name") or token.tag == "CD"


def _missing(tokens: Sequence[Token], others: Sequence[Token]) -> list[list[Token]]:
    """The runs of these words that the others lack in any form."""
    stems = {word.lower()[:_STEM] for token in others for word in (token.lemma, *token.key.split("-"))}
    runs = groupby(
        tokens, key=lambda token: stems.isdisjoint((token.lemma.lower()[:_STEM], token.key[:_STEM]))
    )
    return [list(run) for is_missing, run in runs if is_missing]


def _shown(text: str, run: Sequence[Token]) -> str:
    words = " ".join(text[run[0].start : run[-1].end].split())
    return words if len(words) <= _EXCERPT else words[:_EXCERPT].rpartition(" ")[0] + "…"
