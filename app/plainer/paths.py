"""Finds resources, models and the user's folder, in a checkout, a wheel or a frozen app."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def bundle() -> Path:
    """The folder that holds `resources`, `models` and `docs/guide`."""
    packaged = _PACKAGE / "bundled"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1]


def resource(name: str) -> Path:
    return bundle() / "resources" / name


def model(name: str) -> Path:
    return bundle() / "models" / name


def home() -> Path:
    """The folder for settings, caches, recovery copies and the downloaded model. It may not exist yet."""
    chosen = os.environ.get("PLAINER_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Plainer", appauthor=False)
