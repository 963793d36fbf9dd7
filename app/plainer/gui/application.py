"""Makes the QApplication, and turns Qt's abort at a missing display into advice."""

import ctypes
import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    QSettings,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from plainer import paths
from plainer.gui.requirements import NO_DISPLAY, missing_library


class Application(QApplication):
    file_given = Signal(object)
    """macOS hands over documents this way, not as arguments."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(Path(event.file()))
            return True
        return super().event(event)


def start_application() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if "WINEPREFIX" in os.environ or "WINELOADER" in os.environ:
        # Wine lacks the calls through which Qt reads the desktop's settings.
        QApplication.setDesktopSettingsAware(False)
    # Qt's own file dialog would keep the folders that were visited in ~/.config.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(paths.home()))
    previous = qInstallMessageHandler(_exit_if_fatal)
    application = Application(sys.argv[:1])
    qInstallMessageHandler(previous)
    return application


def _exit_if_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(f"plainer: {_cause()}", file=sys.stderr, flush=True)
        # Qt aborts as soon as this returns.
        os._exit(2)


def _cause() -> str:
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return f"Qt cannot start its “{chosen}” platform. Unset QT_QPA_PLATFORM and try again."
    if sys.platform != "linux":
        return "Qt cannot start. Install Plainer again."
    try:
        ctypes.CDLL(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)}/platforms/libqxcb.so")
    except OSError as error:
        return missing_library(error)
    return NO_DISPLAY
