"""Opening and saving, and asking before unsaved work is dropped."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMessageBox

from plainer import paths
from plainer.article.source import UNTITLED, plain_source
from plainer.article.work import Work, easier_reader, easier_version, start_work
from plainer.errors import InputError, PlainerError, reading_bundled
from plainer.formats.export import export
from plainer.formats.opening import OPENABLE, open_work
from plainer.formats.saving import FileChangedError, Stamp
from plainer.formats.work_file import SUFFIX
from plainer.gui.background import STILL_BUSY
from plainer.gui.dialogs import asking
from plainer.gui.parts import Parts

SAMPLE = "Sample article"
SAVE_KINDS = {SUFFIX: "Plainer work", ".txt": "Plain text", ".md": "Markdown"}
SLOW_MILLISECONDS = 400


class Files(QObject):
    settled = Signal()
    """The work was opened or saved."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._article = parts, parts.article
        self.path: Path | None = None
        """Where Save writes. A file that was only imported is never written unless the editor names it."""
        self.stamp: Stamp | None = None
        self.installers: dict[str, Callable[[Path], None]] = {}
        """What takes a file that is not an article, by its ending."""
        self._saved: Work | None = parts.article.work
        parts.article.changed.connect(self._show_state)
        parts.commands.on(
            open=self._ask_open,
            sample=self.open_sample,
            save=self.save,
            save_as=self._ask_save,
            easier=self._ease,
        )
        parts.commands.menus["recent"].aboutToShow.connect(self._list_recent)
        self._show_state()

    @property
    def name(self) -> str:
        return self.path.stem if self.path else Path(self._article.work.source.name).stem

    @property
    def is_saved(self) -> bool:
        work, saved = self._article.work, self._saved
        if self.path is None and not work.text.strip() and not work.glossary:
            return True
        if saved and self.path is None:
            saved = replace(saved, reader=work.reader)
        return saved is not None and work == replace(saved, editor=work.editor)

    def open(self, path: Path, *, whole_page: bool = False) -> None:
        """Open a file in this window. If it cannot be read, the article stays as it was."""
        if install := self.installers.get(path.suffix.lower()):
            self._parts.commands.run(lambda: install(path))
            return
        try:
            work, stamp = self._read(path, whole_page)
            stamp_before = self.stamp
            if not self.may_leave():
                return
            if self.stamp != stamp_before and self.path and self.path.resolve() == path.resolve():
                # The question just asked has saved over the file that was read.
                work, stamp = open_work(path, work.reader)
        except PlainerError as error:
            self._parts.notices.complain(str(error))
            return
        is_work = path.suffix.lower() == SUFFIX
        self.take(work, path if is_work else None, stamp if is_work else None)
        self._parts.settings.add_recent(path.absolute())
        if work.source.left_out:
            message = f"This is the page’s article. Its other {work.source.left_out:,} words are left out."
            whole = "Take the whole page", lambda: self.open(path, whole_page=True)
            self._parts.notices.tell("lines", message, whole)
        if work.source.warning:
            self._parts.notices.tell("lines", f"{path.name}: {work.source.warning}", problem=True)

    def open_sample(self) -> None:
        with reading_bundled(paths.resource("sample.txt")) as path:
            text = path.read_text(encoding="utf-8").strip()
        if self.may_leave():
            self.take(start_work(plain_source(text, SAMPLE), self._article.work.reader))

    def take(
        self, work: Work, path: Path | None = None, stamp: Stamp | None = None, *, saved: bool = True
    ) -> None:
        self._parts.notices.dismiss("problem", "lines", "done", "recovered")
        self._article.open(work)
        self.path, self.stamp, self._saved = path, stamp, work if saved else None
        self._show_state()
        self.settled.emit()

    def save(self) -> bool:
        return self.save_to(self.path, self.stamp) if self.path else self._ask_save()

    def save_to(self, path: Path, expected: Stamp | None = None) -> bool:
        """Returns whether all of the work is now on disk."""
        work, notices = self._article.work, self._parts.notices
        is_work = path.suffix.lower() == SUFFIX
        try:
            stamp, _ = self._parts.background.wait_for(lambda: export(work, path, expected=expected))
        except FileChangedError as error:
            choices = ("Save as…", self._ask_save), ("Save anyway", lambda: self.save_to(path))
            notices.tell("problem", str(error), *choices, problem=True)
            return False
        except PlainerError as error:
            notices.tell("problem", str(error), ("Save as…", self._ask_save), problem=True)
            return False
        notices.dismiss("problem", "recovered")
        self._parts.settings.add_recent(path.absolute())
        if not is_work and (work.decisions or work.glossary):
            message = f"The text is in {path.name}. Your decisions are kept only in a {SUFFIX} file."
            notices.tell("problem", message, ("Save as…", self._ask_save))
            return False
        self.path, self.stamp, self._saved = path, stamp, work
        self._show_state()
        self.settled.emit()
        return True

    def may_leave(self) -> bool:
        if self._parts.background.is_busy:
            self._parts.notices.complain(STILL_BUSY)
            return False
        if self.is_saved:
            return True
        answer = asking.about_unsaved(self._parts.window, self._article.work.title)
        return answer == QMessageBox.StandardButton.Discard or (
            answer == QMessageBox.StandardButton.Save and self.save() and self.may_leave()
        )

    def suggested_path(self, name: str) -> Path:
        recent = self._parts.settings.recent_files
        return (self.path.parent if self.path else recent[0].parent if recent else Path.home()) / name

    def _read(self, path: Path, whole_page: bool) -> tuple[Work, Stamp]:
        notices, reader = self._parts.notices, self._article.work.reader
        message = f"Opening {path.name}…"
        slow = QTimer(singleShot=True, interval=SLOW_MILLISECONDS)
        slow.timeout.connect(lambda: notices.tell("opening", message).show_progress(message, 0, 0))
        slow.start()
        try:
            return self._parts.background.wait_for(lambda: open_work(path, reader, whole_page=whole_page))
        finally:
            slow.stop()
            notices.dismiss("opening")

    def _ask_open(self) -> None:
        suffixes = (*OPENABLE, *self.installers)
        if path := asking.file_to_open(self._parts.window, self.suggested_path(""), "Articles", suffixes):
            self.open(path)

    def _ask_save(self) -> bool:
        path = asking.file_to_write(
            self._parts.window, "Save", self.suggested_path(self.name + SUFFIX), SAVE_KINDS
        )
        return path is not None and self.save_to(path)

    def _ease(self) -> None:
        if easier_reader(self._article.work.reader) is None:
            raise InputError(
                f"There is no easier reader than {self._article.reader.title}. Choose another kind."
            )
        if self.may_leave():
            work = easier_version(self._article.work)
            name = f"{self.name} ({work.reader}){SUFFIX}"
            self.take(replace(work, source=replace(work.source, name=name)), saved=False)
            message = (
                f"This is a new version for {self._article.reader.title}, with your decisions carried over."
            )
            self._parts.notices.tell("done", message)

    def _list_recent(self) -> None:
        menu = self._parts.commands.menus["recent"]
        menu.clear()
        for path in self._parts.settings.recent_files:
            action = menu.addAction(f"{path.name}  ({path.parent})".replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.open(path))
        if menu.isEmpty():
            menu.addAction("No recent files").setEnabled(False)

    def _show_state(self) -> None:
        is_saved, window = self.is_saved, self._parts.window
        window.setWindowTitle(f"{(self.name or UNTITLED).replace('[*]', '')}[*] – Plainer")
        window.setWindowModified(not is_saved)
        state = "Not saved" if not is_saved else "Saved" if self.path else ""
        self._parts.figures.saved.setText(" · ".join(filter(None, ("Offline", state))))
