"""Writes NOTICES.txt, which the About box shows, from the files that are going into the app."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from freezing.contents import BUNDLED, Entry
from plainer import __version__, paths

_KEPT = Path(__file__).parents[1] / "licences"
_NOTICE = re.compile(r"(?!.*\.py[ci]?$).*(licen[cs]e|copying|notice)", re.IGNORECASE)
_RULE = "=" * 60


class MissingLicenceError(Exception):
    """A library may not be shipped without its notice."""


def write(staged: Path, entries: Iterable[Entry]) -> Entry:
    """The file, in `staged`, and its entry are made for the frozen app's resources."""
    sections = {
        f"Plainer {__version__}": _read(paths.bundle() / "LICENSE"),
        "Data and models": _credits(),
        "WordNet 3.0": _read(paths.resource("wordnet-licence.txt")),
        "SCOWL": _read(paths.resource("word-list-licence.txt")),
        "Fonts": _read(paths.resource("fonts/OFL.txt")),
        f"Python {platform.python_version()}": _read(_python_licence()),
        **{f"{each.name} {each.version}": licence_of(each) for each in owners(entries)},
        **{file.stem.replace("_", " "): _read(file) for file in sorted((_KEPT / "general").iterdir())},
    }
    parts = ["This copy of Plainer contains:\n\n" + "\n".join(f"- {title}" for title in sections)]
    parts += [f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in sections.items()]
    file = staged / "NOTICES.txt"
    file.write_text("\n\n\n".join(parts) + "\n", encoding="utf-8")
    return f"{BUNDLED}/resources/{file.name}", str(file), "DATA"


def owners(entries: Iterable[Entry]) -> list[metadata.Distribution]:
    """The installed packages that these files came from."""
    sources = {Path(source) for _, source, _ in entries if source}
    found = {
        each.name.lower(): each
        for each in metadata.distributions()
        if not sources.isdisjoint(Path(file.locate()) for file in each.files or ())
    }
    return [found[name] for name in sorted(found)]


def licence_of(package: metadata.Distribution) -> str:
    """Every notice in the package's wheel, after ours for a wheel that leaves something out."""
    ours = _KEPT / "packages" / f"{package.name.lower().replace('_', '-')}.txt"
    files = [ours] if ours.exists() else []
    notices = (
        file for file in package.files or () if _NOTICE.match(file.name) or "licenses" in file.parts[:2]
    )
    files += [Path(file.locate()) for file in notices]
    if not files:
        raise MissingLicenceError(f"{package.name} comes with no licence text. Put it in {ours}.")
    return "\n\n".join(dict.fromkeys(map(_read, files)))


def _credits() -> str:
    sources = json.loads(_read(paths.resource("manifest.json")))["sources"]
    fields = ("name", "credit", "terms")
    return "\n\n".join(
        "\n".join(source[field] for field in fields if source.get(field)) for source in sources
    )


def _python_licence() -> Path:
    # Unix keeps it with the standard library, and Windows at the top, where conda gives it another name.
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt"))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")
