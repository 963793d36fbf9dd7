"""How well `Engine.compare` finds the errors that people found in rewrites, and those that a program made."""

from collections import defaultdict
from pathlib import Path

from plainer import Engine
from plainer.networks.sentence_files import sentence_status
from plainer.workbench import Workbench
from plainer_lab.corpora.factuality import KINDS, Rated, read_factuality
from plainer_lab.corpora.pairs import Pair
from plainer_lab.corruptions import Spoiler, halves
from plainer_lab.report import print_table

SERIOUS = "An error that changes the main idea"
CLEAN = "No error of any kind"
SAMPLE = 300
SPOILT = 30
"""Of each kind, at most."""


def run(corpora: Path) -> None:
    bench = Workbench(language_model=False)
    engines = {"Bundled": Engine(bench)}
    if sentence_status().installed:
        engines["With entailment"] = Engine.load()
    columns = [flagged(engine, corpora) for engine in engines.values()]
    rows: list[list[str | float]] = [
        [name, len(group), *(each[name] for each in columns)] for name, group in groups(corpora).items()
    ]
    print_table("Flagged, on the factuality set", ("Pairs with", "Pairs", *engines), rows)
    print_table("Flagged, of our own pairs", ("Rewrite", "Pairs", "Bundled"), on_own_pairs(bench))


def groups(corpora: Path) -> dict[str, list[Rated]]:
    pairs = [pair for pair in read_factuality(corpora) if -1 not in pair.errors.values()]
    return {
        SERIOUS: [pair for pair in pairs if 2 in pair.errors.values()],
        **{f"… by {kind.lower()}": [pair for pair in pairs if pair.errors.get(kind) == 2] for kind in KINDS},
        CLEAN: [pair for pair in pairs if pair.errors == dict.fromkeys(KINDS, 0)],
    }


def flagged(engine: Engine, corpora: Path) -> dict[str, float]:
    return {
        name: sum(bool(engine.compare(*pair[:2])) for pair in group) / max(len(group), 1)
        for name, group in groups(corpora).items()
    }


def on_own_pairs(bench: Workbench) -> list[tuple[str, int, float]]:
    """Only a rewrite that passes is spoilt, so that a caution is for the spoiling."""

    def is_flagged(pair: Pair, rewrite: str) -> bool:
        return bool(bench.comparer.compare(pair.request.sentence, rewrite, (), pair.request.before))

    kept_back = halves()[1]
    pairs = [kept_back[at * len(kept_back) // SAMPLE] for at in range(SAMPLE)]
    spoiler = Spoiler(pairs, bench.parser, bench.comparer.likeness)
    found: dict[str, list[bool]] = defaultdict(list)
    for pair in pairs:
        found["Faithful"].append(is_flagged(pair, pair.rewrite))
        for spoilt in () if found["Faithful"][-1] else (*spoiler.in_wording(pair), *spoiler.in_content(pair)):
            if len(found[spoilt.kind]) < SPOILT:
                found[spoilt.kind].append(is_flagged(pair, spoilt.rewrite))
    return [(kind, len(each), sum(each) / len(each)) for kind, each in found.items()]
