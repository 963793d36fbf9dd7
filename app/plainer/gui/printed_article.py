"""The article and its glossary as a document for paper, with none of Plainer's marks."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QSizeF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextOption,
    QTextTableFormat,
)

from plainer.article.glossary import GLOSSARY_TITLE
from plainer.article.structure import Block
from plainer.article.work import Work
from plainer.formats.lines import Line, Looks, lines_in, table_of, table_rows
from plainer.gui import theme

UNITS_PER_POINT = 10
"""The document is laid out in these, so that it is the same on any printer."""
BODY = 11 * UNITS_PER_POINT
_HEADING_SIZES = {1: 1.55, 2: 1.25, 3: 1.1}
_NOTE_SIZE, _INDENT = 0.85, 1.8
_LINE_BREAK = "\u2028"
_STAND_INS = str.maketrans("\ufdd0\ufdd1\ufffc\r", "\ufffd\ufffd\ufffd ")
_ADDRESSES = ("http://", "https://", "mailto:", "tel:")


def printed_article(work: Work, room: QSizeF) -> QTextDocument:
    """It is laid out a paragraph at a time, since Python's other threads wait while Qt works."""
    from plainer.formats.word.typed_structure import without_markup  # It brings in lxml.

    lines = lines_in(without_markup(work.article, is_markdown=work.source.format == "markdown"))
    if work.glossary:
        lines.append(Line(Block(heading=2), [(GLOSSARY_TITLE, {})]))
        lines += [Line(runs=[(each.term, {"bold": ""}), (f": {each.meaning}", {})]) for each in work.glossary]
    document = QTextDocument()
    document.setUndoRedoEnabled(False)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultFont(_font(1))
    document.setPageSize(room)
    document.pageCount()
    cursor = QTextCursor(document)
    for table, group in groupby(lines, key=table_of):
        if table is None:
            _write(cursor, list(group))
        else:
            cursor.beginEditBlock()
            _write_table(cursor, table_rows(group))
            cursor.endEditBlock()
    return document


def _font(size: float) -> QFont:
    font = theme.reading_font(round(BODY * size))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _write(cursor: QTextCursor, lines: Sequence[Line]) -> None:
    """Fills the empty block at the cursor first."""
    filled = [line for line in lines if line.text.strip()]
    for number, line in enumerate(filled):
        block, before = line.block, filled[number - 1].block if number else None
        cursor.beginEditBlock()
        if before and block.continues:
            cursor.insertText(_LINE_BREAK)
        else:
            following = next(
                (each.block for each in filled[number + 1 : number + 9] if not each.block.continues), None
            )
            if before:
                cursor.insertBlock()
            cursor.setBlockFormat(_paragraph(block, before, following))
            if block.label:
                cursor.insertText(f"{block.label}\t", _letters(block, {}))
        for text, looks in line.runs:
            cursor.insertText(text.translate(_STAND_INS), _letters(block, looks))
        cursor.endEditBlock()
        if before and before.heading and not (block.continues or block.cell):
            _keep_with_next(cursor.block().previous())


def _keep_with_next(heading: QTextBlock) -> None:
    if page_of(heading, 0) < page_of(heading.next(), 0):
        style = heading.blockFormat()
        style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
        QTextCursor(heading).setBlockFormat(style)


def page_of(block: QTextBlock, line: int) -> int:
    """The page that a paragraph's line is on. Both count from 0."""
    document, lines = block.document(), block.layout()
    top = document.documentLayout().blockBoundingRect(block).top()
    middle = lines.lineAt(line).rect().center().y() if 0 <= line < lines.lineCount() else 0
    return int((top + middle) // document.pageSize().height())


def _write_table(cursor: QTextCursor, rows: list[list[list[Line]]]) -> None:
    style = QTextTableFormat()
    style.setBorderCollapse(True)
    style.setBorder(BODY / 20)
    style.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(QColor("gray"))
    style.setCellSpacing(0)
    style.setCellPadding(BODY * 0.4)
    style.setBottomMargin(BODY)
    style.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table = cursor.insertTable(len(rows), len(rows[0]), style)
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            _write(table.cellAt(row, column).firstCursorPosition(), cell)
    cursor.movePosition(QTextCursor.MoveOperation.End)


def _size(block: Block) -> float:
    return _HEADING_SIZES.get(block.heading, _NOTE_SIZE if block.place == "note" else 1)


def _paragraph(block: Block, before: Block | None, following: Block | None) -> QTextBlockFormat:
    style = QTextBlockFormat()
    style.setHeadingLevel(block.heading)
    is_close = following and (block.heading or (block.depth and following.depth) or block.place == "note")
    style.setBottomMargin(BODY * (0 if block.cell and not following else 0.3 if is_close else 0.75))
    if before and (block.heading or block.place == "note" != before.place):
        style.setTopMargin(BODY * 1.3)
    indent = BODY * _INDENT * (block.depth + block.quoted)
    if block.label:
        hang = max(QFontMetricsF(_font(_size(block))).horizontalAdvance(block.label) + BODY * 0.6, BODY * 1.4)
        indent = max(indent + hang - BODY * 1.4, hang)
        style.setTextIndent(-hang)
        style.setTabPositions([QTextOption.Tab(hang, QTextOption.TabType.LeftTab)])
    style.setLeftMargin(indent)
    style.setRightMargin(BODY * _INDENT * block.quoted)
    return style


def _letters(block: Block, looks: Looks) -> QTextCharFormat:
    font, style, heights = _font(_size(block)), QTextCharFormat(), QTextCharFormat.VerticalAlignment
    font.setBold(bool(block.heading) or "bold" in looks)
    font.setItalic("italic" in looks)
    font.setUnderline("link" in looks)
    style.setFont(font)
    style.setForeground(QColor("black"))
    if "raised" in looks or "lowered" in looks:
        style.setVerticalAlignment(heights.AlignSuperScript if "raised" in looks else heights.AlignSubScript)
    if looks.get("link", "").lower().startswith(_ADDRESSES):
        style.setAnchor(True)
        style.setAnchorHref(looks["link"])
    return style
