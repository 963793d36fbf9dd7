"""How well `Engine.compare` finds the errors that people found in rewrites."""

from pathlib import Path

from plainer import Engine
from plainer_lab.corpora.factuality import KINDS, read_factuality
from plainer_lab.report import print_table


def run(corpora: Path) -> None:
    engine = Engine.load(language_model=False)
    pairs = [pair for pair in read_factuality(corpora) if -1 not in pair.errors.values()]
    groups = {
        "An error that changes the main idea": [pair for pair in pairs if 2 in pair.errors.values()],
        **{f"… by {kind.lower()}": [pair for pair in pairs if pair.errors.get(kind) == 2] for kind in KINDS},
        "No error of any kind": [pair for pair in pairs if pair.errors == dict.fromkeys(KINDS, 0)],
    }
    rows = (
        (name, len(group), sum(bool(engine.compare(*pair[:2])) for pair in group) / max(len(group), 1))
        for name, group in groups.items()
    )
    print_table("Cautions, on the factuality set", ("Pairs with", "Pairs", "Flagged"), rows)
