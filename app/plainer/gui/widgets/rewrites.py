"""A sentence's rewrites, each with its new words in bold and its cautions beneath."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from plainer import Option
from plainer.article.diff import word_diff
from plainer.article.quoting import QuotedChange
from plainer.gui.widgets.basics import STRETCH, button, column, label, named, row
from plainer.gui.widgets.panel_parts import Card, Preview

MOST_REWRITES = 3


class RewriteCard(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.use = named(button("Use", role="link"), f"Use rewrite {number}")
        self.changes, self.preview, self.cautions = label(role="muted", wrap=True), Preview(), Card()
        key = label(str(number), name="key")
        key.setFixedHeight(18)
        heading = row(key, self.changes, self.use, spacing=6)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self.preview, self.cautions, spacing=4))

    def show_offer(self, option: Option, change: QuotedChange) -> None:
        done = option.changes or ("Without the aside" if option.action == "cut" else "Split",)
        is_doubtful = bool(option.changes) and not option.confident
        self.changes.setText(" · ".join((*done, "check the meaning") if is_doubtful else done))
        self.preview.setText(_with_new_words_bold(change))
        self.cautions.show_lines([caution.message for caution in option.cautions], "change")
        self.cautions.setVisible(bool(option.cautions))


class Rewrites(QWidget):
    used = Signal(int)
    """Carries an index."""

    def __init__(self) -> None:
        super().__init__()
        self.cards = [RewriteCard(number + 1) for number in range(MOST_REWRITES)]
        for index, card in enumerate(self.cards):
            card.use.clicked.connect(lambda _=False, index=index: self.used.emit(index))
        self.setLayout(column(*self.cards, STRETCH, spacing=10))

    def show_offers(self, offers: Sequence[tuple[Option, QuotedChange]]) -> None:
        for index, card in enumerate(self.cards):
            card.setVisible(index < len(offers))
            if index < len(offers):
                card.show_offer(*offers[index])


def _with_new_words_bold(change: QuotedChange) -> str:
    old, new = (change.before + words + change.after for words in (change.old, change.new))
    pieces, done = [], 0
    for _, _, start, end in word_diff(old, new):
        pieces += [escape(new[done:start]), f"<b>{escape(new[start:end])}</b>" if start < end else ""]
        done = end
    words = "".join([*pieces, escape(new[done:])]).strip().replace("\n", "<br>")
    return f"<div style='line-height: 112%'>{words}</div>"
