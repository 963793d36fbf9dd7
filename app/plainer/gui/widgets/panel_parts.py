"""Pieces that the right-hand panels share."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from plainer.article.quoting import QuotedChange
from plainer.gui import theme
from plainer.gui.widgets.basics import (
    STRETCH,
    Part,
    button_for,
    column,
    holding,
    key_name,
    label,
    restyle,
    row,
    steady_scroll_bar,
)

LEAST_CONTEXT, MOST_CONTEXT = 25, 110
"""Characters of a long sentence to preview on each side of a change, by the height of the window."""


def title() -> QLabel:
    made = label(wrap=True)
    made.setFont(theme.reading_font(24, bold=True))
    return made


def stepper(previous: QAction, following: QAction, *first: Part) -> QLayout:
    key = label(key_name(following), name="key")
    key.setFixedHeight(18)
    links = button_for(previous, "‹ Previous", "link"), button_for(following, "Next ›", "link")
    return row(*first, STRETCH, *links, key, spacing=4)


def footer(*buttons: QWidget) -> QLayout:
    """Ends each face of the panel, so that the buttons are always in the same place."""
    rule = QFrame()
    rule.setObjectName("rule")
    rule.setFixedHeight(1)
    return column(rule, row(*buttons, STRETCH, spacing=7), spacing=12, margins=(0, 0, 10, 6))


class Yielding(QScrollArea):
    """As tall as what it holds, but scrolls on a small screen so that what lies below it stays in view."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._held = layout
        self.setWidget(holding(layout))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        steady_scroll_bar(self)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self._held.heightForWidth(self.viewport().width()))

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return is_handled


class _Box(QLabel):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setIndent(0)


class Card(_Box):
    """Plainer's advice and its reasons."""

    def __init__(self) -> None:
        super().__init__("card")

    def show_lines(self, lines: Sequence[str], tint: str = "", heading: str = "") -> None:
        opening = f"<b>{escape(heading)}</b> · " if heading else ""
        self.setText(f"<div style='line-height: 125%'>{opening}{'<br>'.join(map(escape, lines))}</div>")
        self.setAccessibleName(" ".join((heading, *lines)).strip())
        restyle(self, "label", tint)
        self.show()

    def show_note(self, heading: str, beside: str, lines: Sequence[str], tint: str = "") -> None:
        """A bold opening with words beside it, and then a line for each reason."""
        first = f"<b>{escape(heading)}</b> {escape(beside)}"
        self.setText(f"<div style='line-height: 125%'>{'<br>'.join((first, *map(escape, lines)))}</div>")
        self.setAccessibleName(" ".join(filter(None, (heading, beside, *lines))))
        restyle(self, "label", tint)
        self.show()


class Preview(_Box):
    """A sentence as it would read."""

    def __init__(self) -> None:
        super().__init__("preview")
        self.setFont(theme.reading_font(15))

    def show_change(self, change: QuotedChange) -> None:
        before, _, new, after = change
        context = min(max((self.window().height() - 570) // 3, LEAST_CONTEXT), MOST_CONTEXT)
        if len(before) + len(after) > 2 * context:
            if len(before) > context:
                before = "…" + before[-context:].split(" ", 1)[-1]
            if len(after) > context:
                after = after[:context].rsplit(" ", 1)[0] + "…"
        words = f"{escape(before)}<b>{escape(new)}</b>{escape(after)}"
        self.setText(f"<div style='line-height: 112%'>{words}</div>")
        self.show()
