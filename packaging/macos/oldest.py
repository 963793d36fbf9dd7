"""Fails if a library was built for a newer macOS than the app admits, which its wheel's name may hide.

Usage: python packaging/macos/oldest.py FOLDER VERSION
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION
from macholib.MachO import MachO
from macholib.util import iter_platform_files


def built_for(file: str) -> Iterator[tuple[int, int]]:
    for chip in MachO(file, allow_unknown_load_commands=True).headers:
        for kind, command, _ in chip.commands:
            if kind.cmd == LC_BUILD_VERSION:
                yield command.minos >> 16, command.minos >> 8 & 0xFF


def check(folder: Path, oldest: str) -> None:
    needs = {file: max(built_for(file), default=(0, 0)) for file in iter_platform_files(folder)}
    too_new = [
        f"{file} needs macOS {major}.{minor}."
        for file, (major, minor) in needs.items()
        if (major, minor) > tuple(map(int, oldest.split(".")))
    ]
    if too_new:
        sys.exit("\n".join(too_new))
    print(f"{len(needs)} libraries are built for macOS {oldest} or earlier.")


if __name__ == "__main__":
    check(Path(sys.argv[1]), sys.argv[2])
