"""Reads and writes whole files, so that a crash never leaves half of one, and explains what goes wrong."""

import errno
import glob
import hashlib
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from plainer.errors import InputError, PlainerError

Stamp = str
"""A hash of a file's content when it was last read or written."""

_STALE_SECONDS = 3600
_RENAME_PAUSES = (0.02, 0.04, 0.08, 0.16, 0.3, 0.4, 0.5, 0.5)
"""In seconds: two in all."""


class SaveError(PlainerError):
    """Nothing was written, and any earlier file is as it was."""


class FileChangedError(SaveError):
    """Another program or window wrote to the file since it was last read."""


def stamp_of(data: bytes) -> Stamp:
    return hashlib.sha256(data).hexdigest()


def read_file(path: Path, most_bytes: int, advice: str) -> bytes:
    """The content of a file. `advice` is the way out if it is larger than `most_bytes`."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Choose a file inside it.")
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > most_bytes
            data = b"" if too_large else file.read(most_bytes + 1)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise InputError(f"{path} does not exist. Check its name and folder.") from error
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}). Close any program that is using it, "
            "or copy it to a folder of your own."
        ) from error
    if too_large or len(data) > most_bytes:
        raise InputError(f"{path.name} is larger than {most_bytes // 1_000_000} MB. {advice}")
    return data


def write_atomically(path: Path, data: bytes, expected: Stamp | None = None) -> Stamp:
    """Replace the file in one step. With `expected`, refuse if its content is no longer that."""
    with explaining_save_errors(path):
        # Write through a link to the file that it names, instead of replacing the link.
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise SaveError(f"{path} is a folder. Choose another name.")
        # A rename would go straight over a read-only file.
        if target.exists() and not os.access(target, os.W_OK):
            raise SaveError(f"{path.name} is read-only. Save under another name.")
        prefix = f".{target.name[:40]}."
        temporary = target.with_name(f"{prefix}{secrets.token_hex(4)}.saving")
        try:
            with temporary.open("xb") as file:
                with suppress(OSError):
                    shutil.copymode(target, temporary)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if expected is not None and target.exists() and stamp_of(target.read_bytes()) != expected:
                raise FileChangedError(
                    f"{path.name} was changed by another program or window since you opened it. "
                    "Save under another name to keep both versions."
                )
            _rename(temporary, target)
        finally:
            with suppress(OSError):
                temporary.unlink()
    _clear_stale(target.parent, prefix)
    return stamp_of(data)


@contextmanager
def explaining_save_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"{path.name} was not saved: {_cause(error, path)}") from error


def _cause(error: OSError, path: Path) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full. Free some space, or save to another disk."
    # Windows' protection against ransomware answers "no such file", though the folder is there.
    if error.errno == errno.ENOENT and path.parent.is_dir() and not path.is_symlink():
        return (
            f"something is stopping Plainer from writing in {path.parent}. On Windows that is usually "
            "Controlled Folder Access: allow Plainer under Ransomware protection in Windows Security, "
            "or choose another folder."
        )
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return f"the folder {path.parent} does not exist. Choose another folder."
    if isinstance(error, PermissionError) and error.filename2:
        return "another program, such as Word, has it open. Close it there, or choose another name."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return f"the folder {path.parent} is read-only. Choose another folder."
    return f"{error.strerror or error}. Choose another name or folder."


def _rename(temporary: Path, target: Path) -> None:
    # Windows refuses while a virus scanner, an indexer or another window is reading either file.
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def _clear_stale(folder: Path, prefix: str) -> None:
    """Delete what was left by saves of this file that were killed half-way."""
    with suppress(OSError):
        for leftover in folder.glob(f"{glob.escape(prefix)}{'[0-9a-f]' * 8}.saving"):
            if time.time() - leftover.stat().st_mtime > _STALE_SECONDS:
                leftover.unlink()
