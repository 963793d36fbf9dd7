"""After Undo, goes back to where the decision was made, so that the next key acts on that."""

from typing import NamedTuple

from plainer.gui.control.navigation import Navigation
from plainer.gui.parts import Parts
from plainer.gui.state.current import Place, place_of
from plainer.gui.state.open_article import Change
from plainer.gui.state.steps import StepName


class _Where(NamedTuple):
    step: StepName
    place: Place | None


class UndoPlace:
    def __init__(self, parts: Parts, navigation: Navigation) -> None:
        self._parts, self._navigation, self._article = parts, navigation, parts.article
        self._before: dict[int, _Where] = {}
        """Where the editor was before each step of the history."""
        self._work, self._depth = parts.article.work, 0
        self._last = _Where(parts.steps.name, None)
        parts.article.opened.connect(self._start_afresh)
        parts.article.changed.connect(self._follow)
        parts.current.changed.connect(self._note)
        parts.steps.changed.connect(self._note)

    def _start_afresh(self) -> None:
        self._before.clear()
        self._catch_up()

    def _catch_up(self) -> None:
        self._work, self._depth = self._article.work, len(self._article.history.done)
        self._note()

    def _note(self) -> None:
        # A change takes the current place with it before `_follow` hears of that change.
        if self._work is self._article.work:
            self._last = _Where(self._parts.steps.name, self._parts.current.place)

    def _follow(self, change: Change) -> None:
        depth, earlier = len(self._article.history.done), self._depth
        if depth > earlier and not change.is_undo:
            self._before[depth] = self._last
        self._catch_up()
        if change.is_undo and change.before.source is self._article.work.source:
            self._return(change, self._before.get(max(depth, earlier)), is_redo=depth > earlier)

    def _return(self, change: Change, where: _Where | None, *, is_redo: bool) -> None:
        made, taken_back = change.ruling
        is_draft = len(made + taken_back) > 1 and any(each.author for each in made + taken_back)
        if where and where.place and (made or taken_back) and not is_draft and not (is_redo and taken_back):
            near = where.place.span.start
            place = place_of(min(made, key=lambda each: abs(each.start - near))) if is_redo else where.place
            self._navigation.open_step(where.step, place)
        elif change.mapper.edits:
            self._navigation.follow_caret()
