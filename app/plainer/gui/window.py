"""One window: lays out the widgets, and gives each job to its controller."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from plainer.gui.commands import Commands
from plainer.gui.control.cautions import Cautions
from plainer.gui.control.checks import Checks
from plainer.gui.control.cutting import Cutting
from plainer.gui.control.decision_advice import DecisionAdvice
from plainer.gui.control.drafts import Drafts
from plainer.gui.control.exports import Exports
from plainer.gui.control.files import Files
from plainer.gui.control.find_replace import FindReplace
from plainer.gui.control.habits import Learning
from plainer.gui.control.highlights import Highlights
from plainer.gui.control.live_analysis import LiveAnalysis
from plainer.gui.control.model_download import ModelDownload
from plainer.gui.control.model_offer import PACK_SUFFIX
from plainer.gui.control.navigation import Navigation
from plainer.gui.control.original_view import OriginalView
from plainer.gui.control.panel_switch import PanelSwitch
from plainer.gui.control.recovery import Recovery
from plainer.gui.control.review_lists import ReviewLists
from plainer.gui.control.sentence_advice import SentenceAdvice
from plainer.gui.control.sentence_lists import SentenceLists
from plainer.gui.control.targets import TargetsControl
from plainer.gui.control.undo_place import UndoPlace
from plainer.gui.control.window_layout import WindowLayout
from plainer.gui.control.word_advice import WordAdvice
from plainer.gui.control.word_decisions import WordDecisions
from plainer.gui.control.writing import Writing
from plainer.gui.parts import Parts
from plainer.gui.state.current import Current
from plainer.gui.state.open_article import OpenArticle
from plainer.gui.state.review import Review
from plainer.gui.state.standing import Standing
from plainer.gui.state.steps import Steps
from plainer.gui.widgets.basics import column, holding
from plainer.gui.widgets.clipboard import dropped_file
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
    recovery: Recovery

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__()
        self._asks_before_closing = True
        self.setMinimumSize(*SMALLEST)
        self.setAcceptDrops(True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        commands = Commands(self, lambda message: self.parts.notices.complain(message))
        article = OpenArticle(desktop.settings.reader)
        # Connected before anything else, since all that follows a change may look at the page.
        article.opened.connect(lambda: self.writing.show_opened())
        article.changed.connect(lambda change: self.writing.show_change(change))
        current, review = Current(article), Review(article)
        parts = self.parts = Parts(
            window=self,
            commands=commands,
            settings=desktop.settings,
            worker=desktop.worker,
            house=desktop.house,
            habits=desktop.habits,
            article=article,
            current=current,
            review=review,
            standing=Standing(article),
            steps=Steps(article, current, review),
            toolbar=Toolbar(commands),
            sidebar=Sidebar(commands),
            sheets=Sheets(commands),
            panel=Panel(commands),
            figures=Figures(commands),
        )
        find_bar = FindBar()
        splitter = self._lay_out(find_bar)

        self.files = Files(parts)
        self.writing = Writing(parts, lambda path: QTimer.singleShot(0, self, lambda: self.files.open(path)))
        self.navigation = Navigation(parts)
        self.word_advice = WordAdvice(parts, self.navigation)
        self.live_analysis = LiveAnalysis(parts)
        self.find_replace = FindReplace(parts, find_bar)
        self.exports = Exports(parts, self.files, self.live_analysis)
        self.recovery = Recovery(parts, self.files, lambda copy: desktop.new_window().recovery.recover(copy))
        self.model_download = ModelDownload(parts, self.word_advice)
        self.files.installers[PACK_SUFFIX] = self.model_download.use_pack
        self.sentence_advice = SentenceAdvice(parts, self.navigation)
        self.model_download.installed.connect(self.sentence_advice.forget)
        cautions = Cautions(parts)
        self._others = (
            PanelSwitch(parts),
            Highlights(parts),
            Learning(parts),
            OriginalView(parts),
            ReviewLists(parts, self.navigation),
            WordDecisions(parts, self.navigation, self.word_advice, cautions),
            SentenceLists(parts),
            Checks(parts, self.navigation),
            Cutting(parts, self.navigation, cautions),
            DecisionAdvice(parts, self.navigation),
            Drafts(parts, self.navigation),
        )
        self._targets = TargetsControl(parts, self.navigation)
        # Last, so that all else has followed an Undo before it moves the panel.
        self._undo_place = UndoPlace(parts, self.navigation)
        self.window_layout = WindowLayout(parts, splitter, self.find_replace)
        commands.on(close=self.close)
        parts.editor.setFocus()

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_before_closing and not self.files.may_leave():
            event.ignore()
            return
        self.window_layout.remember()
        self.recovery.close()
        self.model_download.stop()
        self.parts.stop()
        self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.parts.commands.run(self.parts.house.reload)
            self.parts.habits.reload()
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
