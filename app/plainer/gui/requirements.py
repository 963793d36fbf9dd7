"""What the window needs from the system, and what to say when it is not there. Imports no Qt."""

import os
import sys
from importlib import import_module

from plainer.errors import PlainerError

NO_DISPLAY = (
    "There is no display to open the window on. Start Plainer from a desktop (or with ssh -X), "
    "or use `plainer check FILE` in this terminal."
)
PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)


def missing_library(error: Exception) -> str:
    advice = (
        f"On Debian or Ubuntu, run: sudo apt install {PACKAGES}"
        if sys.platform == "linux"
        else "Install Plainer again."
    )
    return f"The window needs a system library that is missing ({error}). {advice}"


def has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def require_qt() -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise PlainerError(missing_library(error)) from error
