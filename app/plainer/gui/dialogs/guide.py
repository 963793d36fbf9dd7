"""The guide, read from the files that come with Plainer."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImageReader,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
    QTextFragment,
)
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from plainer import paths
from plainer.errors import ModelError
from plainer.gui import theme
from plainer.gui.dialogs.base import Dialog
from plainer.gui.widgets.basics import named, row
from plainer.gui.widgets.typesetting import blocks


def guide_pages() -> list[Path]:
    """The contents page first, then the others in the order that it links to them."""
    folder = paths.bundle() / "docs" / "guide"
    pages = sorted(folder.glob("*.md"), key=lambda page: (page.stem not in ("README", "index"), page.name))
    if not pages:
        raise ModelError(f"The guide is missing from {folder}. Install Plainer again to restore it.")
    linked = [pages[0].name, *re.findall(r"\]\(([^()#]+\.md)", pages[0].read_text(encoding="utf-8"))]
    return sorted(pages, key=lambda page: linked.index(page.name) if page.name in linked else len(linked))


class GuidePage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Guide")
        self.setOpenLinks(False)
        self.setFont(theme.interface_font(15))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(22)
        self._folder = Path()

    def show_page(self, page: Path, anchor: str = "") -> None:
        self._folder = page.parent
        self.setMarkdown(page.read_text(encoding="utf-8"))
        self._fit_pictures()
        for block in blocks(self.document(), 0, self.document().characterCount()):
            spacing = block.blockFormat()
            spacing.setTopMargin(18 if spacing.headingLevel() > 1 else spacing.topMargin())
            QTextCursor(block).setBlockFormat(spacing)
            if (
                spacing.headingLevel()
                and re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-") == anchor
            ):
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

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
        names = [page.name for page in self._pages]
        name = link.path() or names[self.contents.currentRow()]
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif name in names:
            self.contents.setCurrentRow(names.index(name))
            self.page.show_page(self._pages[names.index(name)], link.fragment())
