"""Exports to Word, to PDF, to text and as a report."""

from functools import partial
from pathlib import Path

from plainer.errors import InputError
from plainer.formats.export import export
from plainer.gui.control.files import Files
from plainer.gui.control.live_analysis import LiveAnalysis
from plainer.gui.control.printing import Printing
from plainer.gui.dialogs import asking
from plainer.gui.dialogs.editor_name import UNNAMED, EditorName
from plainer.gui.dialogs.word_export import WordExport
from plainer.gui.parts import Parts
from plainer.gui.printing import export_pdf


class Exports:
    def __init__(self, parts: Parts, files: Files, live_analysis: LiveAnalysis) -> None:
        self._parts, self._files, self._live_analysis = parts, files, live_analysis
        parts.commands.on(
            export_word=self._ask_word,
            export_text=self._ask_text,
            export_report=self._ask_report,
            export_pdf=self._ask_pdf,
            editor_name=self._ask_name,
        )
        self.printing = Printing(parts)

    @property
    def editor_name(self) -> str:
        """This computer's editor, or the work's own until they have been asked."""
        settings = self._parts.settings
        return settings.text("editor") if settings.text("editor_asked") else self._parts.article.work.editor

    def write(self, path: Path, *, tracked: bool = True, comments: bool = False) -> None:
        """The path's ending says what to write."""
        before, now = self._live_analysis.before, self._live_analysis.now
        figures = (before or now, now) if now else None
        self._parts.article.set_editor(self.editor_name)
        work = self._parts.article.work
        write = partial(
            export,
            work,
            path,
            tracked=tracked,
            comments=comments,
            figures=figures,
            author=work.editor or UNNAMED,
        )
        if path.suffix.lower() == ".pdf":
            write = partial(export_pdf, work, path)
        self._parts.notices.tell("done", f"Exporting to {path}…", passing=True)
        try:
            warning = self._parts.background.wait_for(write).warning
        finally:
            self._parts.notices.dismiss("done")
        self._parts.notices.dismiss("problem")
        if warning:
            self._parts.notices.complain(f"Exported to {path}. {warning}")
        else:
            self._parts.notices.tell("done", f"Exported to {path}.", passing=True)

    def _ask_word(self) -> None:
        asks_name = not self._parts.settings.text("editor_asked")
        dialog = WordExport(self._parts.window, self.editor_name, asks_name=asks_name)
        dialog.accepted.connect(lambda: self._remember(dialog.field.name))
        dialog.accepted.connect(lambda: self._parts.commands.run(lambda: self._word(*dialog.choices)))
        dialog.open()

    def _word(self, tracked: bool, comments: bool) -> None:
        if path := self._ask_path("Export to Word", "plainer", {".docx": "Word document"}):
            self.write(path, tracked=tracked, comments=comments)

    def _ask_name(self) -> None:
        dialog = EditorName(self._parts.window, self.editor_name)
        dialog.accepted.connect(lambda: self._remember(dialog.field.name))
        dialog.open()

    def _remember(self, name: str) -> None:
        self._parts.settings.set("editor", name)
        self._parts.settings.set("editor_asked", "yes")
        self._parts.article.set_editor(name)

    def _ask_pdf(self) -> None:
        if path := self._ask_path("Export to PDF", "plainer", {".pdf": "PDF"}):
            self.write(path)

    def _ask_text(self) -> None:
        kinds = [(".txt", "Plain text"), (".md", "Markdown")]
        is_markdown = self._parts.article.work.source.format == "markdown"
        if path := self._ask_path("Export text", "plainer", dict(kinds[::-1] if is_markdown else kinds)):
            self.write(path)

    def _ask_report(self) -> None:
        path = self._ask_path("Export a report", "report", {".html": "Web page"})
        if path and not self._live_analysis.is_measured:
            raise InputError("Plainer is still measuring the article. Export the report again in a moment.")
        if path:
            self.write(path)

    def _ask_path(self, title: str, note: str, kinds: dict[str, str]) -> Path | None:
        suggested = self._files.suggested_path(f"{self._files.name} ({note}){next(iter(kinds))}")
        return asking.file_to_write(self._parts.window, title, suggested, kinds)
