"""Where a table's cells stand."""

from plainer.formats.web.tree import Node

_WIDEST = 63
"""Word's own limit on columns, which also bounds what one cell may span."""
_LONGEST_CELL = 1500


def grid_of(table: Node) -> dict[Node, tuple[int, int]]:
    """Each cell's row and column. A table that only lays a page out has none."""
    groups = [table, *(part for part in table.elements() if part.tag in ("thead", "tbody", "tfoot"))]
    rows = [row for group in groups for row in group.elements() if row.tag == "tr"]
    grid: dict[Node, tuple[int, int]] = {}
    taken_until: dict[int, int] = {}
    for number, row in enumerate(rows):
        column = 0
        for cell in (each for each in row.elements() if each.tag in ("td", "th")):
            while taken_until.get(column, 0) > number:
                column += 1
            grid[cell] = number, column
            for _ in range(_span(cell.get("colspan"))):
                taken_until[column] = number + _span(cell.get("rowspan"))
                column += 1
    has_columns = any(column for _, column in grid.values())
    is_layout = table.get("role") in ("presentation", "none") or any(map(_holds_a_page, grid))
    return grid if has_columns and (table.get("role") == "table" or not is_layout) else {}


def _span(written: str) -> int:
    return min(max(int(written), 1), _WIDEST) if written.isdecimal() and len(written) < 6 else 1


def _holds_a_page(cell: Node) -> bool:
    return any(node.tag in ("table", "h1") for node in cell.descendants()) or len(cell.text) > _LONGEST_CELL
