"""The masked language model: says whether it is in use, and offers it once."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from plainer.gui.control.word_advice import WordAdvice
from plainer.gui.parts import Parts
from plainer.gui.worker import model_jobs
from plainer.gui.worker.client import Worker
from plainer.gui.worker.model_jobs import Availability
from plainer.gui.worker.runner import Urgency
from plainer.gui.worker.word_jobs import Details

TOPIC = "model"


class ModelDownload:
    def __init__(self, parts: Parts, word_advice: WordAdvice) -> None:
        self._parts, self._word_advice = parts, word_advice
        self._problem: str | None = None
        # A process of its own, since preparing the model would hold up marks and substitutes.
        self._fetcher = Worker()
        self._fetching = self._fetcher.channel(Urgency.NOW, self._fail)
        self._asking = parts.channel(Urgency.NOW)
        word_advice.answered.connect(self._note_use)
        parts.commands.on(language_model=self._offer)

    def start(self) -> None:
        self._begin("Downloading the language model…")
        self._fetching.ask(model_jobs.install, None, meanwhile=self._show_progress, then=self._take_up)

    def use_folder(self, folder: Path) -> None:
        self._begin("Preparing the language model…")
        self._fetching.ask(model_jobs.install, folder, then=self._take_up)

    def stop(self) -> None:
        """What has been fetched is kept, and a later download goes on from it."""
        self._fetcher.stop()

    def _note_use(self, details: Details) -> None:
        settings = self._parts.settings
        self._parts.figures.show_model(details.uses_model)
        is_news, self._problem = details.model_problem != self._problem, details.model_problem
        if details.model_problem and is_news:
            self._fail(details.model_problem)
        elif not details.uses_model and not settings.text("model_offered"):
            settings.set("model_offered", "yes")
            self._offer()

    def _offer(self) -> None:
        if not self._fetching.is_busy:
            self._asking.ask(model_jobs.availability, then=self._show_offer)

    def _show_offer(self, model: Availability) -> None:
        folder = ("Choose a folder…", self._ask_folder)
        if model.is_installed and not self._problem:
            self._parts.notices.tell(TOPIC, model.message, folder)
            return
        size = f"{model.download_bytes / 1e6:,.0f} MB"
        message = f"A language model gives better substitutes. It is one {size} download, then offline."
        self._parts.notices.tell(TOPIC, message, ("Download", self.start), folder)

    def _ask_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._parts.window, "The folder that holds the model"):
            self.use_folder(Path(folder))

    def _begin(self, message: str) -> None:
        self._parts.notices.tell(TOPIC, message, ("Cancel", self.stop)).show_progress(message, 0, 0)

    def _show_progress(self, counts: tuple[int, int]) -> None:
        (done, total), notice = counts, self._parts.notices.open[TOPIC]
        if done < total:
            notice.show_progress(
                f"Downloading the language model: {done / 1e6:,.0f} of {total / 1e6:,.0f} MB", *counts
            )
        else:
            notice.show_progress("Preparing the language model…", 0, 0)

    def _take_up(self, _: None) -> None:
        self.stop()
        self._parts.notices.tell(TOPIC, "The language model is ready.", passing=True)
        self._parts.figures.show_model(is_used=True)
        self._asking.ask(model_jobs.take_up, then=lambda _: self._word_advice.forget())

    def _fail(self, message: str) -> None:
        self.stop()
        choices = ("Try again", self.start), ("Choose a folder…", self._ask_folder)
        self._parts.notices.tell(TOPIC, message, *choices, problem=True)
