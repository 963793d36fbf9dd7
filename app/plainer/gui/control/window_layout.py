"""Text size, the remembered layout, getting about by keyboard, and the windows that help."""

from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from plainer.gui.control.find_replace import FindReplace
from plainer.gui.dialogs import about, guide, lists, shortcuts
from plainer.gui.parts import Parts
from plainer.gui.widgets.page import USUAL_PIXELS

SMALLEST, LARGEST = 12, 36
USUAL_SIZE = (1360, 840)


class WindowLayout:
    def __init__(self, parts: Parts, splitter: QSplitter, find_replace: FindReplace) -> None:
        self._parts, self._splitter, self._find_replace = parts, splitter, find_replace
        window, settings = parts.window, parts.settings
        parts.commands.on(
            larger=lambda: self._set_pixels(parts.editor.pixels + 1),
            smaller=lambda: self._set_pixels(parts.editor.pixels - 1),
            usual_size=lambda: self._set_pixels(USUAL_PIXELS),
            next_pane=self._next_pane,
            escape=self._escape,
            glossary=lambda: lists.GlossaryDialog(window, parts.article).open(),
            house_lists=lambda: lists.HouseDialog(window, parts.house).open(),
            guide=lambda: guide.Guide(window).show(),
            shortcuts=lambda: shortcuts.Shortcuts(window, parts.commands).show(),
            about=lambda: about.About(window).show(),
        )
        self._set_pixels(settings.number("text_size", USUAL_PIXELS))
        if not window.restoreGeometry(settings.data("geometry")):
            room = window.screen().availableSize()
            window.resize(min(USUAL_SIZE[0], room.width()), min(USUAL_SIZE[1], room.height() - 30))
        if not splitter.restoreState(settings.data("columns")):
            splitter.setSizes([240, window.width() - 622, 380])
        parts.commands["worst_first"].setChecked(settings.text("order") == "worst")

    def remember(self) -> None:
        settings = self._parts.settings
        settings.set("geometry", self._parts.window.saveGeometry())
        settings.set("columns", self._splitter.saveState())
        settings.set("order", self._parts.review.order)
        settings.flush()

    def _set_pixels(self, pixels: int) -> None:
        pixels = min(max(pixels, SMALLEST), LARGEST)
        if pixels != self._parts.editor.pixels:
            self._parts.sheets.set_pixels(pixels)
            self._parts.settings.set("text_size", pixels)

    def _next_pane(self) -> None:
        parts = self._parts
        notices = [
            next(iter(each.buttons.values()), each.close_button) for each in parts.notices.open.values()
        ]
        done, step = parts.sidebar.done, parts.toolbar.steps.tabs[parts.steps.name]
        lists = parts.sidebar.list, done.list if done.is_open else done.toggle
        every: list[QWidget | None] = [parts.editor, parts.panel.way_in(), *notices, *lists, step]
        panes = [pane for pane in every if pane and pane.isVisible() and pane.isEnabled()]
        focus = QApplication.focusWidget()
        panes[(panes.index(focus) + 1) % len(panes) if focus in panes else 0].setFocus()

    def _escape(self) -> None:
        parts = self._parts
        if parts.panel.word.explain.isVisible():
            parts.panel.word.explain.close_up()
        elif self._find_replace.bar.isVisible():
            self._find_replace.close()
        elif parts.editor.hasFocus():
            parts.notices.dismiss_newest()
        parts.editor.setFocus()
