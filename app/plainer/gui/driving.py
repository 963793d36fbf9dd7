"""Works a window from a script: for the self-test, the benchmark, the tests and the guide's pictures."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from plainer.article.edits import Span
from plainer.gui.state.current import Place
from plainer.gui.window import Window

PATIENCE = 300
"""Seconds. On a slow, busy machine the models alone can take a minute to load."""


@contextmanager
def each_millisecond(act: Callable[[], None]) -> Iterator[None]:
    timer = QTimer(interval=1)
    timer.timeout.connect(act)
    timer.start()
    try:
        yield
    finally:
        timer.stop()


def wait_until(condition: Callable[[], object], seconds: float = PATIENCE) -> None:
    deadline, loop = time.monotonic() + seconds, QEventLoop()
    with each_millisecond(loop.quit):
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The window did not answer within {seconds:g} seconds.")
            loop.exec()


def settle(window: Window, seconds: float = PATIENCE) -> None:
    """Wait until the marks, the panel and the figures have caught up with the article."""
    wait_until(lambda: window.parts.is_settled, seconds)


def run(window: Window, command: str) -> None:
    """Do what the menu item of that name in `commands.MENUS` does, and wait for the result."""
    action = window.parts.commands[command]
    if not action.isEnabled():
        raise ValueError(f"The command {command!r} is not available now.")
    action.trigger()
    settle(window)


def type_keys(window: Window, characters: str) -> None:
    """Type in the article, at the caret."""
    for character in characters:
        press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
        QCoreApplication.sendEvent(window.parts.editor, press)


def close_popup() -> None:
    """Close the menu or list that has popped up, if one has."""
    if popup := QApplication.activePopupWidget():
        popup.close()


def choose(window: Window, words: str) -> None:
    """Make the first place where these words stand the current word."""
    start = window.parts.article.text.index(words)
    window.navigation.go(Place("word", Span(start, start + len(words))))
    settle(window)
