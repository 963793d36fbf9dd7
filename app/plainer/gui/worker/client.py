"""The window's side: starts the worker, sends it jobs, and starts it again if it dies."""

import itertools
import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from plainer.errors import PlainerError
from plainer.gui.worker.runner import Answer, Later, Request, Urgency, serve, warm_up

Result = TypeVar("Result")

ATTEMPTS = 3
STOPPED = "The analysis keeps stopping, but your text is safe. Close other programs to free some memory."


@dataclass(slots=True)
class _Asked:
    request: Request
    answered: Callable[[Any], None]
    failed: Callable[[str], None]
    posted: Callable[[Any], None] | None
    attempts: int = 1


class _Link:
    """One life of the process. Both ends of the pipe are worked by threads, since either can block."""

    def __init__(self, deliver: Callable[["_Link", Answer | None], None]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs,), name="plainer-worker", daemon=True)
        self.process.start()
        theirs.close()
        self.outbox: SimpleQueue[Request | None] = SimpleQueue()
        self._deliver = deliver
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._send, self._receive)]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self.outbox.put(None)
        self.process.kill()
        self.process.join()
        for thread in self._threads:
            thread.join()
        self._pipe.close()

    def _send(self) -> None:
        with suppress(OSError):
            while (request := self.outbox.get()) is not None:
                self._pipe.send(request)

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._deliver(self, self._pipe.recv())
        self._deliver(self, None)


class Worker(QObject):
    """Shared by every window. The process starts with the first job."""

    _arrived = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._link: _Link | None = None
        self._asked: dict[int, _Asked] = {}
        self._numbers = itertools.count()
        self._arrived.connect(self._take, Qt.ConnectionType.QueuedConnection)

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link else None

    @property
    def is_busy(self) -> bool:
        return bool(self._asked)

    def channel(self, urgency: Urgency, failed: Callable[[str], None]) -> "Channel":
        return Channel(self, next(self._numbers), urgency, failed)

    def warm_up(self) -> None:
        """Load the models that marks need. If that fails, the first real job says so."""
        self.channel(Urgency.MARKS, lambda _: None).ask(warm_up)

    def stop(self) -> None:
        self._asked.clear()
        if link := self._link:
            self._link = None
            link.close()

    def _ask(self, asked: _Asked) -> None:
        self._asked[asked.request.channel] = asked
        if self._link is None:
            self._link = _Link(self._arrived.emit)
        self._link.outbox.put(asked.request)

    def _cancel(self, channel: int) -> None:
        if self._asked.pop(channel, None) and self._link:
            self._link.outbox.put(Request(channel, next(self._numbers), Urgency.NOW, None, ()))

    def _take(self, link: _Link, answer: Answer | None) -> None:
        if link is not self._link:
            return
        if answer is None:
            self._start_again()
            return
        asked = self._asked.get(answer.channel)
        if asked is None or asked.request.number != answer.number:
            return
        if answer.kind == "part":
            if asked.posted:
                asked.posted(answer.value)
            return
        del self._asked[answer.channel]
        if answer.kind == "failed":
            asked.failed(str(answer.value))
            return
        try:
            asked.answered(answer.value)
        except PlainerError as error:
            asked.failed(str(error))

    def _start_again(self) -> None:
        unanswered = list(self._asked.values())
        self.stop()
        for asked in unanswered:
            asked.attempts += 1
            if asked.attempts <= ATTEMPTS:
                self._ask(asked)
            else:
                asked.failed(STOPPED)


@dataclass(frozen=True, slots=True)
class Channel:
    """Carries one job at a time. Asking again drops the earlier job and any answer that it has sent."""

    worker: Worker
    number: int
    urgency: Urgency
    failed: Callable[[str], None]

    @property
    def is_busy(self) -> bool:
        return self.number in self.worker._asked

    def ask(
        self,
        job: Callable[..., Result | Later],
        *arguments: object,
        then: Callable[[Result], None] = lambda _: None,
        meanwhile: Callable[[Any], None] | None = None,
    ) -> None:
        request = Request(self.number, next(self.worker._numbers), self.urgency, job, arguments)
        self.worker._ask(_Asked(request, then, self.failed, meanwhile))

    def cancel(self) -> None:
        self.worker._cancel(self.number)
