"""The substitutes and definitions that this desk has chosen before."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from plainer.article.decisions import Decision
from plainer.house.lists import house_key

HabitKind = Literal["substitute", "definition"]
MOST_HABITS = 3000
"""Beyond this the oldest are forgotten."""
LONGEST = {"substitute": 6, "definition": 30}
"""In words. Anything longer is a piece of the article, and not a habit."""
_MOST_CHARACTERS = 300
_SECOND_SENTENCE = re.compile(r"\w\w[.!?]\W*\s[A-Z]")


class Habit(NamedTuple):
    kind: HabitKind
    lemma: str
    sense: str
    """A `Meaning.sense`, or empty for a word that has none."""
    reader: str
    words: str
    """The substitute in its dictionary form, or the definition."""
    form: str = ""
    """The one form of the word that it stands for, if the substitute cannot be inflected."""


@dataclass(frozen=True, slots=True)
class Habits:
    choices: tuple[tuple[Habit, int], ...] = ()
    """Oldest first, each with the times running that it was chosen, so that unlearning is exact."""
    is_on: bool = True

    def substitutes_for(self, text: str, lemma: str, sense: str, reader: str) -> list[Habit]:
        """The latest first."""
        forms = "", house_key(text)
        found = self._about("substitute", lemma, sense)
        return [habit for habit in found if habit.reader == reader and habit.form in forms]

    def definition_of(self, lemma: str, sense: str, reader: str) -> str | None:
        """The latest for this reader, or else for any."""
        found = sorted(self._about("definition", lemma, sense), key=lambda habit: habit.reader != reader)
        return found[0].words if found else None

    def learned(self, decisions: Iterable[Decision]) -> "Habits":
        choices = list(self.choices)
        for habit in filter(None, map(habit_of, decisions) if self.is_on else ()):
            same = (at for at in reversed(range(len(choices))) if choices[at][0][:4] == habit[:4])
            last = next(same, None)
            times = choices.pop(last)[1] if last is not None and choices[last][0] == habit else 0
            choices.append((habit, times + 1))
        return Habits(tuple(choices[-MOST_HABITS:]), self.is_on)

    def unlearned(self, decisions: Iterable[Decision]) -> "Habits":
        choices = list(self.choices)
        for habit in filter(None, map(habit_of, decisions)):
            last = next((at for at in reversed(range(len(choices))) if choices[at][0] == habit), None)
            if last is not None:
                times = choices[last][1] - 1
                choices[last : last + 1] = [(habit, times)] if times else []
        return Habits(tuple(choices), self.is_on)

    def without(self, habits: Iterable[Habit]) -> "Habits":
        gone = set(habits)
        return Habits(tuple(choice for choice in self.choices if choice[0] not in gone), self.is_on)

    def _about(self, kind: HabitKind, lemma: str, sense: str) -> list[Habit]:
        wanted, choices = (kind, house_key(lemma), sense), self.choices if self.is_on else ()
        return list(dict.fromkeys(habit for habit, _ in reversed(choices) if habit[:3] == wanted))


def habit_of(decision: Decision) -> Habit | None:
    """What a decision teaches, if anything."""
    if decision.lesson is None or decision.author or decision.kind not in ("replace", "explain"):
        return None
    kind: HabitKind = "substitute" if decision.kind == "replace" else "definition"
    reader, words, form = decision.lesson
    words = " ".join(words.split())
    if not 0 < len(words.split()) <= LONGEST[kind] or len(words + decision.lemma) > _MOST_CHARACTERS:
        return None
    if kind == "substitute" and _SECOND_SENTENCE.search(words):
        return None
    return Habit(kind, house_key(decision.lemma), decision.sense, reader, words, house_key(form))
