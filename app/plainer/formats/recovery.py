"""Recovery copies: one file for each window with unsaved work, kept apart from the editor's own files.

A window holds an operating-system lock beside its copy. The system drops that lock however the process
ends, so a copy whose lock can be taken is abandoned. Process ids, which get reused, play no part.
"""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

from filelock import BaseFileLock, FileLock

from plainer import paths
from plainer.article.work import Work
from plainer.errors import InputError
from plainer.formats.saving import Stamp, explaining_save_errors, read_file, write_atomically
from plainer.formats.stored import DAMAGE, Record, from_json, to_json, typed
from plainer.formats.work_file import MAX_WORK_BYTES, SUFFIX, pack_work, unpack_work

VERSION = 1
_KIND = "plainer-recovery"
_NOTE = "recovery.json"
_UNREADABLE = "A copy that cannot be read"


@dataclass(frozen=True, slots=True)
class Abandoned:
    file: Path
    title: str
    written: datetime


@dataclass(frozen=True, slots=True)
class Recovered:
    work: Work
    path: Path | None
    """Where the work was being saved, unless it was untitled."""
    stamp: Stamp | None


class RecoveryCopy:
    """One window's copy. Its methods may be called from any thread."""

    def __init__(self) -> None:
        self.file = _folder() / f"{uuid.uuid4().hex}{SUFFIX}"
        self._lock = _lock_for(self.file)
        self._turn = threading.Lock()
        self._closed = False

    def write(self, work: Work, path: Path | None = None, stamp: Stamp | None = None) -> None:
        note = {"title": work.title, "path": path and str(path.absolute()), "stamp": stamp}
        data = pack_work(work, {_NOTE: to_json(_KIND, VERSION, note)})
        with self._turn:
            if not self._closed:
                self._hold()
                write_atomically(self.file, data)

    def adopt(self, abandoned: Abandoned) -> Recovered | None:
        """Make an abandoned copy this window's, in place of its own. None if another window was quicker."""
        with self._turn, _claim(abandoned.file) as claimed:
            if not claimed:
                return None
            name = f"The recovery copy {abandoned.file}"
            work = unpack_work(read_file(abandoned.file, MAX_WORK_BYTES, "Delete it."), name)
            note = _note(abandoned.file)
            self._hold()
            with explaining_save_errors(self.file):
                abandoned.file.replace(self.file)
        return Recovered(work, Path(note["path"]) if note["path"] else None, note["stamp"])

    def discard(self) -> None:
        """Delete the copy, because the work is saved or not wanted."""
        with self._turn, suppress(OSError):
            self.file.unlink()

    def close(self) -> None:
        """Delete the copy, and ignore any write that is still on its way."""
        with self._turn:
            self._closed = True
            with suppress(OSError):
                self.file.unlink()
            self._lock.release()
            _clear_traces(self.file)

    def _hold(self) -> None:
        with explaining_save_errors(self.file):
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()


def abandoned_copies() -> list[Abandoned]:
    """The copies of windows that are gone, newest first."""
    found = []
    for file in _folder().glob(f"*{SUFFIX}"):
        with _claim(file) as claimed:
            if claimed:
                found.append(Abandoned(file, _title(file), datetime.fromtimestamp(file.stat().st_mtime)))
    return sorted(found, key=lambda copy: copy.written, reverse=True)


def forget(abandoned: Abandoned) -> None:
    """Delete a copy that the editor does not want back."""
    with _claim(abandoned.file) as claimed, suppress(OSError):
        if claimed:
            abandoned.file.unlink()


def _folder() -> Path:
    return paths.home() / "recovery"


def _lock_for(file: Path) -> BaseFileLock:
    return FileLock(file.with_suffix(".lock"), thread_local=False)


@contextmanager
def _claim(file: Path) -> Iterator[bool]:
    """Hold a copy's lock if no window does. Yields whether the copy is there for the taking."""
    lock = _lock_for(file)
    with suppress(OSError):  # filelock's Timeout is one.
        # Another window that is only looking lets go within this time.
        lock.acquire(timeout=0.05, poll_interval=0.01)
    try:
        yield lock.is_locked and file.exists()
    finally:
        if lock.is_locked:
            lock.release()
            if not file.exists():
                _clear_traces(file)


def _clear_traces(file: Path) -> None:
    for trace in (file.with_suffix(".lock"), *file.parent.glob(f".{file.stem}*.saving")):
        with suppress(OSError):
            trace.unlink()


def _note(file: Path) -> Record:
    try:
        with ZipFile(file) as archive:
            note = from_json(archive.read(_NOTE), _KIND, VERSION, f"The recovery copy {file}")
            return {key: note[key] and typed(note[key], str) for key in ("title", "path", "stamp")}
    except DAMAGE:
        # The work beside a damaged note may be whole, and then it comes back untitled.
        return {"title": _UNREADABLE, "path": None, "stamp": None}


def _title(file: Path) -> str:
    try:
        return str(_note(file)["title"])
    except InputError:
        # Still listed: trying to recover it tells the editor why it cannot be read, and where it is.
        return _UNREADABLE
