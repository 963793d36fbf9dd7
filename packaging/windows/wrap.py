"""Wraps a frozen folder in the NSIS installer. Runs on Windows and on Linux."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SCRIPT = Path(__file__).resolve().with_name("installer.nsi")
# NSIS for Windows comes with 32-bit installers alone. A 64-bit one runs without 32-bit Wine.
TARGET = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"


def removals(folder: Path) -> list[str]:
    """NSIS commands that delete just these files, and then each folder if nothing else is in it."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(folder).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines


def wrap(folder: Path, installer: Path, version: str, icon: Path, compressor: str = "lzma") -> None:
    installer.parent.mkdir(parents=True, exist_ok=True)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    with TemporaryDirectory() as scratch:
        listing = Path(scratch, "removals.nsh")
        listing.write_text("\n".join(removals(folder)) + "\n", encoding="utf-8-sig")
        values = {
            "COMPRESSOR": compressor,
            "FILES": folder.resolve() / "*",
            "ICON": icon.resolve(),
            "INSTALLER": installer.resolve(),
            "KILOBYTES": size // 1024,
            "REMOVALS": listing,
            "TARGET": TARGET,
            "VERSION": version,
        }
        makensis = shutil.which("makensis") or r"C:\Program Files (x86)\NSIS\makensis.exe"
        defines = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run([makensis, "-V2", "-WX", *defines, SCRIPT], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("installer", type=Path)
    parser.add_argument("--version", required=True)
    parser.add_argument("--icon", type=Path, required=True)
    parser.add_argument("--compressor", choices=("lzma", "zlib"), default="lzma")
    wrap(**vars(parser.parse_args()))
