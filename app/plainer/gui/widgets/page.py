"""An article set as a page, with marks painted on it. Every position in and out is a Python index."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from plainer.article.article import Article
from plainer.article.edits import Edit, Span
from plainer.article.mapper import EditMapper
from plainer.article.structure import Block, Cell, Inline
from plainer.gui import theme
from plainer.gui.widgets import clipboard, grids, ink, typesetting
from plainer.gui.widgets.basics import steady_scroll_bar
from plainer.gui.widgets.margin import paint_margin
from plainer.gui.widgets.offsets import Offsets

USUAL_PIXELS = 17
TOP_MARGIN = 1.7
"""In sizes of the type."""
MARGIN = 100
"""Characters to paint beyond the lines that Qt asks for, since a stroke reaches into the next line."""
# Beyond these, a fresh document is quicker, because Qt lays that out only as far as it is shown.
MOST_EDITS, MOST_CHARACTERS = 30, 8000


class Page(QTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("page")
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        steady_scroll_bar(self)
        self.strokes: Callable[[int, int], Iterable[ink.Stroke]] = lambda start, end: ()
        self.misspellings: Callable[[int, int], Iterable[ink.Stroke]] = lambda start, end: ()
        self.article = Article("")
        self.text = ""
        """The article's, but for a key that it has not yet taken."""
        self.origin = ""
        """Tells what was copied from this article from what was copied from any other."""
        self.is_updating = False
        self.pixels = USUAL_PIXELS
        self._shown = ""
        self._offsets = Offsets()
        self._walls: list[int] = []
        self._places: list[list[tuple[int, int]]] = []
        self._firsts: set[Cell] = set()
        self._unset: list[Span] = []
        self._typesetter = typesetting.Typesetter(self.pixels)
        self.show_article(self.article)

    def show_article(self, article: Article) -> None:
        self.article, self.text, self._unset = article, article.text, []
        tables = grids.grids_in(article)
        self._offsets = Offsets(self.text, grids.spare_blocks(tables))
        self._walls, self._places = grids.walls_of(tables), [list(grid.cells) for grid in tables]
        self._firsts = {grid.first for grid in tables}
        self._shown = typesetting.folded(typesetting.as_shown(self.text))
        self._typesetter = typesetting.Typesetter(self.pixels)
        document = QTextDocument(self)
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(theme.reading_font(self.pixels))
        grids.fill(QTextCursor(document), self._shown, tables, self.pixels)
        frame = document.rootFrame().frameFormat()
        frame.setMargin(8)
        frame.setTopMargin(self.pixels * TOP_MARGIN)
        frame.setBottomMargin(self.pixels * 2)
        document.rootFrame().setFrameFormat(frame)
        self._typeset(document, 0, document.characterCount())
        # Qt lays out 2,000 pixels at a time. With no width, each paragraph would count as one line.
        document.setTextWidth(self.viewport().width())
        old = self.document()
        is_ours = old.parent() is self
        with self._updating():
            self.setDocument(document)
            self.select(0, 0)
        if is_ours:
            old.deleteLater()
        self._watch(document)

    def apply(self, edits: Sequence[Edit], article: Article) -> None:
        """Go on to an article, whose text these edits give. They are in order, and index the present text."""
        is_large = len(edits) > MOST_EDITS or sum(len(edit.text) for edit in edits) > MOST_CHARACTERS
        if is_large or any(self._crosses_wall(edit.start, edit.end) for edit in edits):
            self._rebuild_in_place(article, EditMapper(edits))
            return
        expected = self.article.edited(edits) if self.text == self.article.text else article
        with self._updating():
            for edit in reversed(edits):
                self._cursor(edit.start, edit.end).insertText(typesetting.as_shown(edit.text))
                self._record(edit)
        self._unset += _restyled(expected, article)
        self.catch_up(article)

    def catch_up(self, article: Article) -> None:
        """Take the structure of an article whose text is already shown."""
        self.article, unset, self._unset = article, self._unset, []
        tables = grids.grids_in(article, self._firsts)
        is_same = (
            grids.walls_of(tables) == self._walls and [list(grid.cells) for grid in tables] == self._places
        )
        if not is_same or len(unset) > 10 * MOST_EDITS:
            self._rebuild_in_place(article)
            return
        with self._updating():
            for start, end in unset:
                self._typeset(self.document(), self._offsets.to_qt(start) - 1, self._offsets.to_qt(end) + 1)
        self.viewport().update()

    def set_pixels(self, pixels: int) -> None:
        if pixels != self.pixels:
            self.pixels = pixels
            self._rebuild_in_place(self.article)

    def selection(self) -> Span:
        cursor = self.textCursor()
        return Span(*map(self._offsets.from_qt, (cursor.selectionStart(), cursor.selectionEnd())))

    def select(self, start: int, end: int) -> None:
        self.setTextCursor(self._cursor(start, end))

    def put_caret(self, index: int) -> None:
        self.select(index, index)
        self.ensureCursorVisible()

    def put_caret_at_end(self) -> None:
        """The top stays in view. A long text keeps the caret there, or Qt would stall to lay it all out."""
        if len(self.text) <= MOST_CHARACTERS:
            self.select(len(self.text), len(self.text))
            self.verticalScrollBar().setValue(0)

    def reveal(self, start: int, end: int) -> None:
        """Put the caret at `end`, and scroll if the span is not comfortably in view."""
        before, height = self.verticalScrollBar().value(), self.viewport().height()
        top = self.height_of(start)
        with self._updating():
            self.select(end, end)
        is_in_view = before <= top <= before + height - 4 * self.pixels
        self.verticalScrollBar().setValue(before if is_in_view else top - height // 3)

    def visible_span(self) -> Span:
        return Span(self.index_at(QPoint(0, 0)), self.index_at(self.viewport().rect().bottomRight()))

    def index_at(self, point: QPoint) -> int:
        # Until Qt has laid out the whole text, it takes a point above the first line for one far below.
        top = round(self.pixels * TOP_MARGIN) + 2 - self.verticalScrollBar().value()
        return self._offsets.from_qt(
            self.cursorForPosition(QPoint(point.x(), max(point.y(), top))).position()
        )

    def area_of(self, start: int, end: int) -> QRect:
        """The part of the viewport that a span covers."""
        area = QRect()
        for box in ink.boxes(self.document(), self._offsets.to_qt(start), self._offsets.to_qt(end)):
            area |= box.toRect().adjusted(0, 0, 1, 0)
        return area.translated(0, -self.verticalScrollBar().value())

    def height_of(self, index: int) -> int:
        return self.cursorRect(self._cursor(index, index)).top() + self.verticalScrollBar().value()

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own copy would turn no-break spaces into plain ones, and our folds into line ends.
        return clipboard.copied(self.article, self.selection(), self.origin)

    def changeEvent(self, event: QEvent) -> None:
        # A new style sheet would otherwise put the interface's font on the document.
        if event.type() not in (QEvent.Type.FontChange, QEvent.Type.ApplicationFontChange):
            super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            QTimer.singleShot(0, self, self._follow_theme)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = round(self.pixels * (2.1 if self.width() > 32 * self.pixels else 0.9))
        if self.viewportMargins().left() != side:
            self.setViewportMargins(side, 0, side - 10, 0)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = event.rect()
        first, last = self.index_at(QPoint(0, area.top())), self.index_at(QPoint(self.width(), area.bottom()))
        first, last = max(first - MARGIN, 0), min(last + MARGIN, len(self.text))
        to_qt = self._offsets.to_qt
        drawn = [
            (box, stroke.ink)
            for stroke in (*self.strokes(first, last), *self.misspellings(first, last))
            for box in ink.boxes(
                self.document(), to_qt(max(stroke.start, first)), to_qt(min(stroke.end, last))
            )
        ]
        colours = theme.colours()
        with self._painting() as painter:
            self._paint_margins(painter, first, last)
            for box, kind in drawn:
                ink.paint_under(painter, box, kind, colours)
        super().paintEvent(event)
        with self._painting() as painter:
            for box, kind in drawn:
                ink.paint_over(painter, box, kind, colours)

    def _watch(self, document: QTextDocument) -> None:
        """Called with each new document, for a page that can be typed in."""

    def _record(self, edit: Edit) -> None:
        """Note an edit that the document already holds. `catch_up` will typeset it."""
        self.text = edit.apply(self.text)
        self._shown = Edit(edit.start, edit.end, typesetting.as_shown(edit.text)).apply(self._shown)
        self._offsets.replace(edit.start, edit.end, edit.text)
        end, later = edit.start + len(edit.text), bisect_left(self._walls, edit.end)
        self._walls[later:] = [wall + end - edit.end for wall in self._walls[later:]]
        spaces = list(typesetting.folds(self._shown, edit.start, end))
        for space in spaces:
            self._cursor(space, space + 1).insertText(typesetting.BREAK)
            self._shown = Edit(space, space + 1, typesetting.BREAK).apply(self._shown)
        mapper = EditMapper([edit])
        self._unset = [Span(mapper.index(each.start), mapper.index(each.end)) for each in self._unset]
        self._unset.append(Span(min([edit.start, *spaces]), max([end, *spaces])))

    def _crosses_wall(self, start: int, end: int) -> bool:
        return bisect_left(self._walls, start) < bisect_left(self._walls, end)

    def _is_spare(self, position: int) -> bool:
        return bool(self._walls) and self._offsets.to_qt(self._offsets.from_qt(position)) != position

    def _lines(self, document: QTextDocument, start: int, end: int) -> Iterator[tuple[QTextBlock, int, Span]]:
        """Qt's blocks between two of its positions, each with its line's number, or -1, and its span."""
        from_qt, starts = self._offsets.from_qt, self.article.line_starts
        for block in typesetting.blocks(document, max(start, 0), end):
            position = block.position()
            span = Span(from_qt(position), from_qt(position + block.length() - 1))
            yield block, -1 if self._is_spare(position) else bisect_right(starts, span.start) - 1, span

    def _typeset(self, document: QTextDocument, start: int, end: int) -> None:
        lines, to_qt = list(self._lines(document, start, end)), self._offsets.to_qt
        starts, ends = [span.start for *_, span in lines], [span.end for *_, span in lines]
        inside: list[list[Inline]] = [[] for _ in lines]
        for each in self.article.spans:
            if each.end > starts[0] and each.start < ends[-1]:
                for at in range(bisect_right(ends, each.start), bisect_left(starts, each.end)):
                    inside[at].append(each.at(to_qt(each.start), to_qt(each.end)))
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        for (block, number, span), spans in zip(lines, inside, strict=True):
            if number < 0:
                self._typesetter.set(block, typesetting.SPARE, ())
            else:
                self._typesetter.set(block, typesetting.setting_of(self.article, number, *span), spans)
        cursor.endEditBlock()

    def _paint_margins(self, painter: QPainter, start: int, end: int) -> None:
        blocks, to_qt = self.article.blocks, self._offsets.to_qt
        for shown, number, span in self._lines(self.document(), to_qt(start), to_qt(end)):
            block = blocks[number]
            if number >= 0 and (block.label or block.quoted or block.place in ("box", "note")):
                is_first = span.start == self.article.line_starts[number]
                before = (blocks[number - 1] if number else Block()) if is_first else None
                paint_margin(painter, shown, block, before, self._typesetter)

    def _follow_theme(self) -> None:
        if self._typesetter.colours is not theme.colours():
            self._rebuild_in_place(self.article)

    def _rebuild_in_place(self, article: Article, mapper: EditMapper | None = None) -> None:
        moved = (mapper or EditMapper(())).index
        top, (start, end) = moved(self.visible_span().start), map(moved, self.selection())
        below_top = self.verticalScrollBar().value() - self.height_of(self.visible_span().start)
        self.show_article(article)
        with self._updating():
            self.select(start, end)
        self.verticalScrollBar().setValue(self.height_of(top) + below_top if top else 0)

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._offsets.to_qt(min(start, len(self.text))))
        cursor.setPosition(self._offsets.to_qt(min(end, len(self.text))), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    @contextmanager
    def _updating(self) -> Iterator[None]:
        was_updating, self.is_updating = self.is_updating, True
        try:
            yield
        finally:
            self.is_updating = was_updating

    @contextmanager
    def _painting(self) -> Iterator[QPainter]:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())
            yield painter


def _restyled(old: Article, new: Article) -> list[Span]:
    """Where two articles with the same text differ."""
    spans = (
        [] if old.spans == new.spans else [Span(each.start, each.end) for each in {*old.spans} ^ {*new.spans}]
    )
    if old.blocks != new.blocks:
        lines = zip(new.lines(), old.blocks, strict=True)
        spans += [Span(start, start + len(line)) for (start, line, block), was in lines if block != was]
    return spans
