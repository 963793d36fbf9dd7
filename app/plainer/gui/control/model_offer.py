"""The notice for one optional model: offers it, shows the progress, and explains a failure."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFileDialog

from plainer.gui.parts import Parts
from plainer.gui.widgets.notices import Choice
from plainer.gui.worker import model_jobs
from plainer.gui.worker.client import Worker
from plainer.gui.worker.model_jobs import Availability
from plainer.gui.worker.runner import Urgency

PACK_SUFFIX = ".plainerpack"


class Model(NamedTuple):
    name: str
    title: str
    topic: str
    pitch: str
    """Takes `download` and `disk`, the sizes."""
    has_pack: bool


MASKED = Model(
    "masked",
    "language model",
    "model",
    "A language model gives better substitutes. It is one {download} download, then offline.",
    has_pack=False,
)
SENTENCES = Model(
    "sentences",
    "sentence model",
    "sentence_model",
    "The sentence model rewrites many more sentences, on this computer. "
    "It is one {download} download, and then takes {disk} of disk.",
    has_pack=True,
)


class ModelOffer:
    def __init__(self, parts: Parts, model: Model, installed: Callable[[], None]) -> None:
        self._parts, self._model, self._installed = parts, model, installed
        self.problem: str | None = None
        """A fault that showed when the model was used."""
        # A process of its own, since preparing the model would hold up marks and substitutes.
        self._fetcher = Worker()
        self._fetching = self._fetcher.channel(Urgency.NOW, self.fail)
        self._asking = parts.channel(Urgency.NOW)
        self._source: Path | None = None
        self._is_downloading = False

    def show(self) -> None:
        if not self._fetching.is_busy:
            self._asking.ask(model_jobs.availability, self._model.name, then=self._show_offer)

    def install(self, source: Path | None = None) -> None:
        """From a folder or a pack, or else from the network."""
        self._source, self._is_downloading = source, source is None
        message = f"{'Installing' if source else 'Downloading'} the {self._model.title}…"
        notice = self._parts.notices.tell(self._model.topic, message, ("Cancel", self._cancel))
        notice.show_progress(message, 0, 0)
        self._fetching.ask(
            model_jobs.install, self._model.name, source, meanwhile=self._show_progress, then=self._finish
        )

    def stop(self) -> None:
        """What has been fetched is kept, and a later download goes on from it."""
        self._fetcher.stop()

    def fail(self, message: str) -> None:
        self.stop()
        # Only the button that says so may use the network.
        again = ("Download" if self._source else "Try again", self.install)
        self._parts.notices.tell(self._model.topic, message, again, self._from_disk(), problem=True)

    def _cancel(self) -> None:
        if self._is_downloading:
            self.stop()  # A stalled connection would never notice.
        else:
            self._fetching.ask(model_jobs.give_up, then=lambda _: self.stop())

    def _show_offer(self, model: Availability) -> None:
        notices, topic = self._parts.notices, self._model.topic
        if model.obstacle or (model.is_installed and not self.problem):
            notices.tell(topic, model.obstacle or model.message)
            return
        pitch = self._model.pitch.format(download=_size(model.download_bytes), disk=_size(model.disk_bytes))
        notices.tell(topic, pitch, ("Download", self.install), self._from_disk())

    def _from_disk(self) -> Choice:
        return "Choose a pack…" if self._model.has_pack else "Choose a folder…", self._ask_source

    def _ask_source(self) -> None:
        window = self._parts.window
        if self._model.has_pack:
            chosen, _ = QFileDialog.getOpenFileName(window, "The model's pack", "", f"Packs (*{PACK_SUFFIX})")
        else:
            chosen = QFileDialog.getExistingDirectory(window, "The folder that holds the model")
        if chosen:
            self.install(Path(chosen))

    def _show_progress(self, counts: tuple[int, int]) -> None:
        (done, total), title = counts, self._model.title
        self._is_downloading = self._source is None and done < total
        if not (notice := self._parts.notices.open.get(self._model.topic)):
            return
        if self._source:
            notice.show_progress(f"Installing the {title}…", *counts)
        elif done < total:
            notice.show_progress(
                f"Downloading the {title}: {done / 1e6:,.0f} of {total / 1e6:,.0f} MB", *counts
            )
        else:
            notice.show_progress(f"Preparing the {title}…", 0, 0)

    def _finish(self, _: None) -> None:
        self.stop()
        self._parts.notices.tell(self._model.topic, f"The {self._model.title} is installed.", passing=True)
        self._installed()


def _size(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
