"""Messages under the page. They never take the keyboard, so typing goes on."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton, QWidget

from plainer.gui.widgets.basics import announce, button, column, label, row

PASSING_MILLISECONDS = 8000

Choice = tuple[str, Callable[[], object]]


class Notice(QFrame):
    def __init__(
        self, text: str, choices: tuple[Choice, ...], close: Callable[[], None], problem: bool
    ) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.setProperty("problem", problem)
        self.message = label(text, wrap=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.bar.hide()
        self.buttons: dict[str, QPushButton] = {}
        for name, act in choices:
            self.buttons[name] = button(name, close)
            self.buttons[name].clicked.connect(lambda _=False, act=act: act())
        self.close_button = button("✕", close, "link")
        self.close_button.setAccessibleName("Close this message")
        words = column(self.message, self.bar, spacing=5)
        layout = row(words, *self.buttons.values(), self.close_button, margins=(12, 7, 10, 7))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_progress(self, text: str, done: int, total: int) -> None:
        """Work in progress is ended by its own Cancel button. With no total, the bar only shows activity."""
        self.message.setText(text)
        self.close_button.hide()
        self.bar.setRange(0, 1000 if total else 0)
        self.bar.setValue(1000 * done // total if total else 0)
        self.bar.show()


class Notices(QWidget):
    """Holds one message for each topic. Any button on a message closes it."""

    def __init__(self) -> None:
        super().__init__()
        self.open: dict[str, Notice] = {}
        self._stack = column(spacing=6, margins=(0, 8, 0, 0))
        self.setLayout(self._stack)
        self.hide()

    def tell(
        self, topic: str, text: str, *choices: Choice, problem: bool = False, passing: bool = False
    ) -> Notice:
        """A passing message only confirms what was asked for, and goes by itself."""
        self.dismiss(topic)
        notice = self.open[topic] = Notice(text, choices, lambda: self.dismiss(topic), problem)
        self._stack.addWidget(notice)
        self.show()
        announce(notice, text)
        if passing:
            QTimer.singleShot(PASSING_MILLISECONDS, notice, notice.close_button.click)
        return notice

    def complain(self, text: str) -> None:
        self.tell("problem", text, problem=True)

    def dismiss(self, *topics: str) -> None:
        for topic in topics:
            if notice := self.open.pop(topic, None):
                notice.hide()
                notice.deleteLater()
        self.setVisible(bool(self.open))

    def dismiss_newest(self) -> None:
        self.dismiss(*[topic for topic, notice in self.open.items() if notice.bar.isHidden()][-1:])

    def texts(self) -> list[str]:
        return [notice.message.text() for notice in self.open.values()]
