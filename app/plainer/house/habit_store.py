"""Keeps the desk's habits in the user's folder, where every copy of Plainer shares them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from plainer import paths
from plainer.errors import PlainerError
from plainer.formats.saving import SaveError, explaining_save_errors, read_file, write_atomically
from plainer.formats.stored import DAMAGE, Record, from_json, one_of, to_json, typed
from plainer.house.habits import MOST_HABITS, Habit, HabitKind, Habits

VERSION = 1
MAX_HABIT_BYTES = 10_000_000
_KIND = "plainer-habits"


class Stored(NamedTuple):
    habits: Habits
    notice: str = ""
    """Says so if the file was damaged."""


def habits_file() -> Path:
    return paths.home() / "habits.json"


def damaged_copy(file: Path) -> Path:
    return file.with_suffix(".damaged")


def load_habits(file: Path | None = None) -> Habits:
    """What can be read. Nothing is written."""
    return _read(file or habits_file())[0]


def change_habits(change: Callable[[Habits], Habits], file: Path | None = None) -> Stored:
    """Change them as they are on disk now, so that another window's changes are kept.

    A damaged file is set aside. One from a newer Plainer is refused, and left as it is.
    """
    file, notice = file or habits_file(), ""
    with explaining_save_errors(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(file.with_suffix(".lock"), timeout=5):
                before, is_damaged = _read(file)
                habits = change(before)
                if is_damaged:
                    file.replace(damaged_copy(file))
                    notice = f"Some habits could not be read. Their damaged file is {damaged_copy(file)}."
                if is_damaged or habits != before:
                    write_atomically(file, to_json(_KIND, VERSION, _record(habits)))
                if before.choices and not habits.choices and not is_damaged:
                    damaged_copy(file).unlink(missing_ok=True)
        except Timeout as error:
            raise SaveError("Another window is changing your habits, so this change was not kept.") from error
    return Stored(habits, notice)


def _record(habits: Habits) -> Record:
    choices = [{**habit._asdict(), "times": times} for habit, times in habits.choices]
    return {"is_on": habits.is_on, "habits": choices}


def _read(file: Path) -> tuple[Habits, bool]:
    """The habits that can be read, and whether there is any damage."""
    if not file.exists():
        return Habits(), False
    data = read_file(file, MAX_HABIT_BYTES, "Move it away to start afresh.")
    try:
        record = from_json(data, _KIND, VERSION, str(file))
        is_on, stored = typed(record["is_on"], bool), typed(record["habits"], list)
    except PlainerError:
        raise
    except DAMAGE:
        # Damage must not turn on what the editor turned off.
        return Habits(is_on=b'"is_on": false' not in data), True
    choices = []
    for each in stored:
        with suppress(*DAMAGE):
            words = (typed(each[name], str) for name in Habit._fields[1:])
            choices.append(
                (Habit(one_of(each["kind"], HabitKind), *words), max(1, typed(each["times"], int)))
            )
    return Habits(tuple(choices[-MOST_HABITS:]), is_on), len(choices) < len(stored)
