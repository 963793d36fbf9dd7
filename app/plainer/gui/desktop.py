"""What the windows of one running Plainer share: the worker, settings, house lists, habits and colours."""

from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from plainer import paths
from plainer.gui import error_log, theme
from plainer.gui.state.habits import SharedHabits
from plainer.gui.state.house import House
from plainer.gui.state.settings import Settings
from plainer.gui.window import Window
from plainer.gui.worker.client import Worker

APPEARANCES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Desktop(QObject):
    def __init__(self, application: QApplication, worker: Worker) -> None:
        super().__init__()
        self._application, self.worker = application, worker
        self.settings, self.house = Settings(paths.home()), House()
        self.habits = SharedHabits()
        self.windows: list[Window] = []
        self._began_dark = theme.is_dark(application.palette())
        application.setApplicationName("Plainer")
        application.setDesktopFileName("plainer")
        application.setWindowIcon(QIcon(str(paths.resource("icon.svg"))))
        theme.set_up_type(application)
        self.set_appearance(self.settings.text("appearance"))
        application.styleHints().colorSchemeChanged.connect(self._paint)

    def new_window(self) -> Window:
        window = Window(self)
        if self.windows:
            window.move(self.windows[-1].pos().x() + 28, self.windows[-1].pos().y() + 28)
        self.windows.append(window)
        window.closed.connect(lambda: self.windows.remove(window))
        commands = window.parts.commands
        commands.on(new=self.new_window, quit=self.close_all)
        commands.on(**{name: lambda name=name: self.set_appearance(name) for name in APPEARANCES})
        commands.run(self.house.reload)
        self.habits.reload()
        self._tick_appearance()
        window.show()
        return window

    def open_file(self, path: Path) -> None:
        """Open a file that the system hands over, in an empty window if there is one."""
        empty = [
            each for each in self.windows if not (each.parts.article.text or each.parts.background.is_busy)
        ]
        (empty[0] if empty else self.new_window()).files.open(path)

    def close_all(self) -> bool:
        return all(window.close() for window in self.windows[::-1])

    def set_appearance(self, name: str) -> None:
        """One of `APPEARANCES`. Anything else means the system's."""
        self._appearance = name if name in APPEARANCES else "system"
        self.settings.set("appearance", self._appearance)
        self._application.styleHints().setColorScheme(APPEARANCES[self._appearance])
        self._paint()
        self._tick_appearance()

    def survive(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Stands in for `sys.excepthook`: the text stays, and the log has none of it."""
        message = error_log.record(error)
        for window in self.windows:
            window.recovery.write_now()
            if window.isActiveWindow() or self._application.activeWindow() not in self.windows:
                window.parts.notices.complain(message)

    def _paint(self) -> None:
        system = self._application.styleHints().colorScheme()
        system_is_dark = (
            self._began_dark if system == Qt.ColorScheme.Unknown else system == Qt.ColorScheme.Dark
        )
        is_dark = system_is_dark if self._appearance == "system" else self._appearance == "dark"
        theme.apply(self._application, theme.DARK if is_dark else theme.LIGHT)

    def _tick_appearance(self) -> None:
        for window in self.windows:
            for name in APPEARANCES:
                window.parts.commands[name].setChecked(name == self._appearance)
