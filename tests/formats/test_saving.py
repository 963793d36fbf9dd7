import errno
import os
import stat
import time
from pathlib import Path

import pytest

from plainer.formats.saving import FileChangedError, SaveError, write_atomically


def failing(*details):
    def fail(*_, **__):
        raise OSError(*details)

    return fail


@pytest.fixture
def path(tmp_path):
    (tmp_path / "work.txt").write_bytes(b"old")
    return tmp_path / "work.txt"


@pytest.mark.parametrize(
    ("owner", "name", "fault", "cause"),
    [
        (os, "fsync", failing(errno.ENOSPC, "No space"), "the disk is full"),
        (Path, "open", failing(errno.EACCES, "Denied"), "is read-only. Choose another folder"),
        (Path, "open", failing(errno.EROFS, "Read-only"), "is read-only. Choose another folder"),
        (Path, "open", failing(errno.ENOENT, "No such file"), "usually Controlled Folder Access"),
        (Path, "replace", failing(errno.ENOENT, "No such file"), "usually Controlled Folder Access"),
        (Path, "replace", failing(errno.EACCES, "Denied", "from", None, "to"), "such as Word, has it open"),
        (os, "access", lambda *_: False, "is read-only. Save under another name"),
    ],
)
def test_a_failed_save_says_why_and_leaves_the_old_file_alone(path, monkeypatch, owner, name, fault, cause):
    with monkeypatch.context() as patch, pytest.raises(SaveError, match=cause):
        patch.setattr(time, "sleep", lambda _: None)
        patch.setattr(owner, name, fault)
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


def test_a_rename_waits_for_a_scanner_that_holds_the_file_for_nearly_two_seconds(path, monkeypatch):
    waited, rename = [], Path.replace
    held = failing(errno.EACCES, "Denied", "from", None, "to")
    monkeypatch.setattr(time, "sleep", waited.append)
    monkeypatch.setattr(Path, "replace", lambda *both: (held if sum(waited) < 1.9 else rename)(*both))
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert sum(waited) < 2.5


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(SaveError, match="gone does not exist"):
        write_atomically(tmp_path / "gone" / "work.txt", b"new")


def test_another_programs_change_is_not_saved_over_until_the_editor_insists(path):
    stamp = write_atomically(path, b"ours")
    path.write_bytes(b"them")
    with pytest.raises(FileChangedError, match="changed by another program"):
        write_atomically(path, b"ours again", stamp)
    assert path.read_bytes() == b"them"
    write_atomically(path, b"ours again")
    assert path.read_bytes() == b"ours again"


def test_a_file_that_was_only_touched_or_was_deleted_is_saved(path):
    stamp = write_atomically(path, b"ours")
    os.utime(path, (0, 0))
    stamp = write_atomically(path, b"second", stamp)
    path.unlink()
    write_atomically(path, b"third", stamp)
    assert path.read_bytes() == b"third"


@pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions, and links need an administrator")
def test_saving_keeps_links_and_permissions(path):
    path.chmod(0o600)
    link = path.with_name("link.txt")
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (True, b"new", 0o600)


def test_what_a_killed_save_left_behind_is_cleared_later(path):
    old, recent = path.with_name(".work.txt.0123abcd.saving"), path.with_name(".work.txt.4567abcd.saving")
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    write_atomically(path, b"new")
    assert set(path.parent.iterdir()) == {path, recent}
