"""Shows the figures, lets the editor change their targets, and leads from each to what would improve it."""

from plainer.gui.control.navigation import Navigation
from plainer.gui.dialogs.targets import TargetsDialog
from plainer.gui.parts import Parts

REACHED = "The target for words known is reached. Raise it to see more words above your readers."

NONE_LONG = "Shorter sentences lower the grade. To list more of them, lower the target for the longest."
ALL_KEPT = "You kept the other words that are above your readers. Explain some, or lower the target."


class TargetsControl:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation = parts, navigation
        parts.standing.changed.connect(self._show)
        parts.figures.followed.connect(self._lead)
        parts.figures.target_chosen.connect(self._ask)
        parts.commands.on(targets=lambda: self._ask("length"), unknown_words=lambda: self._lead("known"))

    def _show(self) -> None:
        standing = self._parts.standing
        self._parts.figures.show_progress(
            standing.before, standing.now, standing.target_length, self._parts.article.reader
        )

    def _ask(self, first: str) -> None:
        parts = self._parts
        dialog = TargetsDialog(parts.window, parts.article, parts.standing, first)
        dialog.words_wanted.connect(lambda: self._lead("known"))
        dialog.open()

    def _lead(self, figure: str) -> None:
        """Where the figure's own step is empty, it leads on to the next that could still improve it."""
        steps, now = self._parts.steps, self._parts.standing.now
        hard = (item for item in steps.check.in_order() if getattr(item.value, "kind", "") == "hard word")
        if figure == "length":
            self._navigation.open_step("shorten")
        elif figure == "grade" and (len(steps.sentences) or not steps.sentences.is_ready):
            self._navigation.open_step("sentences")
        elif figure == "known" and (first := next(hard, None)):
            self._navigation.open_step("check", first.place)
        elif steps.count("words"):
            self._navigation.open_step("words")
        elif figure == "grade":
            self._navigation.open_step("sentences")
            if now and round(now.grade, 1) > self._parts.article.reader.grade:
                self._parts.notices.tell("done", NONE_LONG, ("Targets", lambda: self._ask("sentence")))
        else:
            self._navigation.open_step("check")
            if now and steps.check.is_ready:
                self._parts.notices.tell("done", ALL_KEPT if now.changes_needed else REACHED, passing=True)
