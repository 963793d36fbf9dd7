"""Model-labelled pairs, a line each: reader | sentence before | kept terms | sentence | rewrite."""

from pathlib import Path
from typing import NamedTuple

from plainer.networks.sentence_prompt import Request


class Pair(NamedTuple):
    request: Request
    rewrite: str


def read_pairs() -> list[Pair]:
    pairs = []
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            reader, before, keep, sentence, rewrite = (field.strip() for field in line.split("|"))
            terms = tuple(term.strip() for term in keep.split(";") if term)
            pairs.append(Pair(Request(sentence, reader, before, terms), rewrite))
    return pairs
