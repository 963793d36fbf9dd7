"""Keeps the house lists in the user's folder, where every window shares them."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock, Timeout

from plainer import paths
from plainer.formats.saving import SaveError, explaining_save_errors, read_file, write_atomically
from plainer.formats.stored import from_json, one_of, reporting_damage, to_json, typed
from plainer.house.lists import HouseEntry, HouseKind, HouseLists

VERSION = 1
MAX_HOUSE_BYTES = 20_000_000
_KIND = "plainer-house-lists"
_START_AGAIN = "Move it away to start new lists, then import your last CSV."


def house_file() -> Path:
    return paths.home() / "house-lists.json"


def load_house_lists() -> HouseLists:
    file = house_file()
    if not file.exists():
        return HouseLists()
    with reporting_damage(f"{file} is damaged. {_START_AGAIN}"):
        record = from_json(read_file(file, 5 * MAX_HOUSE_BYTES, _START_AGAIN), _KIND, VERSION, str(file))
        return HouseLists(
            tuple(
                HouseEntry(
                    one_of(each["kind"], HouseKind), typed(each["word"], str), typed(each["value"], str)
                )
                for each in record["entries"]
            )
        )


def change_house_lists(add: Iterable[HouseEntry] = (), remove: Iterable[HouseEntry] = ()) -> HouseLists:
    """Change the lists as they are on disk now, so that another window's changes are kept."""
    file = house_file()
    with explaining_save_errors(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(file.with_suffix(".lock"), timeout=5):
                lists = load_house_lists().changed(add, remove)
                write_atomically(file, to_json(_KIND, VERSION, {"entries": list(map(asdict, lists.entries))}))
        except Timeout as error:
            raise SaveError("Another window is changing the house lists. Try again in a moment.") from error
    return lists
