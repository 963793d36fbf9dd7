"""Real windows on a real worker. One worker serves every test, since its models take seconds to load."""

import pytest
from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from plainer.gui import driving
from plainer.gui.application import Application
from plainer.gui.desktop import Desktop
from plainer.gui.worker.client import Worker


class Hands:
    """Does to a window what an editor does, and reads back what they would see."""

    def __init__(self, window):
        self.window, self.parts = window, window.parts
        self.editor, self.panel = window.parts.editor, window.parts.panel.word
        window.resize(1360, 840)
        window.activateWindow()
        QTest.qWaitForWindowActive(window)

    @property
    def text(self):
        assert self.editor.text == self.parts.article.text
        return self.editor.text

    @property
    def marked(self):
        review = self.parts.review
        return [self.text[slice(*review.marks.span(number))] for number in review.in_order()]

    @property
    def current(self):
        place = self.parts.current.place
        return place and self.text[slice(*place.span)]

    @property
    def done(self):
        return [row.spoken for row in self.parts.sidebar.done.rows()]

    @property
    def messages(self):
        return " ".join(self.parts.notices.texts())

    def settle(self):
        driving.settle(self.window)

    def run(self, *commands):
        for command in commands:
            driving.run(self.window, command)

    def paste(self, text, *, wait=True):
        data = QMimeData()
        data.setText(text)
        self.editor.insertFromMimeData(data)
        if wait:
            self.settle()

    def type(self, text, widget=None):
        for number, line in enumerate(text.split("\n")):
            if number:
                QTest.keyClick(widget or self.editor, Qt.Key.Key_Return)
            QTest.keyClicks(widget or self.editor, line)

    def press(self, keys):
        """Send a shortcut as the keyboard would, to whatever has the focus."""
        QTest.keySequence(QApplication.focusWidget(), keys)
        self.settle()

    def caret(self, index):
        self.editor.select(index, index)

    def click(self, words):
        index = self.text.index(words) + 1
        self.editor.reveal(index, index)
        point = self.editor.area_of(index, index).center()
        QTest.mouseClick(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=point)
        self.settle()

    def replace(self, words, substitute):
        driving.choose(self.window, words)
        self.run("own")
        self.type(substitute, self.panel.substitutes.own)
        self.run("replace")

    def answer(self, topic, button):
        self.parts.notices.open[topic].buttons[button].click()
        self.settle()


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture(scope="session")
def worker(qapp, tmp_path_factory):
    worker = Worker()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLAINER_HOME", str(tmp_path_factory.mktemp("worker")))
        worker.warm_up()
    yield worker
    worker.stop()


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def desktop(qapp, qtbot, worker, home):
    desktop = Desktop(qapp, worker)
    desktop.set_appearance("light")
    desktop.settings.set("model_offered", "yes")
    yield desktop
    for window in desktop.windows[:]:
        window.close_without_asking()
    desktop.set_appearance("light")
    desktop.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def new_hands(desktop):
    return lambda: Hands(desktop.new_window())


@pytest.fixture
def hands(new_hands):
    return new_hands()


@pytest.fixture
def sample(hands):
    hands.run("sample")
    return hands
