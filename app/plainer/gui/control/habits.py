"""Tells the desk's habits of each decision that is made or taken back, and shows them."""

from plainer.gui.dialogs.habits import HabitsDialog
from plainer.gui.parts import Parts
from plainer.gui.state.open_article import Change


class Learning:
    def __init__(self, parts: Parts) -> None:
        self._habits = parts.habits
        parts.commands.on(habits=lambda: HabitsDialog(parts.window, parts.habits).open())
        parts.article.changed.connect(self._follow)
        parts.habits.troubled.connect(parts.notices.complain)

    def _follow(self, change: Change) -> None:
        self._habits.follow(*change.ruling)
