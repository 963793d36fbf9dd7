"""The optional models: says which are in use, offers those that are not, and takes up a new one."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from plainer.gui.control.model_offer import MASKED, SENTENCES, ModelOffer
from plainer.gui.control.word_advice import WordAdvice
from plainer.gui.parts import Parts
from plainer.gui.worker import model_jobs
from plainer.gui.worker.runner import Urgency
from plainer.gui.worker.word_jobs import Details

# By whether the masked model and the sentence model are in use.
_STATUS = {
    (True, True): "All models on",
    (True, False): "Sentence model off",
    (False, True): "Language model off",
    (False, False): "Language and sentence models off",
}


class ModelDownload(QObject):
    installed = Signal()
    """A model has come into use, so advice that was given without it is out of date."""

    def __init__(self, parts: Parts, word_advice: WordAdvice) -> None:
        super().__init__(parts.window)
        self._parts, self._word_advice = parts, word_advice
        self._masked = ModelOffer(parts, MASKED, self._take_up_masked)
        self._sentences = ModelOffer(parts, SENTENCES, self._take_up)
        self._asking, self._reloading = parts.channel(Urgency.NOW), parts.channel(Urgency.NOW)
        self._uses_masked: bool | None = None
        self._uses_sentences: bool | None = None
        word_advice.answered.connect(self._note_use)
        parts.commands.on(language_model=self._offer, sentence_model=self._sentences.show)

    def use_folder(self, folder: Path) -> None:
        self._masked.install(folder)

    def use_pack(self, pack: Path) -> None:
        self._sentences.install(pack)

    def stop(self) -> None:
        self._masked.stop()
        self._sentences.stop()

    def _note_use(self, details: Details) -> None:
        settings, masked = self._parts.settings, self._masked
        self._uses_masked = details.uses_model
        self._asking.ask(model_jobs.uses_sentence_model, then=self._show_use)
        is_news, masked.problem = details.model_problem != masked.problem, details.model_problem
        if details.model_problem and is_news:
            masked.fail(details.model_problem)
        elif not details.uses_model and not settings.text("model_offered"):
            settings.set("model_offered", "yes")
            masked.show()

    def _show_use(self, uses_sentences: bool) -> None:
        # Another window or the command line may have installed it, or memory may have been freed.
        is_new, self._uses_sentences = uses_sentences and self._uses_sentences is False, uses_sentences
        if self._uses_masked is not None:
            self._parts.figures.show_models(_STATUS[self._uses_masked, uses_sentences])
        if is_new:
            self._reloading.ask(model_jobs.take_up, then=lambda _: self.installed.emit())

    def _offer(self) -> None:
        """The first that is off, or both if neither is."""
        offers = {self._masked: self._uses_masked, self._sentences: self._uses_sentences}
        for offer in [offer for offer, is_used in offers.items() if not is_used][:1] or offers:
            offer.show()

    def _take_up_masked(self) -> None:
        self._uses_masked = True
        self._take_up()

    def _take_up(self) -> None:
        self._reloading.ask(model_jobs.take_up, then=self._announce)

    def _announce(self, _: None) -> None:
        self._uses_sentences = None
        self._asking.ask(model_jobs.uses_sentence_model, then=self._show_use)
        self._word_advice.forget()
        self.installed.emit()
