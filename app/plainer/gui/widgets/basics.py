"""Short ways to make the plain pieces, so that the article's words are never taken for HTML."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

Widget = TypeVar("Widget", bound=QWidget)
STRETCH = None
Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", *, wrap: bool = False, name: str = "") -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setObjectName(name)
    made.setWordWrap(wrap)
    if wrap:
        # Otherwise one long word would widen the whole panel.
        made.setMinimumWidth(1)
    return made


def rich_label(name: str = "", *, wrap: bool = True) -> QLabel:
    """A label for markup of our own. Whatever comes from the editor must pass through `escape`."""
    made = label(wrap=wrap, name=name)
    made.setTextFormat(Qt.TextFormat.RichText)
    return made


def button(text: str, pressed: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    # A click leaves the keyboard where it was, which is usually in the article.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def button_for(action: QAction, text: str, role: str = "") -> QPushButton:
    """A button that does what a menu item does, and names its key."""
    made = button(text, action.trigger, role)
    made.setCheckable(action.isCheckable())
    made.setToolTip(f"{action.iconText()}  {key_name(action)}".strip())
    made.setEnabled(action.isEnabled())
    action.enabledChanged.connect(made.setEnabled)
    action.toggled.connect(made.setChecked)
    return made


def key_name(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def row(*parts: Part, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margins)


def named(widget: Widget, name: str) -> Widget:
    """Give a widget the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def steady_scroll_bar(area: QAbstractScrollArea) -> None:
    """A bar that came and went would change the width and lay out everything again, so it only fades."""
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
    bar.setEnabled(False)


def announce(widget: QWidget, message: str) -> None:
    """Say what a screen reader cannot see, such as a mark's colours."""
    widget.setAccessibleDescription(message)
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, message))


def shortened(text: str, most: int = 60) -> str:
    words = " ".join(text[: most * 2].split())
    return words if len(words) <= most else words[: most - 1].rstrip() + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _fill(
    layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margins: tuple[int, int, int, int]
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        elif part is not None:
            layout.addLayout(part)
    return layout
