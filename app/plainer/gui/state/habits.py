"""The desk's habits, as every window sees them. The disk is written on another thread."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from plainer import PlainerError
from plainer.article.decisions import Decision
from plainer.house.habit_store import Stored, change_habits, damaged_copy, habits_file
from plainer.house.habits import Habit, Habits, habit_of


class SharedHabits(QObject):
    changed = Signal(object)
    """Carries the set of lemmas whose habits are different."""
    troubled = Signal(str)
    _stored = Signal(object, str)

    def __init__(self, file: Path | None = None) -> None:
        super().__init__()
        self.now = Habits()
        self._file, self._unwritten, self._last_trouble = file or habits_file(), 0, ""
        self._disk = ThreadPoolExecutor(1)
        self._stored.connect(self._take_stored, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._unwritten > 0

    def reload(self) -> None:
        """Take up what another copy of Plainer may have changed."""
        if self._file.exists() or self.now != Habits():
            self._change(lambda habits: habits)

    def follow(self, made: Sequence[Decision], taken_back: Sequence[Decision]) -> None:
        if any(map(habit_of, (*made, *taken_back))):
            self._change(lambda habits: habits.unlearned(taken_back).learned(made))

    def forget(self, habits: Iterable[Habit]) -> None:
        gone = set(habits)
        self._change(lambda known: known.without(gone))

    def forget_all(self) -> None:
        self._change(lambda habits: replace(habits, choices=()))
        self._disk.submit(damaged_copy(self._file).unlink, missing_ok=True)

    def turn(self, is_on: bool) -> None:
        self._change(lambda habits: replace(habits, is_on=is_on))

    def _change(self, change: Callable[[Habits], Habits]) -> None:
        self._unwritten += 1
        self._disk.submit(self._store, change)
        self._become(change(self.now))

    def _store(self, change: Callable[[Habits], Habits]) -> None:
        stored: Stored | None = None
        trouble = ""
        try:
            stored = change_habits(change, self._file)
            trouble = stored.notice
        except PlainerError as error:
            trouble = str(error)
        finally:
            self._stored.emit(stored, trouble)

    def _take_stored(self, stored: Stored | None, trouble: str) -> None:
        self._unwritten -= 1
        if stored and not self._unwritten:
            self._become(stored.habits)
        if trouble and trouble != self._last_trouble:
            self._last_trouble = trouble
            self.troubled.emit(trouble)

    def _become(self, habits: Habits) -> None:
        before, self.now = self.now, habits
        if habits != before:
            old, new = set(before.choices), set(habits.choices)
            differing = old ^ new if before.is_on == habits.is_on else old | new
            self.changed.emit({habit.lemma for habit, _ in differing})
