"""The house lists, as every window sees them."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from plainer.house.lists import HouseEntry, HouseLists
from plainer.house.store import change_house_lists, load_house_lists


class House(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lists = HouseLists(())

    def reload(self) -> None:
        """Take up what another copy of Plainer may have changed."""
        self._become(load_house_lists())

    def change(self, add: Iterable[HouseEntry] = (), remove: Iterable[HouseEntry] = ()) -> None:
        self._become(change_house_lists(tuple(add), tuple(remove)))

    def _become(self, lists: HouseLists) -> None:
        if lists.entries != self.lists.entries:
            self.lists = lists
            self.changed.emit()
