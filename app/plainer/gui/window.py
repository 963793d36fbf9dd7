"""One window: lays out the widgets, and gives each job to its controller."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from plainer.gui.commands import Commands
from plainer.gui.control.cautioning import Cautioning
from plainer.gui.control.comfort import Comfort
from plainer.gui.control.comparing import Comparing
from plainer.gui.control.consulting import Consulting
from plainer.gui.control.cutting import Cutting
from plainer.gui.control.deciding import Deciding
from plainer.gui.control.downloading import Downloading
from plainer.gui.control.drafting import Drafting
from plainer.gui.control.exporting import Exporting
from plainer.gui.control.filing import Filing
from plainer.gui.control.finding import Finding
from plainer.gui.control.inking import Inking
from plainer.gui.control.listing import Listing
from plainer.gui.control.marking import Marking
from plainer.gui.control.recovering import Recovering
from plainer.gui.control.stepping import Stepping
from plainer.gui.control.turning import Turning
from plainer.gui.control.writing import Writing, dropped_file
from plainer.gui.parts import Parts
from plainer.gui.state.article import Article
from plainer.gui.state.current import Current
from plainer.gui.state.review import Review
from plainer.gui.widgets.basics import column, holding
from plainer.gui.widgets.figures import Figures
from plainer.gui.widgets.find_bar import FindBar
from plainer.gui.widgets.panel import Panel
from plainer.gui.widgets.sheets import Sheets
from plainer.gui.widgets.sidebar import Sidebar
from plainer.gui.widgets.toolbar import Toolbar

if TYPE_CHECKING:
    from plainer.gui.desktop import Desktop

SMALLEST = (900, 470)
"""What a screen of 1920 by 1080 has room for at 200% scale."""


class Window(QMainWindow):
    """To drive it, trigger `parts.commands[name]` and wait for `parts.is_settled`."""

    closed = Signal()
    parts: Parts
    writing: Writing
    recovering: Recovering

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__()
        self._asks_before_closing = True
        self.setMinimumSize(*SMALLEST)
        self.setAcceptDrops(True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        commands = Commands(self, lambda message: self.parts.notices.complain(message))
        article = Article(desktop.settings.reader)
        # Connected before anything else, since all that follows a change may look at the page.
        article.opened.connect(lambda: self.writing.show_opened())
        article.changed.connect(lambda change: self.writing.show_change(change))
        parts = self.parts = Parts(
            window=self,
            commands=commands,
            settings=desktop.settings,
            worker=desktop.worker,
            house=desktop.house,
            article=article,
            current=Current(article),
            review=Review(article),
            toolbar=Toolbar(commands),
            sidebar=Sidebar(),
            sheets=Sheets(commands),
            panel=Panel(commands),
            figures=Figures(commands),
        )
        find_bar = FindBar()
        splitter = self._lay_out(find_bar)

        self.filing = Filing(parts)
        self.writing = Writing(parts, lambda path: QTimer.singleShot(0, self, lambda: self.filing.open(path)))
        self.stepping = Stepping(parts)
        self.consulting = Consulting(parts, self.stepping)
        self.marking = Marking(parts)
        self.finding = Finding(parts, find_bar)
        self.exporting = Exporting(parts, self.filing, self.marking)
        self.recovering = Recovering(
            parts, self.filing, lambda copy: desktop.new_window().recovering.recover(copy)
        )
        self.downloading = Downloading(parts, self.consulting)
        cautioning = Cautioning(parts)
        self._others = (
            Turning(parts),
            Inking(parts),
            Comparing(parts),
            Listing(parts, self.stepping),
            Deciding(parts, self.stepping, self.consulting, cautioning),
            Cutting(parts, self.stepping, cautioning),
            Drafting(parts, self.stepping),
        )
        self.comfort = Comfort(parts, splitter, self.finding)
        commands.on(close=self.close)
        parts.editor.setFocus()

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_before_closing and not self.filing.may_leave():
            event.ignore()
            return
        self.comfort.remember()
        self.recovering.close()
        self.downloading.stop()
        self.parts.stop()
        self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.parts.commands.run(self.parts.house.reload)
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.parts.editor.pasted.emit(event.mimeData())

    def _lay_out(self, find_bar: FindBar) -> QSplitter:
        parts = self.parts
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for side in (parts.sidebar, parts.sheets, parts.panel):
            splitter.addWidget(side)
        splitter.setStretchFactor(1, 1)
        layout = column(parts.toolbar, find_bar, splitter, parts.figures, spacing=0)
        layout.setStretch(2, 1)
        self.setCentralWidget(holding(layout))
        return splitter
