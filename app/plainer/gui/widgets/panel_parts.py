"""Pieces that the right-hand panels share."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QLayout

from plainer.gui import theme
from plainer.gui.widgets.basics import STRETCH, Part, button_for, key_name, label, restyle, row
from plainer.text.edits import Edit
from plainer.text.tokens import Span

CONTEXT = 110
"""Characters of a long sentence to preview on each side of a change."""


def title() -> QLabel:
    made = label(wrap=True)
    made.setFont(theme.reading_font(24, bold=True))
    return made


def stepper(previous: QAction, following: QAction, *first: Part) -> QLayout:
    key = label(key_name(following), name="key")
    key.setFixedHeight(18)
    links = button_for(previous, "‹ Previous", "link"), button_for(following, "Next ›", "link")
    return row(*first, STRETCH, *links, key, spacing=4)


class _Box(QLabel):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)


class Card(_Box):
    """Plainer's advice and its reasons."""

    def __init__(self) -> None:
        super().__init__("card")

    def show_advice(self, heading: str, reasons: Sequence[str], tint: str = "") -> None:
        lines = [f"<b>{escape(heading)}</b>" if heading else "", *map(escape, reasons)]
        first = " · ".join(filter(None, lines[:2]))
        self.setText(f"<div style='line-height: 125%'>{'<br>'.join([first, *lines[2:]])}</div>")
        restyle(self, "label", tint)
        self.setVisible(bool(first))


class Preview(_Box):
    """A sentence as it would read."""

    def __init__(self) -> None:
        super().__init__("preview")
        self.setFont(theme.reading_font(15))

    def show_edit(self, text: str, sentence: Span, edit: Edit | None) -> None:
        self.setVisible(edit is not None)
        if edit is None:
            return
        before, after = text[sentence.start : edit.start], text[edit.end : sentence.end]
        if len(before) > CONTEXT:
            before = "…" + before[-CONTEXT:].split(" ", 1)[-1]
        if len(after) > CONTEXT:
            after = after[:CONTEXT].rsplit(" ", 1)[0] + "…"
        words = f"{escape(before)}<b>{escape(edit.text)}</b>{escape(after)}"
        self.setText(f"<div style='line-height: 112%'>{words}</div>")
