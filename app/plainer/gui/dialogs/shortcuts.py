"""The sheet of keys, made from the menus so that it cannot fall behind them."""

from collections.abc import Iterator
from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from plainer.gui.commands import MENUS, Command, Commands, Menu
from plainer.gui.dialogs.base import Dialog
from plainer.gui.widgets.basics import key_name, named


class Shortcuts(Dialog):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        super().__init__(parent, "Keyboard shortcuts")
        rows = []
        for menu in sorted(MENUS, key=lambda menu: menu.name != "review"):
            rows.append(f"<tr><td colspan='2'><h3>{menu.title.replace('&', '')}</h3></td></tr>")
            rows += [
                f"<tr><td>{escape(title)}</td><td><b>{escape(key)}</b></td></tr>"
                for title, key in _keys(menu, commands)
            ]
        self.sheet = named(QTextBrowser(), "Keyboard shortcuts")
        self.sheet.setHtml(f"<table width='100%' cellpadding='3'>{''.join(rows)}</table>")
        self.hold(self.sheet)
        self.fit(520, 680)


def _keys(menu: Menu, commands: Commands) -> Iterator[tuple[str, str]]:
    for item in menu.items:
        if isinstance(item, Menu):
            yield from _keys(item, commands)
        elif isinstance(item, Command) and item.name == "pick_1":
            yield "Choose a Rewrite, Substitute or Mend", f"{key_name(commands[item.name])} to 9"
        elif item and not item.name.startswith("pick_") and (key := key_name(commands[item.name])):
            yield item.title.replace("&", "").rstrip("…"), key
