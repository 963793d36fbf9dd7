"""SemEval-2012 task 1: candidates in context, ranked by simplicity."""

import html
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from plainer.lexicon.arrays import FloatArray

_CONTEXT = re.compile(r'<lexelt item="([^"]*)"|<context>(.*?)<head>(.*?)</head>(.*?)</context>', re.DOTALL)
_LOOSE = re.compile(r" (?=[,.;:!?)%](?: |$)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b)|(?<=\() ")


@dataclass(frozen=True, slots=True)
class Context:
    text: str
    start: int
    end: int
    candidates: tuple[str, ...]
    """In alphabetical order, which gives nothing away."""
    ranks: FloatArray
    """For each candidate; 0 is simplest, and equal ranks are ties."""
    item: str
    """The target's lemma and part of speech. About ten contexts share each."""


def read_contexts(corpora: Path, split: Literal["trial", "test"]) -> list[Context]:
    folder = corpora / "semeval2012" / split
    rankings = iter(read_rankings(folder / "substitutions.gold-rankings"))
    contexts, item = [], ""
    for match in _CONTEXT.finditer((folder / "contexts.xml").read_text(encoding="utf-8")):
        if match[1]:
            item = match[1]
            continue
        before, head, after = (_LOOSE.sub("", html.unescape(part)) for part in match.group(2, 3, 4))
        gold = next(rankings)
        candidates = tuple(sorted(gold))
        ranks = np.array([gold[candidate] for candidate in candidates], dtype=float)
        contexts.append(
            Context(before + head + after, len(before), len(before + head), candidates, ranks, item)
        )
    return contexts


def read_rankings(path: Path) -> list[dict[str, int]]:
    return [
        {
            word.strip(): rank
            for rank, tie in enumerate(re.findall("{(.*?)}", line))
            for word in tie.split(", ")
        }
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip()
    ]
