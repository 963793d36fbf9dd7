"""How the article's cells become Qt's tables, where the mark before each cell stands for a line end."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtGui import QColor, QTextCursor, QTextLength, QTextTableFormat

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.structure import Cell
from plainer.gui import theme

MOST_COLUMNS = 20
MOST_CELLS, MOST_CHARACTERS = 120, 6000
"""Qt lays out a whole table on every key, so a longer one is shown as several."""

_Place = tuple[int, int]


class Grid(NamedTuple):
    first: Cell
    rows: int
    columns: int
    cells: dict[_Place, Span]
    """In text order. A place that the article has no line for is drawn empty, and takes no caret."""

    @property
    def span(self) -> Span:
        spans = list(self.cells.values())
        return Span(spans[0].start, spans[-1].end)

    def is_merged(self, row: int) -> bool:
        return (row, 0) in self.cells and all((row, at) not in self.cells for at in range(1, self.columns))

    def places(self) -> Iterator[_Place]:
        for row in range(self.rows):
            yield from ((row, column) for column in range(1 if self.is_merged(row) else self.columns))


def grids_in(article: Article, firsts: Container[Cell] | None = None) -> list[Grid]:
    """Markdown's rows are not among them: they are ordinary lines, with no fixed breaks.

    Long tables are divided before `firsts`, if given, so that typing does not move their parts.
    """
    lines = [(number, block.cell) for number, block in enumerate(article.blocks) if block.cell]
    tables: list[dict[Cell, Span]] = []
    fixed = {cell.table for number, cell in lines if article.blocks[number].fixed}
    before: tuple[int, Cell] | None = None
    for number, cell in (line for line in lines if line[1].table in fixed):
        if not (before and before[0] + 1 == number and before[1].table == cell.table and before[1] <= cell):
            tables.append({})
        start = article.line_starts[number]
        end = article.line_starts[number + 1] - 1 if number + 1 < len(article.blocks) else len(article.text)
        tables[-1][cell] = Span(tables[-1].get(cell, Span(start, end)).start, end)
        before = number, cell
    return [grid for table in tables for grid in _grids_of(table, firsts)]


def _grids_of(table: dict[Cell, Span], firsts: Container[Cell] | None) -> Iterator[Grid]:
    columns = {column: at for at, column in enumerate(sorted({cell.column for cell in table}))}
    if len(columns) > MOST_COLUMNS:
        return
    parts: list[list[list[Cell]]] = []
    for row in (list(cells) for _, cells in groupby(table, key=lambda cell: cell.row)):
        has_room = bool(parts) and (len(parts[-1]) + 1) * len(columns) <= MOST_CELLS
        has_room = has_room and table[row[-1]].end - table[parts[-1][0][0]].start <= MOST_CHARACTERS
        if parts and (has_room if firsts is None else row[0] not in firsts):
            parts[-1].append(row)
        else:
            parts.append([row])
    for part in parts:
        cells = {(at, columns[cell.column]): table[cell] for at, row in enumerate(part) for cell in row}
        yield Grid(part[0][0], len(part), len(columns), cells)


def walls_of(grids: Sequence[Grid]) -> list[int]:
    """The line ends on each side of every cell. At the text's own ends they are -1 and its length."""
    return sorted({at for grid in grids for start, end in grid.cells.values() for at in (start - 1, end)})


def spare_blocks(grids: Sequence[Grid]) -> Iterator[int]:
    """For each of Qt's blocks that is no line of the article, the line end that it stands at."""
    done = -1
    for grid in grids:
        # Qt has a block before every table.
        if grid.span.start - 1 == done:
            yield done
        done = grid.span.start - 1
        for place in grid.places():
            if place in grid.cells:
                done = grid.cells[place].end
            else:
                yield done


def fill(cursor: QTextCursor, shown: str, grids: Sequence[Grid], pixels: int) -> None:
    """Write the text into an empty document."""
    done = 0
    for grid in grids:
        cursor.insertText(shown[done : max(grid.span.start - 1, 0)])
        done = grid.span.end + 1
        table = cursor.insertTable(grid.rows, grid.columns, _table_format(grid, pixels))
        for row in filter(grid.is_merged, range(grid.rows)):
            table.mergeCells(row, 0, 1, grid.columns)
        for place, (start, end) in grid.cells.items():
            table.cellAt(*place).firstCursorPosition().insertText(shown[start:end])
        cursor.movePosition(QTextCursor.MoveOperation.End)
    cursor.insertText(shown[done:])


def _table_format(grid: Grid, pixels: int) -> QTextTableFormat:
    style = QTextTableFormat()
    style.setBorderCollapse(True)
    style.setBorder(1)
    style.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(QColor(theme.colours().outline))
    style.setCellSpacing(0)
    style.setCellPadding(round(pixels * 0.45))
    style.setTopMargin(pixels * 0.5)
    style.setBottomMargin(pixels)
    # Set once, so that the columns hold still while the editor types.
    longest = [8] * grid.columns
    for (row, column), (start, end) in grid.cells.items():
        if not grid.is_merged(row):
            longest[column] = max(longest[column], min(end - start, 80))
    weights = [length**0.5 for length in longest]
    share = QTextLength.Type.PercentageLength
    style.setWidth(QTextLength(share, 100))
    style.setColumnWidthConstraints([QTextLength(share, 100 * weight / sum(weights)) for weight in weights])
    return style
