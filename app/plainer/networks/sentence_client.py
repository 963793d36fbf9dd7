"""Asks the sentence model's process for rewrites: those that are waited for first, then those ahead."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import NamedTuple

import psutil

from plainer.errors import ModelError
from plainer.networks.memory import memory_problem
from plainer.networks.sentence_files import sentence_files
from plainer.networks.sentence_process import Answer, Job, SentenceProcess
from plainer.networks.sentence_prompt import Request
from plainer.networks.written import WritingCancelled, Written

IDLE_SECONDS = 300.0
STOPPED = "The sentence model stopped, but your text is safe. Close other programs to free some memory."
_POLL_SECONDS = 0.03
_REMEMBERED = 4096
_MOST_THREADS = 6


class _Waiter(NamedTuple):
    job: Job
    thread: int


class SentenceClient:
    """For any number of threads. The process starts with the first job, and ends when long idle."""

    def __init__(self, folder: Path, adapter: Path | None = None, threads: int | None = None) -> None:
        self.damage = ""
        """Once the files are found to be damaged, the message that says so."""
        self._folder, self._adapter, self._threads = folder, adapter, threads or _threads()
        self._is_checked = False
        self._change = threading.Condition()
        self._results: dict[Job, Written | None] = {}
        self._waited: dict[Future[Written | None], _Waiter] = {}
        self._ahead: list[Job] = []
        self._running: Job | None = None
        self._process: SentenceProcess | None = None
        self._dispatcher: threading.Thread | None = None
        self._is_closing = False

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def write(
        self, request: Request, *, attempt: int = 0, cancelled: Callable[[], bool] = lambda: False
    ) -> Written | None:
        """As `SentenceModel.write`. This thread often calls `cancelled`, which may raise or write too."""
        job, result = Job(request, attempt), Future[Written | None]()
        with self._change:
            if job in self._results:
                return self._results[job]
            self._waited[result] = _Waiter(job, threading.get_ident())
            self._reconsider()
        try:
            while not wait([result], _POLL_SECONDS).done:
                if cancelled():
                    raise WritingCancelled
            return result.result()
        finally:
            with self._change:
                if self._waited.pop(result, None):
                    self._reconsider()

    def prepare(self, requests: Iterable[Request], attempts: int = 1) -> None:
        """Work on these, in order, whenever nobody waits. They replace those given before."""
        jobs = [Job(request, attempt) for request in requests for attempt in range(attempts)]
        with self._change:
            self._ahead = [job for job in jobs if job not in self._results]
            self._reconsider()

    def is_ready(self, request: Request, attempt: int = 0) -> bool:
        return Job(request, attempt) in self._results

    def close(self) -> None:
        """Unload the model now. Another request loads it again."""
        with self._change:
            if not (dispatcher := self._dispatcher):
                return
            self._is_closing = True
            if self._process:
                self._process.kill()
            self._change.notify()
        dispatcher.join()

    def _reconsider(self) -> None:
        # A thread that asks again from inside `cancelled` waits only for its newest request.
        wanted = list({thread: job for job, thread in self._waited.values()}.values()) or self._ahead
        if self._running and self._process:
            # A later attempt builds on the first.
            needed = {*wanted, *(Job(job.request, 0) for job in wanted)}
            if self._running not in needed:
                self._process.interrupt()
        if wanted and not self._dispatcher:
            self._dispatcher = threading.Thread(target=self._dispatch, name="sentence-model", daemon=True)
            self._dispatcher.start()
        self._change.notify()

    def _dispatch(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._next() or self._is_closing, IDLE_SECONDS)
                if self._is_closing or not (job := self._next()):
                    self._give_up(WritingCancelled())
                    self._dispatcher, self._is_closing = None, False
                    return
                try:
                    process = self._started()
                except ModelError as error:
                    self._give_up(error)
                    continue
                self._running = job
                process.start(job)
            try:
                answer = self._check_files() or process.answer()
            except Exception:  # A process that dies in the middle of an answer can cause any error.
                answer = ModelError(STOPPED)
            with self._change:
                self._running = None
                self._take(job, answer)

    def _next(self) -> Job | None:
        if self._waited:
            return next(reversed(self._waited.values())).job
        return next(iter(self._ahead), None)

    def _started(self) -> SentenceProcess:
        if not (self._process and self._process.is_alive):
            self._unload()
            if problem := self.damage or memory_problem():
                raise ModelError(problem)
            self._process = SentenceProcess(self._folder, self._adapter, self._threads)
        return self._process

    def _check_files(self) -> ModelError | None:
        """Once, while the process loads. Damaged weights would load, and then write nonsense."""
        if not self._is_checked:
            try:
                self._is_checked = sentence_files().is_intact(self._folder)
            except OSError as error:
                return ModelError(f"The sentence model in {self._folder} cannot be read ({error.strerror}).")
            if not self._is_checked:
                self.damage = sentence_files().damage_message(self._folder)
                sentence_files().condemn(self._folder)
        return ModelError(self.damage) if self.damage else None

    def _take(self, job: Job, answer: Answer) -> None:
        if isinstance(answer, WritingCancelled) or self._is_closing:
            return
        if isinstance(answer, ModelError):
            self._give_up(answer)
            return
        self._results[job] = answer
        if len(self._results) > _REMEMBERED:
            del self._results[next(iter(self._results))]
        self._ahead = [each for each in self._ahead if each != job]
        for result in [result for result, each in self._waited.items() if each.job == job]:
            del self._waited[result]
            result.set_result(answer)

    def _give_up(self, error: Exception) -> None:
        self._unload()
        self._ahead = []
        while self._waited:
            self._waited.popitem()[0].set_exception(error)

    def _unload(self) -> None:
        if self._process:
            self._process.close()
            self._process = None


def _threads() -> int:
    """Two threads on one core would only wait for each other."""
    cores = psutil.cpu_count(logical=False) or 2
    if hasattr(psutil.Process, "cpu_affinity"):
        cores = min(cores, len(psutil.Process().cpu_affinity()))
    return min(cores, _MOST_THREADS)
