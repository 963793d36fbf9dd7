"""`plainer-lab`: remakes each resource, model and documented figure."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from plainer.errors import PlainerError

# In the order in which they need one another.
STEPS = {
    "build": (
        "wordnet", "word_forms", "vectors", "rated_sets", "norms", "dictionary", "ngrams", "spellings",
        "word_list", "offensive", "opposites", "valency", "guide",
    ),
    "train": (
        "tagger", "parse", "metaphor", "senses", "entries", "idioms", "complexity", "change",
        "perceptron", "published_change", "published_simplex", "substitutes", "cuts", "facts", "sentences",
    ),
    "evaluate": (
        "text", "metaphor", "complexity", "change", "senses", "idioms", "paper", "ranking", "masked_models",
        "substitutes", "draft", "rewrites", "facts", "cuts", "readability", "spelling", "checks",
    ),
    "bench": ("marks", "suggestions", "sentences", "window", "checks"),
}  # fmt: skip


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="plainer-lab", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, steps in STEPS.items():
        command = commands.add_parser(name, help=", ".join(steps))
        command.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(steps)}; all by default")
        command.add_argument(
            "--corpora",
            type=Path,
            default=Path(os.environ.get("PLAINER_CORPORA", "corpora")),
            metavar="DIR",
            help="the folder of corpora, with the folder `norms` beside it",
        )
        if name in ("train", "evaluate"):
            command.add_argument(
                "--pairs",
                type=Path,
                metavar="DIR",
                help="use these originals and rewrites, not OneStopEnglish",
            )
    options = parser.parse_args(arguments)
    steps = options.steps or STEPS[options.command]
    if unknown := set(steps) - set(STEPS[options.command]):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    try:
        for step in steps:
            module = import_module(f"plainer_lab.{options.command}.{step}")
            if getattr(options, "pairs", None) is None:
                module.run(options.corpora)
            elif hasattr(module, "run_on_pairs"):
                module.run_on_pairs(options.corpora, options.pairs)
            elif options.steps:
                parser.error(f"{step} does not use --pairs")
    except (PlainerError, FileNotFoundError, ModuleNotFoundError) as error:
        print(f"plainer-lab: {error} (docs/training.md lists the data and packages needed)", file=sys.stderr)
        return 2
    return 0
