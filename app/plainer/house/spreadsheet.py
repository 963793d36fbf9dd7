"""House lists as a spreadsheet, to share and to edit in Excel."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from plainer.errors import InputError
from plainer.formats.decoding import decode
from plainer.formats.saving import read_file, write_atomically
from plainer.house.lists import KIND_TITLES, HouseEntry, HouseKind, HouseLists
from plainer.house.store import MAX_HOUSE_BYTES

VERSION = 1
_COLUMNS = ("list", "word", "replacement or definition")
_TITLE = "Plainer house lists version"
_VERSION = re.compile(rf"{_TITLE} (\d{{1,9}})", re.IGNORECASE)
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_KINDS = {name: kind for kind, title in KIND_TITLES.items() for name in (kind, title.lower())}
_NEEDS = {"replace": "replacement", "define": "definition"}
# What Excel would turn into a formula, a number, a date or a truth value. An apostrophe keeps it text.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]+\d"
_NOT_TEXT = rf"(?:[-=+@#]|[$£€(.]?\d|{_MONTH}|(?:true|false)$)"
_TO_GUARD = re.compile(rf"'*{_NOT_TEXT}", re.IGNORECASE)
_GUARDED = re.compile(rf"'+{_NOT_TEXT}", re.IGNORECASE)
_EXCEL_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|N/A|DIV/0!|NUM!)")


def write_house_csv(lists: HouseLists, path: Path) -> None:
    table = io.StringIO()
    # Quoting every cell keeps each whole in an Excel that splits at semicolons.
    writer = csv.writer(table, quoting=csv.QUOTE_ALL)
    writer.writerow([*_COLUMNS, f"{_TITLE} {VERSION}"])
    writer.writerows([entry.kind, _guard(entry.word), _guard(entry.value), ""] for entry in lists.entries)
    # Without the byte order mark, Excel reads UTF-8 as Windows-1252.
    write_atomically(path, table.getvalue().encode("utf-8-sig", "replace"))


def read_house_csv(path: Path) -> tuple[HouseEntry, ...]:
    data = read_file(path, MAX_HOUSE_BYTES, "Divide it into smaller lists.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path.name} is a workbook. Save it as “CSV UTF-8” and import that.")
    try:
        return tuple(_entries(decode(data, path.name), path.name))
    except csv.Error as error:
        raise InputError(
            f"{path.name} has a quotation mark that is never closed. Close it and retry."
        ) from error


def _entries(text: str, name: str) -> Iterator[HouseEntry]:
    header_row, columns, rows = _table(text, name)
    for number, row in enumerate(rows[header_row + 1 :], start=header_row + 2):
        title, word, value = (row[at].strip() if 0 <= at < len(row) else "" for at in columns)
        if (not word and not value) or (title.lower(), word.lower()) == _COLUMNS[:2]:
            continue
        where = f"{name}, row {number}"
        kind: HouseKind | None = _KINDS.get(" ".join(title.lower().split()))
        if kind is None:
            fault = f"there is no list called {title[:40]!r}" if title else "the list is missing"
            raise InputError(f"{where}: {fault}. Use {', '.join(KIND_TITLES)}.")
        if not word or (kind in _NEEDS and not value):
            raise InputError(f"{where}: the {_NEEDS[kind] if word else 'word'} is missing. Fill it in.")
        if _EXCEL_ERROR.fullmatch(word) or _EXCEL_ERROR.fullmatch(value):
            raise InputError(f"{where}: Excel took a cell for a formula. Retype it after an apostrophe.")
        if any(cell.strip() for cell in row[max(columns) + 1 :][:1]) and _is_version(
            rows[header_row], columns
        ):
            raise InputError(f"{where} has too many cells. Put quotation marks round text that has a comma.")
        yield HouseEntry(kind, _unguard(word), _unguard(value))


def _is_version(header: list[str], columns: list[int]) -> bool:
    """Whether the column after the last one is one that should be empty."""
    following = "".join(header[max(columns) + 1 :][:1]).strip()
    return not following or bool(_VERSION.fullmatch(following))


def _table(text: str, name: str) -> tuple[int, list[int], list[list[str]]]:
    """The header's row, where each column is, and all the rows, split at whatever splits the header."""
    for number, line in enumerate(text.split("\n", _MOST_TITLE_ROWS + 1)[:-1] or [text]):
        for delimiter in _DELIMITERS:
            names = [" ".join(cell.strip('" ').lower().split()) for cell in line.split(delimiter)]
            if _COLUMNS[0] in names and _COLUMNS[1] in names:
                if (version := _VERSION.search(line)) and int(version[1]) > VERSION:
                    raise InputError(f"{name} was saved by a newer version of Plainer. Update Plainer.")
                body = text.split("\n", number)[-1]
                rows: list[list[str]] = [[] for _ in range(number)]
                rows += _rows(body, delimiter)
                return number, _columns([" ".join(cell.lower().split()) for cell in rows[number]]), rows
    raise InputError(
        f"{name} has no header row with the columns {', '.join(_COLUMNS)}. "
        "Export your lists from Plainer to see the layout."
    )


def _rows(text: str, delimiter: str) -> list[list[str]]:
    rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    if text.count('"') % 2 and "\n" in "".join(rows[-1]):
        raise csv.Error
    # An Excel that splits at semicolons takes each row of a comma file for one cell, and saves it so.
    if not any(rows[0][1:]):
        lines = (";".join(row).rstrip(";") for row in csv.reader(io.StringIO(text), delimiter=";"))
        return [next(csv.reader([line], delimiter=delimiter), []) for line in lines]
    return rows


def _columns(names: list[str]) -> list[int]:
    value = next((at for at, name in enumerate(names) if name.startswith(("replacement", "definition"))), -1)
    return [*(names.index(column) if column in names else -1 for column in _COLUMNS[:2]), value]


def _guard(cell: str) -> str:
    return f"'{cell}" if _TO_GUARD.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if _GUARDED.match(cell) else cell
