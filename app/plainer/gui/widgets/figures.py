"""The strip along the bottom: progress toward each target, and the state of the work."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel

from plainer.article.figures import Progress
from plainer.article.readers import Reader
from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.widgets.basics import STRETCH, button_for, label, rich_label, row

NAMES = {"length": "Length", "grade": "Reading grade", "known": "Words known"}
SHORT_NAMES = {"length": "Length", "grade": "Grade", "known": "Known"}
TIPS = {
    "length": "Words, before and now. Click it for the sentences to cut, or the target to change that.",
    "grade": "The school grade needed to read this, before and now. Click it for the sentences to rewrite.",
    "known": "The share of the words that your readers know. Click it for the words that they do not.",
}
ROOMY = 1200


class Figure(NamedTuple):
    before: str
    now: str
    target: str
    is_reached: bool
    needed: str = ""


def percent(share: float) -> str:
    # Rounded down, so that the target is never shown before it is reached.
    return f"{int(share * 100 + 1e-9)}%"


def figures_of(before: Progress, now: Progress, length: int, reader: Reader) -> dict[str, Figure]:
    return {
        "length": Figure(f"{before.length:,}", f"{now.length:,}", f"{length:,}", now.length <= length),
        "grade": Figure(
            f"{before.grade:.1f}",
            f"{now.grade:.1f}",
            f"{reader.grade:g}",
            round(now.grade, 1) <= reader.grade,
        ),
        "known": Figure(
            percent(before.known_share),
            percent(now.known_share),
            f"{reader.known_share:.0%}",
            not now.changes_needed,
            f"{now.changes_needed:,} more",
        ),
    }


class Figures(QFrame):
    followed = Signal(str)
    """The editor wants the items that would improve this figure."""
    target_chosen = Signal(str)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("figures")
        self._shown: dict[str, Figure] = {}
        self._labels = {name: self._label(name) for name in NAMES}
        self.length, self.grade, self.known = self._labels.values()
        self.activity = label(role="muted")
        self.model = button_for(commands["language_model"], "", "link")
        self.model.setProperty("muted", True)
        self._dot, self.saved = label("·", "muted"), label(role="muted")
        self.show_models("")
        left = row(self.length, self.grade, self.known, spacing=24)
        right = row(self.activity, row(self.model, self._dot, self.saved, spacing=3), spacing=14)
        self.setLayout(row(left, STRETCH, right, margins=(16, 0, 16, 0)))
        self.setMinimumWidth(1)
        self.setFixedHeight(35)
        self._write()

    def show_progress(
        self, before: Progress | None, now: Progress | None, length: int, reader: Reader
    ) -> None:
        self._shown = figures_of(before or now, now, length, reader) if now else {}
        self._write()

    def show_models(self, words: str) -> None:
        self.model.setText(words)
        self._show_model_if_there_is_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._write()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._write()
        super().changeEvent(event)

    def _label(self, name: str) -> QLabel:
        made = rich_label(wrap=False)
        made.setToolTip(TIPS[name])
        flags = Qt.TextInteractionFlag
        made.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        # A click leaves the keyboard where it was, which is usually in the article.
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.linkActivated.connect(
            lambda link: (self.target_chosen if link == "target" else self.followed).emit(name)
        )
        return made

    def _write(self) -> None:
        for name, title in (NAMES if self.width() >= ROOMY else SHORT_NAMES).items():
            figure, part = self._shown.get(name), self._labels[name]
            part.setText(_markup(title, figure) if figure else f"{title} –")
            part.setAccessibleName(_spoken(NAMES[name], figure) if figure else NAMES[name])
        self._show_model_if_there_is_room()

    def _show_model_if_there_is_room(self) -> None:
        """The menu has the same command, and the figures matter more."""
        parts = (*self._labels.values(), self.model, self.saved)
        fits = sum(part.sizeHint().width() + 22 for part in parts) <= self.width()
        for part in (self.model, self._dot):
            part.setVisible(fits and bool(self.model.text()))


def _markup(name: str, figure: Figure) -> str:
    colours = theme.colours()
    values = escape(figure.now if figure.before == figure.now else f"{figure.before} → {figure.now}")
    lead = f"<a href='items' style='color: {colours.text}; text-decoration: none'>{name} <b>{values}</b></a>"
    target = f"<a href='target' style='color: {colours.muted}'>target {figure.target}</a>"
    if figure.is_reached:
        return f"{lead} {target} <span style='color: {colours.muted}'>✓</span>"
    more = f"<a href='more' style='color: {colours.muted}'>: {figure.needed}</a>" if figure.needed else ""
    return f"{lead} {target}{more}"


def _spoken(name: str, figure: Figure) -> str:
    state = "reached" if figure.is_reached else figure.needed or "not reached"
    return f"{name} {figure.now}, at first {figure.before}. Target {figure.target}: {state}."
