"""Writes the sentence model's pack, which serves every system. It downloads the model if need be.

Usage: python packaging/sentence_pack.py
"""

from pathlib import Path

from plainer import __version__
from plainer.networks.pack import write_pack
from plainer.networks.sentence_files import sentence_files

LARGEST_BYTES = 2_000_000_000
"""A little under what GitHub allows for a file in a release."""

_HERE = Path(__file__).resolve().parent
_NOTICES = {"NOTICE.txt": "Sentence_model.txt", "LICENSE.txt": "Apache_License_2.0.txt"}


def build(folder: Path) -> Path:
    model, path = sentence_files(), folder / f"Plainer-{__version__}-sentence-model.plainerpack"
    notices = {
        name: (_HERE / "licences" / "general" / file).read_text(encoding="utf-8")
        for name, file in _NOTICES.items()
    }
    folder.mkdir(exist_ok=True)
    write_pack(model, model.download(lambda *_: None, lambda: False).folder, path, notices)
    if path.stat().st_size > LARGEST_BYTES:
        raise SystemExit(f"{path} is over {LARGEST_BYTES / 1e9:g} GB.")
    return path


if __name__ == "__main__":
    pack = build(_HERE.parent / "dist")
    print(f"{pack}: {pack.stat().st_size / 1e6:.0f} MB")
