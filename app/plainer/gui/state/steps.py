"""The four steps of the work: which is open, and the items that each lists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import numpy as np
from PySide6.QtCore import QObject, Signal

from plainer.article.edits import Span
from plainer.article.mapper import move_span
from plainer.gui.state.current import Current, Place
from plainer.gui.state.open_article import Change, OpenArticle
from plainer.gui.state.review import Order, Review
from plainer.gui.state.tracked import Tracked

StepName = Literal["shorten", "sentences", "words", "check"]
STEPS: tuple[StepName, ...] = get_args(StepName)


@dataclass(frozen=True, slots=True)
class Item:
    """One row of a step's list, and the part of the page that it shades."""

    start: int
    end: int
    text: str
    """If it is empty, the row shows the article's own words."""
    note: str
    kind: Literal["word", "sentence", "decision", "cut", "check"] = "check"
    """Which face of the panel is about it."""
    tag: str = ""
    """Tells apart the items on one span."""
    weight: float = 0.0
    """The greatest comes first when the list is sorted by the worst."""
    value: Any = None

    @property
    def place(self) -> Place:
        return Place(self.kind, Span(self.start, self.end), self.tag)

    def at(self, start: int, end: int) -> "Item":
        return replace(self, start=start, end=end)


class StepList(QObject):
    """Items stay on their words through edits. One whose words change is dropped, unless it `stretches`."""

    changed = Signal()
    """There are other items. Items that only moved do not count."""

    def __init__(self, article: OpenArticle, current: Current, *, stretches: bool = False) -> None:
        super().__init__()
        self._article, self._current, self._stretches = article, current, stretches
        self._items: Tracked[Item] = Tracked()
        self.empty = ""
        """What to say when there are no items."""
        self.is_ready = False
        """False while an empty list only means that the items have yet to be found."""
        article.opened.connect(self.clear)
        article.changed.connect(self._follow)

    def __len__(self) -> int:
        return int(self._items.alive.sum())

    @property
    def current(self) -> Item | None:
        return self.item_for(self._current.place)

    def set_items(self, items: Sequence[Item], empty: str = "") -> None:
        self._items = Tracked(sorted(items, key=lambda item: item.start))
        self.empty, self.is_ready = empty, True
        self.changed.emit()

    def clear(self) -> None:
        self._items, self.empty, self.is_ready = Tracked(), "", False
        self.changed.emit()

    def drop(self, item: Item) -> None:
        for number in self._items.touching(item.start, item.end, self._items.alive):
            if self._item(number).place == item.place:
                self._items.alive[number] = False
        self.changed.emit()

    def in_order(self, order: Order = "position") -> list[Item]:
        items = [self._item(number) for number in np.flatnonzero(self._items.alive).tolist()]
        return sorted(items, key=lambda item: -item.weight) if order == "worst" else items

    def touching(self, start: int, end: int) -> list[Item]:
        return [self._item(number) for number in self._items.touching(start, end, self._items.alive)]

    def item_for(self, place: Place | None) -> Item | None:
        return (
            next((each for each in self.touching(*place.span) if each.place == place), None)
            if place
            else None
        )

    def _item(self, number: int) -> Item:
        item, span = self._items.values[number], self._items.span(number)
        return item if span == (item.start, item.end) else item.at(*span)

    def _follow(self, change: Change) -> None:
        items, mapper = self._items, change.mapper
        if self._article.work.source is not change.before.source:
            self.clear()
        elif mapper.edits:
            touched = np.flatnonzero(items.alive & items.overlapping(mapper.edits)).tolist()
            carried = {n: mapper.carry([self._item(n)], move_span) for n in touched if self._stretches}
            items.follow(mapper)
            for number, moved in carried.items():
                for each in moved:
                    items.starts[number], items.ends[number], items.alive[number] = each.start, each.end, True
            if not items.alive[touched].all():
                self.changed.emit()


class Steps(QObject):
    """The items of Words are the marks, which `Review` holds."""

    changed = Signal()
    """Another step is open."""

    def __init__(self, article: OpenArticle, current: Current, review: Review) -> None:
        super().__init__()
        self._review = review
        self.name: StepName = "words"
        self.shorten = StepList(article, current, stretches=True)
        self.sentences = StepList(article, current, stretches=True)
        self.check = StepList(article, current)
        self.lists: dict[StepName, StepList] = {
            "shorten": self.shorten,
            "sentences": self.sentences,
            "check": self.check,
        }

    @property
    def listed(self) -> StepList | None:
        """The open step's list, unless that is Words."""
        return self.lists.get(self.name)

    @property
    def following(self) -> StepName | None:
        """The next step with anything to do. The work always ends with Check."""
        later = STEPS[STEPS.index(self.name) + 1 :]
        return next((name for name in later if name == "check" or self.count(name)), None)

    def count(self, name: StepName) -> int:
        return len(self.lists[name] if name in self.lists else self._review.groups())

    def open(self, name: StepName) -> None:
        if name != self.name:
            self.name = name
            self.changed.emit()
