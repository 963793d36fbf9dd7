"""Writes a small model's weights where the app looks for them."""

import json

from plainer import paths


def save_json(name: str, indent: int | None = 2, **content: object) -> None:
    path = paths.model(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    separators = None if indent else (",", ":")
    text = json.dumps({"version": 1, **content}, indent=indent, separators=separators)
    path.write_text(f"{text}\n", encoding="utf-8", newline="\n")
