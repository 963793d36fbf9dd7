"""What Plainer is, and whose data it stands on."""

import json
from html import escape

from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QTabWidget, QTextBrowser, QWidget

from plainer import __version__, paths
from plainer.errors import reading_bundled
from plainer.gui.dialogs.base import Dialog
from plainer.gui.widgets.basics import column, label, named, row
from plainer.gui.widgets.panel_parts import title

PURPOSE = "An offline assistant for editors who simplify English articles. Its code is under the MIT licence."
NON_COMMERCIAL = "Some of its data is for non-commercial use only, so this copy of Plainer is too."


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        with reading_bundled(paths.resource("manifest.json")) as path:
            sources = json.loads(path.read_text(encoding="utf-8"))["sources"]
        super().__init__(parent, "About Plainer")
        icon, name = QLabel(), title()
        icon.setPixmap(QApplication.windowIcon().pixmap(64, 64))
        name.setText(f"Plainer {__version__}")
        heading = row(icon, column(name, label(PURPOSE, "muted", wrap=True), spacing=0), spacing=14)
        heading.setStretch(1, 1)
        self.sources = named(QTextBrowser(), "Sources")
        self.sources.setHtml("".join(map(_credit, sources)))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.sources, "Data and models")
        if (notices := paths.resource("NOTICES.txt")).is_file():
            words = named(QPlainTextEdit(notices.read_text(encoding="utf-8"), readOnly=True), "Licences")
            self.tabs.addTab(words, "Licences")
        limited = ", ".join(source["name"] for source in sources if source["non_commercial"])
        self.terms = label(f"{NON_COMMERCIAL} These sources cause that: {limited}.", wrap=True, name="card")
        self.hold(heading, self.terms, self.tabs)
        self.fit(640, 560)


def _credit(source: dict[str, object]) -> str:
    lines = [escape(str(source[field])) for field in ("credit", "terms") if source.get(field)]
    return f"<p><b>{escape(str(source['name']))}</b><br>{'<br>'.join(lines)}</p>"
