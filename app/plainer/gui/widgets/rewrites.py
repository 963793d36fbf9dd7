"""A sentence's rewrites, each with its new words shown, and its grade and cautions beneath."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from plainer.article.diff import word_diff
from plainer.gui import theme
from plainer.gui.widgets.basics import STRETCH, column, label, restyle, rich_label, row

MOST_REWRITES = 3
FACTS_KEPT = "Names, numbers and “not” kept"


class ShownRewrite(NamedTuple):
    old: str
    new: str
    grade: float
    changes: tuple[str, ...]
    cautions: tuple[str, ...]
    is_sure: bool
    is_best: bool = False
    """Set only for one that came too late to stand first."""

    @property
    def facts(self) -> tuple[str, ...]:
        best = ("Plainer’s best",) * self.is_best
        return *best, f"Grade {max(round(self.grade), 1)}", *self.changes

    @property
    def verdicts(self) -> tuple[str, ...]:
        return self.cautions or (FACTS_KEPT if self.is_sure else f"{FACTS_KEPT}; check the meaning",)

    @property
    def spoken(self) -> str:
        return " ".join((self.new, *(f"{each.rstrip('.')}." for each in (*self.facts, *self.verdicts))))


class RewriteCard(QFrame):
    pressed = Signal()
    confirmed = Signal()

    def __init__(self, number: int) -> None:
        super().__init__()
        self.setObjectName("rewrite")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.shown: ShownRewrite | None = None
        self._number = number
        self.preview, self.caption = rich_label(), rich_label()
        self.preview.setFont(theme.reading_font(15))
        self.caption.setFont(theme.interface_font(11))
        key = label(str(number), name="key")
        key.setFixedSize(18, 18)
        key.setAlignment(Qt.AlignmentFlag.AlignCenter)
        key.setIndent(0)
        words = column(self.preview, self.caption, spacing=2)
        layout = row(column(key, STRETCH, margins=(0, 2, 0, 0)), words, spacing=10, margins=(11, 9, 11, 9))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for part in (self.preview, self.caption):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_rewrite(self, shown: ShownRewrite) -> None:
        self.shown, colours = shown, theme.colours()
        self.preview.setText(new_words_shown(shown.old, shown.new))
        sign, colour = ("⚠", colours.complex) if shown.cautions else ("✓", colours.good)
        verdicts = "<br>".join(f"{sign}&nbsp;{escape(each)}" for each in shown.verdicts)
        facts = f"<span style='color: {colours.muted}'>{escape(' · '.join(shown.facts))}</span>"
        self.caption.setText(f"{facts}<br><span style='color: {colour}'>{verdicts}</span>")
        self.setAccessibleName(f"Rewrite {self._number}: {shown.spoken}")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.shown:
            self.show_rewrite(self.shown)
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.confirmed.emit()


class Rewrites(QWidget):
    picked = Signal(int)
    """The editor, and not the program, went to the rewrite with this index."""
    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen = 0
        self.count = 0
        self.cards = [RewriteCard(number + 1) for number in range(MOST_REWRITES)]
        for index, card in enumerate(self.cards):
            card.pressed.connect(lambda index=index: self.pick(index))
            card.confirmed.connect(self.confirmed)
        self.setAccessibleName("Rewrites")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(*self.cards, spacing=9))

    @property
    def last_in_reach(self) -> int:
        """The lowest that the editor has chosen, or is pointing at. None above it may change its height."""
        return max([self.chosen, *(at for at, card in enumerate(self.cards) if card.underMouse())])

    def show_rewrites(self, rewrites: Sequence[ShownRewrite], chosen: int) -> None:
        self.count = len(rewrites)
        for index, card in enumerate(self.cards):
            if index < self.count and card.shown != rewrites[index]:
                card.show_rewrite(rewrites[index])
            card.setVisible(index < self.count)
        self._choose(chosen)

    def pick(self, index: int) -> None:
        if 0 <= index < self.count:
            self._choose(index)
            self.picked.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.pick(self.chosen + (1 if key == Qt.Key.Key_Down else -1))
        elif event.text().isdecimal():
            self.pick(int(event.text()) - 1)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._choose(self.chosen)
        return super().event(event)

    def _choose(self, index: int) -> None:
        self.chosen = index
        for at, card in enumerate(self.cards):
            restyle(card, "state", "" if at != index else "focus" if self.hasFocus() else "chosen")


def new_words_shown(old: str, new: str) -> str:
    """The new wording as markup, with the words that the old one lacks in bold."""
    pieces, done = [], 0
    opening = f"<b style='color: {theme.colours().accent}'>"
    for _, _, start, end in word_diff(old, new):
        pieces += [escape(new[done:start]), f"{opening}{escape(new[start:end])}</b>" if start < end else ""]
        done = end
    words = "".join([*pieces, escape(new[done:])]).strip().replace("\n", "<br>")
    return f"<div style='line-height: 112%'>{words}</div>"
