"""The sentence model's own process: starting it, and what it does.

multiprocessing cannot start it: the window's worker may have no children, and a script would be run again.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING, NamedTuple

from plainer.errors import ModelError
from plainer.networks.sentence_prompt import Request
from plainer.networks.written import WritingCancelled, Written

if TYPE_CHECKING:
    from plainer.networks.sentence_model import SentenceModel

ARGUMENT = "--serve-sentence-model"
"""The frozen app calls `serve` when it is given this."""

Answer = Written | WritingCancelled | ModelError | None


class Job(NamedTuple):
    request: Request
    attempt: int


class SentenceProcess:
    """Takes one job at a time. `interrupt` and `kill` may come from another thread than `answer`."""

    def __init__(self, folder: Path, adapter: Path | None, threads: int) -> None:
        if getattr(sys, "frozen", False):
            command, environment = [sys.executable, ARGUMENT], dict(os.environ)
        else:
            command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
            environment = dict(os.environ, PYTHONPATH=os.pathsep.join(filter(None, sys.path)))
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment,
                creationflags=flags,
                # Ctrl+C in a terminal is for the parent to answer.
                process_group=0,
            )
        except OSError as error:
            raise ModelError(f"The sentence model could not be started ({error.strerror}).") from error
        # Left to end by itself, it would hold its files for a moment longer, and Windows cannot delete those.
        atexit.register(self._end)
        self._send((str(folder), adapter and str(adapter), threads))

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def start(self, job: Job) -> None:
        self._send(job)

    def interrupt(self) -> None:
        self._send(None)

    def answer(self) -> Answer:
        """Raises if the process has died."""
        assert self._process.stdout
        answer: Answer = pickle.load(self._process.stdout)
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        atexit.unregister(self._end)
        self.kill()
        with suppress(OSError), self._process:
            pass

    def _end(self) -> None:
        self.kill()
        self._process.wait()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        # If the process has died, `answer` says so.
        with suppress(OSError):
            _put(self._process.stdin, message)


def serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A library that prints must not write into the pipe.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):
        os.dup2(nowhere, standard)
    # On Windows, loading a library can hang while another thread waits on a pipe, so this comes first.
    from plainer.networks.sentence_model import SentenceModel

    folder, adapter, threads = pickle.load(orders)
    jobs, cancelled = SimpleQueue[Job](), threading.Event()
    loaded: list[SentenceModel] = []
    threading.Thread(target=_listen, args=(orders, jobs, cancelled, loaded), daemon=True).start()
    while True:
        request, attempt = jobs.get()
        try:
            if not loaded:
                loaded.append(SentenceModel(Path(folder), adapter and Path(adapter), threads))
            _put(answers, loaded[0].write(request, attempt=attempt, cancelled=cancelled.is_set))
        except (WritingCancelled, ModelError) as error:
            _put(answers, error)


def _listen(
    orders: IO[bytes], jobs: SimpleQueue[Job], cancelled: threading.Event, loaded: "list[SentenceModel]"
) -> None:
    try:
        while True:
            if job := pickle.load(orders):
                cancelled.clear()
                jobs.put(job)
            else:
                cancelled.set()
                for model in loaded:
                    model.interrupt()
    finally:
        # The pipe closes however the parent ends, so this process is never left behind.
        os._exit(0)


def _put(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
