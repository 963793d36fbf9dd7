"""Keeps a list's numbers and letters in step when items come and go."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from plainer.article.list_labels import is_bullet, numeral
from plainer.article.structure import Block

_LABEL = re.compile(r"(.*?)(\d{1,9}|[a-z]+|[A-Z]+)(\W*)")
_NUMBERS = {kind: {numeral(number, kind): number for number in range(1, 400)} for kind in "aAiI"}


def renumber(lines: list[Block], first: int, old: Sequence[Block], count: int) -> None:
    """`count` lines from `first` have taken the place of `old`. Relabel them and the items that follow."""
    for depth in {block.depth for block in old if block.label and block.depth}:
        was = [block.label for block in old if block.label and block.depth == depth]
        now = [at for at in range(first, first + count) if lines[at].label and lines[at].depth == depth]
        if len(now) == len(was):
            continue
        later = list(later_items(lines, first + count, depth))
        labels = [*was, *(lines[at].label for at in later)]
        if label_of := counting(labels):
            in_step = next((n for n, label in enumerate(labels) if label != label_of(n)), len(labels))
            for number, at in enumerate([*now, *later[: max(in_step - len(was), 0)]]):
                lines[at] = replace(lines[at], label=label_of(number))


def later_items(lines: Sequence[Block], start: int, depth: int) -> Iterator[int]:
    for at, block in enumerate(islice(lines, start, None), start):
        if block.label and block.depth < depth:
            return
        if block.label and block.depth == depth:
            yield at


def counting(labels: Sequence[str]) -> Callable[[int], str] | None:
    """The label so many items after the first, or None for bullets."""
    if is_bullet(labels[0]) or not (parts := _LABEL.fullmatch(labels[0])):
        return None
    before, counter, after = parts.groups()

    def counted(kind: str, start: int) -> Callable[[int], str]:
        return lambda later: f"{before}{numeral(start + later, kind).zfill(len(counter) * is_padded)}{after}"

    is_padded = counter.startswith("0")
    if counter.isdecimal():
        return counted("1", int(counter))
    kinds = "iIaA" if counter in "iI" or len(counter) > 1 else "aAiI"
    ways = [counted(kind, _NUMBERS[kind][counter]) for kind in kinds if counter in _NUMBERS[kind]]
    return next((way for way in ways if [way(0), way(1)] == labels[:2]), ways[0] if ways else None)
