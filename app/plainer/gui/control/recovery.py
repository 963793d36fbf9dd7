"""Keeps a recovery copy of unsaved work, and brings back the copies that a crash left."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from plainer.article.work import Work
from plainer.errors import InputError, PlainerError
from plainer.formats.recovery import Abandoned, RecoveryCopy, abandoned_copies, forget
from plainer.formats.saving import Stamp
from plainer.gui.control.files import Files
from plainer.gui.parts import Parts

INTERVAL_MILLISECONDS = 1500


class Recovery(QObject):
    _failed = Signal(str)
    _written = Signal()

    def __init__(self, parts: Parts, files: Files, in_new_window: Callable[[Abandoned], object]) -> None:
        super().__init__(parts.window)
        self._parts, self._files, self._in_new_window = parts, files, in_new_window
        self._copy = RecoveryCopy()
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._has_complained = False
        self._timer = QTimer(self, singleShot=True, interval=INTERVAL_MILLISECONDS)
        self._timer.timeout.connect(self.write_now)
        self._failed.connect(self._complain)
        self._written.connect(self._stop_complaining)
        parts.article.changed.connect(self._schedule)
        files.settled.connect(self.write_now)

    def write_now(self) -> Future[None]:
        self._timer.stop()
        if self._files.is_saved:
            return self._writer.submit(self._copy.discard)
        return self._writer.submit(self._write, self._parts.article.work, self._files.path, self._files.stamp)

    def close(self) -> None:
        self._timer.blockSignals(True)
        self._writer.shutdown(cancel_futures=True)
        self._copy.close()

    def look_for_lost_work(self) -> None:
        """An empty window takes the newest copy that can be read. Any other is offered."""
        copies = abandoned_copies()

        def take_newest() -> None:
            while copies and not self.recover(copies.pop(0)):
                pass

        if not self._parts.article.text:
            self._parts.commands.run(take_newest)
        self._offer(copies)

    def recover(self, abandoned: Abandoned) -> bool:
        """Whether the copy opened."""
        # A discard that is still queued would delete the copy as soon as it became ours.
        self._writer.submit(lambda: None).result()
        try:
            recovered = self._copy.adopt(abandoned)
        except InputError as error:
            delete = ("Delete it", lambda: forget(abandoned))
            self._parts.notices.tell(f"damaged {abandoned.file.stem}", str(error), delete, problem=True)
            return False
        if recovered:
            self._files.take(recovered.work, recovered.path, recovered.stamp, saved=False)
            message = f"Recovered your unsaved work from {abandoned.written:%H:%M on %d %B}."
            self._parts.notices.tell("recovered", message, ("Save", self._parts.commands["save"].trigger))
        return recovered is not None

    def _offer(self, copies: list[Abandoned]) -> None:
        if not copies:
            return

        def then_offer_the_rest(act: Callable[[Abandoned], object]) -> None:
            act(copies[0])
            self._offer(copies[1:])

        self._parts.notices.tell(
            "lost work",
            f"There is unsaved work from {copies[0].written:%H:%M on %d %B}: “{copies[0].title}”.",
            ("Recover", lambda: then_offer_the_rest(self._in_new_window)),
            ("Delete it", lambda: then_offer_the_rest(forget)),
        )

    def _schedule(self) -> None:
        # Not restarted by each key, or steady typing would put the copy off for ever.
        if not self._timer.isActive():
            self._timer.start()

    def _write(self, work: Work, path: Path | None, stamp: Stamp | None) -> None:
        try:
            self._copy.write(work, path, stamp)
        except PlainerError as error:
            self._failed.emit(str(error))
        else:
            self._written.emit()

    def _stop_complaining(self) -> None:
        self._has_complained = False
        self._parts.notices.dismiss("recovery")

    def _complain(self, cause: str) -> None:
        # The disk may be freed while the editor types nothing.
        self._schedule()
        if not self._has_complained:
            self._has_complained = True
            self._parts.notices.tell(
                "recovery", f"No recovery copy is being kept, so save often. {cause}", problem=True
            )
