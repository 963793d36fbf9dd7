"""Editors for the article's glossary and for the house lists."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QTabWidget, QWidget

from plainer.article.glossary import Definition, define
from plainer.errors import InputError, PlainerError
from plainer.gui.dialogs import asking
from plainer.gui.dialogs.base import Button, Dialog
from plainer.gui.state.house import House
from plainer.gui.state.open_article import OpenArticle
from plainer.gui.widgets.basics import STRETCH, button, counted, label, row
from plainer.house.lists import KIND_TITLES, HouseEntry, HouseLists
from plainer.house.spreadsheet import read_house_csv, write_house_csv

SECOND_COLUMNS = {"replace": ("Replace with",), "define": ("Definition",)}
HOW_TO = "Type in the last row to add a word. Empty a word to remove it."


class WordTable(QTableWidget):
    """Rows of text, with an empty one always at the end."""

    def __init__(self, name: str, headings: Iterable[str]) -> None:
        super().__init__()
        titles = list(headings)
        self.setAccessibleName(name)
        self.setColumnCount(len(titles))
        self.setHorizontalHeaderLabels(titles)
        self.setColumnWidth(0, 190)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()
        self.itemChanged.connect(self._keep_an_empty_row)

    @property
    def entries(self) -> list[tuple[str, str]]:
        pairs = ((self._cell(number, 0), self._cell(number, 1)) for number in range(self.rowCount()))
        return [pair for pair in pairs if pair[0]]

    def fill(self, entries: Iterable[tuple[str, str]]) -> None:
        rows = list(entries)
        self.clearContents()
        self.setRowCount(len(rows) + 1)
        for number, cells in enumerate(rows):
            for place, words in enumerate(cells[: self.columnCount()]):
                self.setItem(number, place, QTableWidgetItem(words))
        self.setCurrentCell(len(rows), 0)

    def remove_selected(self) -> None:
        for number in sorted({index.row() for index in self.selectedIndexes()}, reverse=True):
            self.removeRow(number)
        self._keep_an_empty_row()

    def _cell(self, number: int, place: int) -> str:
        item = self.item(number, place) if place < self.columnCount() else None
        return item.text().strip() if item else ""

    def _keep_an_empty_row(self) -> None:
        if not self.rowCount() or self._cell(self.rowCount() - 1, 0):
            self.insertRow(self.rowCount())


class GlossaryDialog(Dialog):
    def __init__(self, parent: QWidget, article: OpenArticle) -> None:
        super().__init__(parent, "Glossary", Button.Save | Button.Cancel)
        self._article = article
        self.table = WordTable("Glossary", ("Word", "Definition"))
        self.table.fill((entry.term, entry.meaning) for entry in article.work.glossary)
        self.message = label(f"The glossary goes out with every export. {HOW_TO}", "muted", wrap=True)
        self.hold(self.table, self.message, row(button("Remove", self.table.remove_selected), STRETCH))
        self.fit(640, 440)

    def accept(self) -> None:
        self.buttons.setFocus()  # Ends the editing of a cell.
        glossary: tuple[Definition, ...] = ()
        for term, meaning in self.table.entries:
            if not meaning:
                self.message.setText(f"“{term}” has no definition. Add one, or remove the word.")
                return
            glossary = define(glossary, term, meaning)
        self._article.set_glossary(glossary)
        super().accept()


class HouseDialog(Dialog):
    def __init__(self, parent: QWidget, house: House) -> None:
        house.reload()
        super().__init__(parent, "House lists", Button.Save | Button.Cancel)
        self._house, self._at_first = house, set(house.lists.entries)
        self.tabs = QTabWidget()
        self.tables = {
            kind: WordTable(title, ("Word", *SECOND_COLUMNS.get(kind, ())))
            for kind, title in KIND_TITLES.items()
        }
        for kind, table in self.tables.items():
            self.tabs.addTab(table, KIND_TITLES[kind])
        self._fill(house.lists)
        self.message = label(f"These lists hold for every article. {HOW_TO}", "muted", wrap=True)
        remove = button(
            "Remove", lambda: list(self.tables.values())[self.tabs.currentIndex()].remove_selected()
        )
        self.sharing = button("Import CSV…", self._ask_import), button("Export CSV…", self._ask_export)
        self.hold(self.tabs, self.message, row(remove, STRETCH, *self.sharing))
        self.fit(700, 500)
        self.tables["known"].setFocus()

    def accept(self) -> None:
        if self._attempt(self._save):
            super().accept()

    def _lists(self) -> HouseLists:
        self.buttons.setFocus()  # Ends the editing of a cell.
        entries = [HouseEntry(kind, *entry) for kind, table in self.tables.items() for entry in table.entries]
        for entry in entries:
            if entry.kind in SECOND_COLUMNS and not entry.value:
                raise InputError(
                    f"“{entry.word}” has nothing beside it in “{KIND_TITLES[entry.kind]}”. Fill it in."
                )
        return HouseLists().changed(add=entries)

    def _fill(self, lists: HouseLists) -> None:
        for kind, table in self.tables.items():
            table.fill((entry.word, entry.value) for entry in lists.entries if entry.kind == kind)

    def _save(self) -> None:
        # Only the difference is stored, so that what another window added meanwhile stays.
        now = set(self._lists().entries)
        self._house.change(add=now - self._at_first, remove=self._at_first - now)

    def _ask_import(self) -> None:
        def add(path: Path) -> None:
            entries = read_house_csv(path)
            self._fill(self._lists().changed(add=entries))
            self.message.setText(f"Read {counted(len(entries), 'word')} from {path.name}. Save to keep them.")

        if path := asking.file_to_open(self, Path.home(), "Spreadsheets", [".csv"]):
            self._attempt(lambda: add(path))

    def _ask_export(self) -> None:
        path = asking.file_to_write(self, "Export", Path.home() / "House lists.csv", {".csv": "Spreadsheet"})
        if path and self._attempt(lambda: write_house_csv(self._lists(), path)):
            self.message.setText(f"Exported to {path}.")

    def _attempt(self, act: Callable[[], object]) -> bool:
        try:
            act()
        except PlainerError as error:
            self.message.setText(str(error))
            return False
        return True
