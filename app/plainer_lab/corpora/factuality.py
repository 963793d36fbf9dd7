"""Rewrites whose errors people rated (Devaraj et al. 2022). For evaluation only."""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

KINDS = ("Insertion", "Deletion", "Substitution")


class Rated(NamedTuple):
    original: str
    rewritten: str
    errors: dict[str, int]
    """By kind: 0 for none, 1 for a minor one, 2 if it changes the main idea, -1 for gibberish."""


def read_factuality(corpora: Path) -> list[Rated]:
    """A pair lacks a kind on which its raters did not agree."""
    errors: dict[tuple[str, str, str], dict[str, int]] = defaultdict(dict)
    for kind in KINDS:
        ending = f"_{kind.lower()}.json"
        for path in sorted((corpora / "factuality").glob(f"*{ending}")):
            for row in json.loads(path.read_text(encoding="utf-8")):
                if row[kind] is not None:
                    errors[path.name.removesuffix(ending), row["Complex"], row["Simplified"]][kind] = row[
                        kind
                    ]
    if not errors:
        raise FileNotFoundError(f"There are no ratings in {corpora / 'factuality'}")
    return [Rated(original, rewritten, rated) for (_, original, rewritten), rated in errors.items()]
