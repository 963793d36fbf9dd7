"""Saves each picture, and checks that the guide's words still go with it."""

import re
from pathlib import Path

from plainer.errors import PlainerError
from plainer.gui import screenshots
from plainer.gui.screenshots import Box
from plainer.gui.window import Window
from plainer_lab.guide.drawing import Callout, draw

_PICTURE_AND_KEY = re.compile(r"\]\(images/([\w-]+)\.png\)\n\n((?:.+\n)*)")


class Camera:
    def __init__(self, docs: Path) -> None:
        self._docs = docs
        pages = "\n".join(page.read_text(encoding="utf-8") for page in docs.glob("guide/*.md"))
        self._wanted = {
            name: len(re.findall(r"^\d+\. ", key, re.MULTILINE))
            for name, key in _PICTURE_AND_KEY.findall(pages)
        }

    def take(self, window: Window, name: str, *callouts: Callout, crop: Box | None = None) -> None:
        if self._wanted.pop(name, None) != len(callouts):
            raise PlainerError(
                f"The guide must show {name}.png, with a list of its {len(callouts)} call-outs."
            )
        self._save(window, callouts, crop, self._docs / "guide" / "images" / f"{name}.png")

    def take_cover(self, window: Window) -> None:
        """The README's picture."""
        self._save(window, (), None, self._docs / "images" / "window.png")

    def quotations(self, page: str) -> list[str]:
        """The passages that a page of the guide sets off, so that a picture can show the same words."""
        words = (self._docs / "guide" / page).read_text(encoding="utf-8")
        return [re.sub(r"(?m)^> ?", "", each).strip() for each in re.findall(r"(?m)(?:^>.*\n)+", words)]

    def finish(self) -> None:
        if self._wanted:
            raise PlainerError(f"The guide shows pictures that were not taken: {', '.join(self._wanted)}.")

    def _save(self, window: Window, callouts: tuple[Callout, ...], crop: Box | None, path: Path) -> None:
        if problem := window.parts.notices.open.get("problem"):
            raise PlainerError(f"The window reports a problem in {path.name}: {problem.message.text()}")
        layers = screenshots.layers(window)
        draw(layers, callouts, crop or layers[0].box, path)
        print(f"{path.relative_to(self._docs.parent)}: {path.stat().st_size // 1000} kB", flush=True)
