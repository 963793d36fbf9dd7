"""Model-labelled pairs, a line each: reader | sentence before | kept terms | sentence | rewrite."""

from pathlib import Path
from typing import NamedTuple

from plainer.networks.sentence_prompt import Request


class Pair(NamedTuple):
    request: Request
    rewrite: str


def read_pairs() -> list[Pair]:
    return [pair for pairs in pairs_by_genre().values() for pair in pairs]


def pairs_by_genre() -> dict[str, list[Pair]]:
    return {
        path.stem: list(map(_pair, path.read_text(encoding="utf-8").splitlines()))
        for path in sorted(Path(__file__).parent.glob("*.txt"))
    }


def _pair(line: str) -> Pair:
    reader, before, keep, sentence, rewrite = (field.strip() for field in line.split("|"))
    terms = tuple(term.strip() for term in keep.split(";") if term)
    return Pair(Request(sentence, reader, before, terms), rewrite)
