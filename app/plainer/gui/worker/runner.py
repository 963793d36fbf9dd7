"""The worker's side: runs jobs against the engine, the most urgent first."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from enum import IntEnum
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple, Protocol

import psutil

from plainer import Engine, PlainerError
from plainer.gui import error_log


class Pipe(Protocol):
    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


class Urgency(IntEnum):
    AHEAD = 0
    DRAFT = 1
    LISTS = 2
    MARKS = 3
    NOW = 4


class Request(NamedTuple):
    """Replaces the last request on its channel. With no job, it only cancels that one."""

    channel: int
    number: int
    urgency: Urgency
    job: Callable[..., object] | None
    arguments: tuple[object, ...]


class Answer(NamedTuple):
    channel: int
    number: int
    kind: Literal["part", "done", "failed"]
    value: object


class Later(NamedTuple):
    """What a job returns to have its slow end run on a thread, while other jobs go on."""

    work: Callable[[Callable[[], bool]], object]
    """It is given a way to ask whether anyone still waits for it."""


class SupersededError(BaseException):
    """Unwinds a job that nobody waits for. It is no `Exception`, so that no handler on the way hides it."""


class Runner:
    """What a job is given: the engine, and a way to answer early or to give way."""

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._arrival = threading.Condition()
        self._sending = threading.Lock()
        self._waiting: dict[int, Request] = {}
        self._latest: dict[int, int] = {}
        self._running: list[Request] = []

    @cached_property
    def engine(self) -> Engine:
        return Engine.load()

    def post(self, value: object) -> None:
        self._answer(self._running[-1], "part", value)

    def is_superseded(self) -> bool:
        return self._is_stale(self._running[-1])

    def pause(self) -> None:
        """Run whatever is more urgent, then stop this job if a newer one has taken its place."""
        while not self.is_superseded():
            if (request := self._take(above=self._running[-1].urgency)) is None:
                return
            self._run(request)
        raise SupersededError

    def give_way(self, done: int, total: int) -> None:
        """`pause`, for the engine to call as it reports progress."""
        self.pause()

    def serve(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            with self._arrival:
                self._arrival.wait_for(lambda: self._waiting)
            if request := self._take(above=-1):
                self._run(request)

    def _listen(self) -> None:
        try:
            while True:
                request: Request = self._pipe.recv()
                with self._arrival:
                    self._latest[request.channel] = request.number
                    self._waiting[request.channel] = request
                    self._arrival.notify()
        finally:
            # The pipe closes however the window's process ends, so the worker is never left behind.
            os._exit(0)

    def _take(self, above: int) -> Request | None:
        with self._arrival:
            request = max(self._waiting.values(), key=lambda each: each.urgency, default=None)
            if request is None or request.urgency <= above:
                return None
            return self._waiting.pop(request.channel)

    def _run(self, request: Request) -> None:
        if request.job is not None:
            self._running.append(request)
            try:
                self._finish(request, partial(request.job, self, *request.arguments))
            finally:
                self._running.pop()

    def _is_stale(self, request: Request) -> bool:
        return self._latest[request.channel] != request.number

    def _finish(self, request: Request, work: Callable[[], object]) -> None:
        try:
            if isinstance(result := work(), Later):
                rest = partial(result.work, partial(self._is_stale, request))
                threading.Thread(target=self._finish, args=(request, rest), daemon=True).start()
            else:
                self._answer(request, "done", result)
        except SupersededError:
            pass
        except PlainerError as error:
            self._answer(request, "failed", str(error))
        except Exception as error:
            self._answer(request, "failed", error_log.record(error))

    def _answer(self, request: Request, kind: Literal["part", "done", "failed"], value: object) -> None:
        try:
            with self._sending:
                self._pipe.send(Answer(request.channel, request.number, kind, value))
        except OSError:
            os._exit(0)


def warm_up(runner: Runner) -> None:
    runner.engine.analyze("The models are loaded by their first use.")


def serve(pipe: Pipe) -> None:
    # Ctrl+C in a terminal reaches both processes. The window's decides what happens.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The window comes first when there are too few cores for both.
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    Runner(pipe).serve()
