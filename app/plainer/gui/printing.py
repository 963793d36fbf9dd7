"""Draws the article on paper or into a PDF. It touches no widget, so it can run on any thread."""

from bisect import bisect_left
from collections import defaultdict
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlock,
    QTextDocument,
)

from plainer.article.work import Work
from plainer.errors import InputError
from plainer.formats.export import Exported
from plainer.formats.saving import write_atomically
from plainer.formats.word.paper import LETTER, paper_in, region
from plainer.gui import theme
from plainer.gui.printed_article import BODY, UNITS_PER_POINT, page_of, printed_article

POINTS_PER_INCH = 72
MARGIN_POINTS = 72


def usual_page() -> QPageLayout:
    paper = QPageSize.PageSizeId.Letter if paper_in(region()) == LETTER else QPageSize.PageSizeId.A4
    margins = QMarginsF(*[MARGIN_POINTS] * 4)
    return QPageLayout(QPageSize(paper), QPageLayout.Orientation.Portrait, margins)


def export_pdf(work: Work, path: Path) -> Exported:
    data = QBuffer()
    data.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(data)
    writer.setPageLayout(usual_page())
    writer.setTitle(work.title)
    writer.setCreator("Plainer")
    draw(work, writer)
    return Exported(write_atomically(path, bytes(data.data().data()), None))


def draw(work: Work, device: QPagedPaintDevice) -> None:
    """Only the pages in the device's ranges, if it has any."""
    room = device.pageLayout().paintRect(QPageLayout.Unit.Point).size() * UNITS_PER_POINT
    document = printed_article(work, room)
    count, ranges = document.pageCount(), device.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if not pages:
        raise InputError(f"The article ends on page {count}. Choose pages up to that one.")
    carried, painter = _carried_over(document), QPainter()
    if not painter.begin(device):
        raise InputError("The printer could not be reached. Check that it is on, or export to PDF instead.")
    try:
        scale = device.logicalDpiX() / (POINTS_PER_INCH * UNITS_PER_POINT)
        painter.scale(scale, scale)
        for page in pages:
            if page != pages[0] and not device.newPage():
                raise InputError(f"The printer stopped before page {page + 1}.")
            _draw_page(painter, document, page, carried[page])
            if count > 1:
                _draw_number(painter, page + 1, room)
    finally:
        painter.end()


def _carried_over(document: QTextDocument) -> defaultdict[int, list[QTextBlock]]:
    """For each page, the paragraphs that began on an earlier one."""
    carried, block = defaultdict(list), document.firstBlock()
    while block.isValid():
        for page in range(page_of(block, 0), page_of(block, block.layout().lineCount() - 1)):
            carried[page + 1].append(block)
        block = block.next()
    return carried


def _draw_page(painter: QPainter, document: QTextDocument, page: int, carried: list[QTextBlock]) -> None:
    room, layout = document.pageSize(), document.documentLayout()
    painter.save()
    painter.translate(0, -page * room.height())
    painter.setClipRect(QRectF(-BODY, page * room.height(), room.width() + 2 * BODY, room.height()))
    # Qt would write the line before them too: out of sight, but there for searching and reading aloud.
    for block in carried:
        lines, origin = block.layout(), layout.blockBoundingRect(block).topLeft()
        first = bisect_left(range(lines.lineCount()), page, key=partial(page_of, block))
        for number in range(first, lines.lineCount()):
            if page_of(block, number) > page:
                break
            lines.lineAt(number).draw(painter, origin)
        block.setVisible(False)
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = QRectF(0, page * room.height() + 2, room.width(), room.height() - 4)
    layout.draw(painter, context)
    for block in carried:
        block.setVisible(True)
    painter.restore()


def _draw_number(painter: QPainter, number: int, room: QSizeF) -> None:
    painter.setFont(theme.reading_font(round(BODY * 0.85)))
    painter.setPen(QColor("black"))
    below = QRectF(0, room.height() + 1.5 * BODY, room.width(), 2 * BODY)
    painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(number))
