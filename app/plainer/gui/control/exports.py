"""Exports to Word, to text and as a report."""

from functools import partial
from pathlib import Path

from plainer.errors import InputError
from plainer.formats.export import export
from plainer.gui.control.files import Files
from plainer.gui.control.live_analysis import LiveAnalysis
from plainer.gui.dialogs import asking
from plainer.gui.dialogs.word_export import WordExport
from plainer.gui.parts import Parts


class Exports:
    def __init__(self, parts: Parts, files: Files, live_analysis: LiveAnalysis) -> None:
        self._parts, self._files, self._live_analysis = parts, files, live_analysis
        parts.commands.on(
            export_word=self._ask_word, export_text=self._ask_text, export_report=self._ask_report
        )

    def write(self, path: Path, *, tracked: bool = True, comments: bool = False) -> None:
        """The path's ending says what to write."""
        before, now = self._live_analysis.before, self._live_analysis.now
        figures = (before or now, now) if now else None
        write = partial(
            export, self._parts.article.work, path, tracked=tracked, comments=comments, figures=figures
        )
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
        dialog = WordExport(self._parts.window)
        dialog.accepted.connect(lambda: self._parts.commands.run(lambda: self._word(*dialog.choices)))
        dialog.open()

    def _word(self, tracked: bool, comments: bool) -> None:
        if path := self._ask_path("Export to Word", "plainer", {".docx": "Word document"}):
            self.write(path, tracked=tracked, comments=comments)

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
