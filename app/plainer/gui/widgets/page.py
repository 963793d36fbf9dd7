"""A text set as a page, with marks painted on it. Every position in and out is a Python index."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from plainer.article.edits import Edit, Span, apply_edits
from plainer.gui import theme
from plainer.gui.widgets import ink, typesetting
from plainer.gui.widgets.basics import steady_scroll_bar
from plainer.gui.widgets.offsets import Offsets

USUAL_PIXELS = 17
LONGEST_HEADING = 200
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
        self.text = ""
        self.is_updating = False
        self.pixels = USUAL_PIXELS
        self._shown = ""
        self._headings: set[str] = set()
        self._offsets = Offsets()
        self._typesetter = typesetting.Typesetter(self.pixels)
        self.show_text("")

    def show_text(self, text: str, headings: Iterable[str] = ()) -> None:
        self._headings = set(headings)
        self._rebuild(text)

    def apply(self, edits: Sequence[Edit]) -> None:
        """Make edits that are in text order and all index the present text."""
        if len(edits) > MOST_EDITS or sum(len(edit.text) for edit in edits) > MOST_CHARACTERS:
            self._rebuild_in_place(apply_edits(self.text, edits))
            return
        with self._updating():
            for edit in reversed(edits):
                cursor = self._cursor(edit.start, edit.end)
                cursor.insertText(typesetting.as_shown(edit.text))
                self._record(edit)

    def set_pixels(self, pixels: int) -> None:
        if pixels != self.pixels:
            self.pixels, self._typesetter = pixels, typesetting.Typesetter(pixels)
            self._rebuild_in_place(self.text)

    def selection(self) -> Span:
        cursor = self.textCursor()
        return Span(*map(self._offsets.from_qt, (cursor.selectionStart(), cursor.selectionEnd())))

    def select(self, start: int, end: int) -> None:
        self.setTextCursor(self._cursor(start, end))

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
        return self._offsets.from_qt(self.cursorForPosition(point).position())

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
        start, end = self.selection()
        data = QMimeData()
        data.setText(self.text[start:end])
        return data

    def changeEvent(self, event: QEvent) -> None:
        # A new style sheet would otherwise put the interface's font on the document.
        if event.type() not in (QEvent.Type.FontChange, QEvent.Type.ApplicationFontChange):
            super().changeEvent(event)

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
            for stroke in self.strokes(first, last)
            for box in ink.boxes(
                self.document(), to_qt(max(stroke.start, first)), to_qt(min(stroke.end, last))
            )
        ]
        colours = theme.colours()
        with self._painting() as painter:
            for box, kind in drawn:
                ink.paint_under(painter, box, kind, colours)
        super().paintEvent(event)
        with self._painting() as painter:
            for box, kind in drawn:
                ink.paint_over(painter, box, kind, colours)

    def _watch(self, document: QTextDocument) -> None:
        """Called with each new document, for a page that can be typed in."""

    def _record(self, edit: Edit) -> None:
        """Catch up with an edit that the document already holds."""
        start = self.text.rfind("\n", max(edit.start - LONGEST_HEADING, 0), edit.start) + 1
        was_heading = self._line_from(start) in self._headings and edit.start - start < LONGEST_HEADING
        is_within_line = "\n" not in edit.text + self.text[edit.start : edit.end]
        self.text = edit.apply(self.text)
        self._shown = Edit(edit.start, edit.end, typesetting.as_shown(edit.text)).apply(self._shown)
        self._offsets.replace(edit.start, edit.end, edit.text)
        if was_heading and is_within_line and 0 < len(line := self._line_from(start)) < LONGEST_HEADING:
            self._headings.add(line)
        end = edit.start + len(edit.text)
        spaces = list(typesetting.folds(self._shown, edit.start, end))
        for space in spaces:
            self._cursor(space, space + 1).insertText(typesetting.BREAK)
            self._shown = Edit(space, space + 1, typesetting.BREAK).apply(self._shown)
        self._typeset(self.document(), min([edit.start, *spaces]), max([end, *spaces]) + 1)

    def _line_from(self, start: int) -> str:
        return self.text[start : start + LONGEST_HEADING].partition("\n")[0]

    def _typeset(self, document: QTextDocument, start: int, end: int) -> None:
        for block in typesetting.blocks(document, self._offsets.to_qt(start), self._offsets.to_qt(end)):
            last = self._offsets.from_qt(block.position() + block.length() - 1)
            self._typesetter.set(block, is_folded=self.text[last : last + 1] == " ", headings=self._headings)

    def _rebuild(self, text: str) -> None:
        self.text, self._offsets = text, Offsets(text)
        self._shown = typesetting.folded(typesetting.as_shown(text))
        document = QTextDocument(self)
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(theme.reading_font(self.pixels))
        document.setPlainText(self._shown)
        frame = document.rootFrame().frameFormat()
        frame.setMargin(8)
        frame.setTopMargin(self.pixels * 1.7)
        frame.setBottomMargin(self.pixels * 2)
        document.rootFrame().setFrameFormat(frame)
        self._typeset(document, 0, len(text))
        old = self.document()
        is_ours = old.parent() is self
        with self._updating():
            self.setDocument(document)
        if is_ours:
            old.deleteLater()
        self._watch(document)

    def _rebuild_in_place(self, text: str) -> None:
        top, caret = self.visible_span().start, self.selection().end
        self._rebuild(text)
        with self._updating():
            self.select(caret, caret)
        self.verticalScrollBar().setValue(self.height_of(top) if top else 0)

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
