"""The dictionary's source: one sense to a line. docs/dictionary.md describes the fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from plainer import paths
from plainer.lexicon.dictionary import Substitute

PARTS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "preposition",
    "c": "conjunction",
    "s": "saying",
}
FLAGS = frozenset(("fig", "idiom", "lit", "wordy", "term", "acronym", "known", "people", "uk", "us"))
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
_SUBSTITUTE = re.compile(r"([~!]?)([^{}~!,]+?)\s*(?:\{([^{}]*)\})?")
_FRAME = re.compile(r"-|that|mass|plural|before|after|(?:X ?)?(?:[a-z]+ ?){0,3}(?:X|Y|do|doing|that)?")


@dataclass(frozen=True, slots=True)
class Line:
    head: str
    pos: str
    flags: tuple[str, ...]
    numbers: tuple[int, ...]
    """WordNet 3.0's sense numbers."""
    level: str
    age: int
    definition: str
    substitutes: tuple[str, ...]
    """As written, each with its sign and its braces."""
    examples: tuple[str, ...]
    """The editor is shown the first. The sense model learns from all."""

    def __str__(self) -> str:
        fields = (
            self.head,
            " ".join((self.pos, *self.flags)),
            ",".join(map(str, self.numbers)),
            f"{self.level} {self.age}",
            self.definition,
            ", ".join(self.substitutes),
            " / ".join(self.examples),
        )
        return " | ".join(fields).rstrip(" |")


def parse_line(line: str) -> Line:
    """Raises `ValueError` with what is wrong."""
    fields = [field.strip() for field in line.split("|")]
    if not 5 <= len(fields) <= 7:
        raise ValueError("a line has five to seven fields")
    head, grammar, numbers, level, definition, listed, example = fields + [""] * (7 - len(fields))
    pos, *flags = grammar.split() or [""]
    if pos not in PARTS or not FLAGS.issuperset(flags):
        raise ValueError(f"unknown part of speech or flag in {grammar!r}")
    if not re.fullmatch(r"(\d+(, ?\d+)*)?", numbers):
        raise ValueError(f"{numbers!r} is not a list of WordNet's sense numbers")
    if not (rated := re.fullmatch(r"([ABC][12]) (\d{1,2})", level)):
        raise ValueError(f"{level!r} is not a level and an age, such as B2 11")
    substitutes = tuple(filter(None, (part.strip() for part in listed.split(","))))
    for substitute in substitutes:
        split_substitute(substitute)
    examples = tuple(filter(None, example.split(" / ")))
    senses = tuple(map(int, re.findall(r"\d+", numbers)))
    return Line(head, pos, tuple(flags), senses, rated[1], int(rated[2]), definition, substitutes, examples)


def split_substitute(written: str) -> Substitute:
    if not (found := _SUBSTITUTE.fullmatch(written)):
        raise ValueError(f"cannot read the substitute {written!r}")
    frames = []
    for pattern in filter(None, (found[3] or "").split("/")):
        before, _, after = (side.strip() for side in pattern.partition(">"))
        if not all(_FRAME.fullmatch(side) for side in (before, after)):
            raise ValueError(f"cannot read the pattern in {written!r}")
        frames.append((before, after or before))
    return Substitute(found[2].strip(), found[1] == "~", tuple(frames), found[1] == "!")


def source_folder() -> Path:
    return paths.resource("dictionary")


def numbered_lines() -> Iterator[tuple[str, str]]:
    """Each line of the source, after its file and number."""
    for path in sorted((source_folder() / "entries").glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.strip():
                yield f"{path.name}:{number}", line
