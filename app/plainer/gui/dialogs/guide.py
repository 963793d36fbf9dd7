"""The guide, read from the files that come with Plainer."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImageReader,
    QResizeEvent,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFragment,
    QTextTable,
    QTextTableCellFormat,
)
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from plainer import paths
from plainer.errors import reading_bundled
from plainer.gui import theme
from plainer.gui.dialogs.base import Dialog
from plainer.gui.widgets.basics import named, row
from plainer.gui.widgets.typesetting import blocks


def guide_pages() -> list[Path]:
    """The contents page first, then the others in the order that it links to them."""
    with reading_bundled(paths.bundle() / "docs" / "guide" / "README.md") as first:
        return [
            first,
            *map(first.with_name, re.findall(r"\]\((\S+\.md)\)", first.read_text(encoding="utf-8"))),
        ]


def _rule_rows(table: QTextTable) -> None:
    whole = table.format()
    whole.setBorder(0)
    whole.setBorderCollapse(True)
    whole.setCellPadding(7)
    whole.setTopMargin(10)
    whole.setBottomMargin(8)
    table.setFormat(whole)
    ruled = QTextTableCellFormat()
    ruled.setBottomBorder(1)
    ruled.setBottomBorderStyle(whole.BorderStyle.BorderStyle_Solid)
    ruled.setBottomBorderBrush(QColor(theme.colours().line))
    for place in product(range(table.rows()), range(table.columns())):
        table.cellAt(*place).setFormat(ruled)


class GuidePage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Guide")
        self.setOpenLinks(False)
        self.setFont(theme.interface_font(15))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._folder = Path()

    def show_page(self, page: Path) -> None:
        self._folder = page.parent
        self.setMarkdown(page.read_text(encoding="utf-8"))
        self._fit_pictures()
        self._space_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def _space_out(self) -> None:
        """Qt sets Markdown tightly, and takes no style sheet for it."""
        document = self.document()
        document.setDocumentMargin(22)
        document.setIndentWidth(28)
        for block in blocks(document, 0, document.characterCount()):
            cursor, spacing = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable():
                spacing.setTopMargin(24 if spacing.headingLevel() > 1 else 0)
                spacing.setBottomMargin(8 if block.textList() else 12)
                spacing.setLineHeight(3, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
                cursor.setBlockFormat(spacing)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule_rows(frame)

    def _pictures(self) -> Iterator[QTextFragment]:
        for block in blocks(self.document(), 0, self.document().characterCount()):
            parts = block.begin()
            while not parts.atEnd():
                if parts.fragment().charFormat().isImageFormat():
                    yield parts.fragment()
                parts += 1

    def _fit_pictures(self) -> None:
        """Qt would show each at its full size, or else shrink it without smoothing."""
        ratio = self.devicePixelRatioF()
        for start, style in [
            (each.position(), each.charFormat().toImageFormat()) for each in self._pictures()
        ]:
            image = QImageReader(str(self._folder / style.name())).read()
            if image.isNull():
                continue
            width = min(image.width(), self.viewport().width() - 60)
            size = QSize(width, image.height() * width // image.width())
            scaled = image.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(style.name()), scaled)
            style.setWidth(size.width())
            style.setHeight(size.height())
            cursor = QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(start + 1, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(style)


class Guide(Dialog):
    def __init__(self, parent: QWidget) -> None:
        self._pages = guide_pages()
        super().__init__(parent, "Plainer guide")
        self.contents = named(QListWidget(), "Contents")
        self.contents.setObjectName("contents")
        self.contents.setWordWrap(True)
        self.contents.setFixedWidth(220)
        self.contents.addItems(
            [page.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ") for page in self._pages]
        )
        self.page = GuidePage()
        self.page.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(lambda number: self.page.show_page(self._pages[number]))
        self.hold(row(self.contents, self.page))
        self.fit(1120, 780)
        self.contents.setCurrentRow(0)

    def _follow(self, link: QUrl) -> None:
        self.contents.setCurrentRow([page.name for page in self._pages].index(link.path()))
