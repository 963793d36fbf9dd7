"""Reads and writes files on another thread, so that the window keeps answering."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal

from plainer.errors import InputError

Result = TypeVar("Result")

STILL_BUSY = "Plainer is still reading or writing a file. Try again in a moment."


class Background(QObject):
    _finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_busy = False

    def wait_for(self, job: Callable[[], Result]) -> Result:
        """Returns or raises what `job` does. The editor can go on changing the article meanwhile."""
        if self.is_busy:
            raise InputError(STILL_BUSY)
        loop, self.is_busy = QEventLoop(), True
        self._finished.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
        try:
            with ThreadPoolExecutor(1) as thread:
                future = thread.submit(job)
                future.add_done_callback(lambda _: self._finished.emit())
                loop.exec()
            return future.result()
        finally:
            self._finished.disconnect(loop.quit)
            self.is_busy = False
