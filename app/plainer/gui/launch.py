"""Opens the window. Qt is imported late, so that its absence can be explained."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from plainer.errors import PlainerError
from plainer.gui.requirements import NO_DISPLAY, has_display, require_qt

if TYPE_CHECKING:
    from plainer.gui.desktop import Desktop

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_SECONDS_OF_A_TURN = 0.0005


def run_window(path: Path | None) -> int:
    try:
        if not has_display():
            raise PlainerError(NO_DISPLAY)
        with running_desktop() as desktop:
            from PySide6.QtWidgets import QApplication

            window = desktop.new_window()
            if path:
                window.files.open(path)
            window.recovery.look_for_lost_work()
            sys.excepthook = desktop.survive
            # Python's handler would only raise inside some slot. The recovery copy keeps the work.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            return QApplication.exec()
    except PlainerError as error:
        print(f"plainer: {error}", file=sys.stderr)
        return 2


@contextmanager
def running_desktop() -> Iterator["Desktop"]:
    """Qt, the worker and the shared state, ready for `new_window`."""
    # BLAS's threads would spin on the core that the window needs. The worker inherits this.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    require_qt()
    from plainer.gui.application import Application, start_application
    from plainer.gui.worker.client import Worker

    application, worker = start_application(), Worker()
    try:
        # The models load on the other core while this process imports and builds the window.
        worker.warm_up()
        from plainer.gui.desktop import Desktop

        desktop = Desktop(application, worker)
        if isinstance(application, Application):
            application.file_given.connect(desktop.open_file)
        # A full collection of everything that Qt's import made would be a visible stall.
        gc.freeze()
        # An edit renews thousands of values and frees as many, which is no reason to look for cycles.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        # Each call into Qt lets go of Python's lock, and a thread that is saving keeps it for this long.
        sys.setswitchinterval(_SECONDS_OF_A_TURN)
        yield desktop
    finally:
        worker.stop()
