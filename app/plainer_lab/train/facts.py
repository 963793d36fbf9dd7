"""Learns to tell a lost clause, an added one and a swapped word from faithful rewording."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from plainer.advice.facts.comparing import Comparer
from plainer.advice.facts.content import WEIGHTS_FILE, Content, Fault, Suspect
from plainer.workbench import Workbench
from plainer_lab.corpora.pairs import Pair
from plainer_lab.corruptions import Spoiler, halves
from plainer_lab.weights import save_json

FAULTS: dict[str, Fault] = {"A clause lost": "lost", "A sentence added": "added", "A word swapped": "swapped"}
FALSE_ALARMS: dict[Fault, float] = {"lost": 0.03, "added": 0.01, "swapped": 0.025}
"""The share of faithful rewrites that each may flag."""


def run(corpora: Path) -> None:
    bench = Workbench(language_model=False)
    pairs = halves()[0]
    save_json(
        WEIGHTS_FILE,
        weights=fit(pairs, bench.comparer, Spoiler(pairs, bench.parser, bench.comparer.likeness)),
    )


def fit(pairs: Sequence[Pair], comparer: Comparer, spoiler: Spoiler) -> dict[str, dict[str, float]]:
    innocent: dict[Fault, list[tuple[int, Suspect]]] = defaultdict(list)
    guilty: dict[Fault, list[Suspect]] = defaultdict(list)
    for number, pair in enumerate(pairs):
        faithful = _suspects(comparer, pair, pair.rewrite)
        for suspect in faithful:
            innocent[suspect.fault].append((number, suspect))
        for spoilt in spoiler.in_content(pair):
            fault = FAULTS[spoilt.kind]
            seen = {_words(each) for each in faithful if each.fault == fault}
            found = [each for each in _suspects(comparer, pair, spoilt.rewrite) if each.fault == fault]
            guilty[fault] += _culprit([each for each in found if _words(each) not in seen], spoilt.words)
    return {
        fault: _weights(innocent[fault], guilty[fault], len(pairs), share)
        for fault, share in FALSE_ALARMS.items()
    }


def _suspects(comparer: Comparer, pair: Pair, rewrite: str) -> list[Suspect]:
    sides = comparer.sides(pair.request.sentence, rewrite, pair.request.before)
    return list(Content(*sides, comparer.likeness).suspects())


def _words(suspect: Suspect) -> tuple[str, ...]:
    return tuple(node.key for node in (*suspect.old, *suspect.new))


def _culprit(suspects: Sequence[Suspect], words: str) -> Iterator[Suspect]:
    """Of those that the spoiling brought, the one that it most plainly made."""
    if found := [each for each in suspects if all(node.text in words for node in each.new)]:
        yield max(found, key=lambda each: each.signs.get("unmet", each.signs.get("both neighbours", 0)))


def _weights(
    innocent: Sequence[tuple[int, Suspect]], guilty: Sequence[Suspect], pairs: int, false_alarms: float
) -> dict[str, float]:
    names = list(guilty[0].signs)
    rows = np.array(
        [[each.signs[name] for name in names] for each in (*(one for _, one in innocent), *guilty)], float
    )
    labels = np.arange(len(rows)) >= len(innocent)
    weights = LogisticRegression(max_iter=2000).fit(rows, labels).coef_[0]
    worst = np.full(pairs, -np.inf)
    np.maximum.at(worst, [number for number, _ in innocent], rows[~labels] @ weights)
    bar = np.sort(worst)[-round(false_alarms * pairs) - 1]
    return dict(zip((*names, "bias"), np.append(weights, -bar).round(4).tolist(), strict=True))
