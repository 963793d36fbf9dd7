"""Pictures of a window, and where things are in them. The guide is illustrated with these."""

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QRect
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu, QWidget

from plainer.article.edits import Span
from plainer.gui.widgets.page import Page


class Box(NamedTuple):
    """A rectangle on the screen."""

    left: int
    top: int
    right: int
    bottom: int

    def grown(self, by: int, wider: int = 0) -> "Box":
        return Box(self.left - by - wider, self.top - by, self.right + by + wider, self.bottom + by)


class Layer(NamedTuple):
    box: Box
    png: bytes
    is_dialog: bool


def layers(window: QWidget) -> list[Layer]:
    """The window, and then the dialogs and menus that are open over it."""
    others = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not window]
    return [Layer(box_of(each), _png(each), isinstance(each, QDialog)) for each in (window, *others)]


def box_of(*widgets: QWidget) -> Box:
    """The smallest box around these widgets."""
    _finish_laying_out()
    whole = QRect()
    for widget in widgets:
        whole |= _on_screen(widget, widget.rect())
    return _box(whole)


def box_of_words(page: Page, span: Span) -> Box:
    _finish_laying_out()
    return _box(_on_screen(page.viewport(), page.area_of(*span) & page.viewport().rect()))


def box_of_menu(window: QMainWindow, menu: QMenu) -> Box:
    """Around its name in the menu bar."""
    bar = window.menuBar()
    return _box(_on_screen(bar, bar.actionGeometry(menu.menuAction())))


def _finish_laying_out() -> None:
    # Each round settles one level of the nested layouts.
    for _ in range(5):
        QCoreApplication.processEvents()


def _on_screen(widget: QWidget, area: QRect) -> QRect:
    return QRect(widget.mapToGlobal(area.topLeft()), area.size())


def _box(area: QRect) -> Box:
    return Box(area.x(), area.y(), area.x() + area.width(), area.y() + area.height())


def _png(widget: QWidget) -> bytes:
    buffer = QBuffer()
    widget.grab().save(buffer, "PNG")
    return bytes(buffer.data().data())
