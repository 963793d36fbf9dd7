"""What the controllers of one window work with."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMainWindow

from plainer.gui.background import Background
from plainer.gui.commands import Commands
from plainer.gui.state.current import Current
from plainer.gui.state.habits import SharedHabits
from plainer.gui.state.house import House
from plainer.gui.state.open_article import OpenArticle
from plainer.gui.state.review import Review
from plainer.gui.state.settings import Settings
from plainer.gui.state.standing import Standing
from plainer.gui.state.steps import Steps
from plainer.gui.widgets.editor import Editor
from plainer.gui.widgets.figures import Figures
from plainer.gui.widgets.notices import Notices
from plainer.gui.widgets.panel import Panel
from plainer.gui.widgets.sheets import Sheets
from plainer.gui.widgets.sidebar import Sidebar
from plainer.gui.widgets.toolbar import Toolbar
from plainer.gui.worker.client import Channel, Worker
from plainer.gui.worker.runner import Urgency


@dataclass(frozen=True)
class Parts:
    window: QMainWindow
    commands: Commands
    settings: Settings
    worker: Worker
    house: House
    habits: SharedHabits
    article: OpenArticle
    current: Current
    review: Review
    standing: Standing
    steps: Steps
    toolbar: Toolbar
    sidebar: Sidebar
    sheets: Sheets
    panel: Panel
    figures: Figures
    background: Background = field(default_factory=Background)
    _channels: list[Channel] = field(default_factory=list)
    _delays: list[QTimer] = field(default_factory=list)

    @property
    def editor(self) -> Editor:
        return self.sheets.editor

    @property
    def notices(self) -> Notices:
        return self.sheets.notices

    @property
    def is_settled(self) -> bool:
        """Whether everything on screen has caught up with the article."""
        return not any(each.is_busy for each in self._channels) and not any(
            map(QTimer.isActive, self._delays)
        )

    def channel(self, urgency: Urgency, failed: Callable[[str], None] | None = None) -> Channel:
        self._channels.append(self.worker.channel(urgency, failed or self.notices.complain))
        return self._channels[-1]

    def delay(self, milliseconds: int, then: Callable[[], None]) -> QTimer:
        """A timer for work that should wait for a pause in typing."""
        timer = QTimer(self.window, singleShot=True, interval=milliseconds)
        timer.timeout.connect(then)
        self._delays.append(timer)
        return timer

    def stop(self) -> None:
        for timer in self._delays:
            timer.stop()
        for channel in self._channels:
            channel.cancel()
