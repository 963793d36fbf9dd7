import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from plainer.article.source import plain_source
from plainer.article.work import start_work
from plainer.errors import InputError
from plainer.formats.opening import open_work
from plainer.formats.recovery import Recovered, RecoveryCopy, abandoned_copies, forget

WORK = start_work(plain_source("The sea wall\nIt fell."))
KEEPS_SAVING = """
import itertools, sys
from pathlib import Path
from plainer.article.decisions import Decision
from plainer.formats.recovery import RecoveryCopy
from plainer.article.source import plain_source
from plainer.article.article import Article
from plainer.article.work import Work
from plainer.formats.work_file import save_work

copy, source = RecoveryCopy(), plain_source("The habitat. " * 10_000)
for turn in itertools.count():
    decisions = (Decision("keep", 4, 11, "habitat"),)
    work = Work(source, Article(f"{source.text}{turn}"), decisions, target_length=turn)
    copy.write(work)
    save_work(work, Path(sys.argv[1]))
    print(turn, flush=True)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINER_HOME", str(tmp_path))
    return tmp_path / "recovery"


@pytest.fixture
def abandoned(folder):
    folder.mkdir()
    shutil.copy(Path(__file__).parent / "files" / "recovery-version-1.plainer", folder / "old.plainer")
    return abandoned_copies()[0]


def test_open_windows_do_not_see_or_harm_each_others_copies(folder):
    first, second = RecoveryCopy(), RecoveryCopy()
    first.write(WORK)
    second.write(WORK)
    assert abandoned_copies() == []
    first.close()
    assert open_work(second.file)[0] == WORK
    second.close()
    second.write(WORK)
    assert list(folder.iterdir()) == []


def test_a_version_1_copy_goes_to_just_one_window_and_stays_safe_there(abandoned):
    first, second = RecoveryCopy(), RecoveryCopy()
    assert abandoned.title == "The sea wall"
    assert first.adopt(abandoned) == Recovered(WORK, Path("/articles/wall.plainer"), "0" * 64)
    assert second.adopt(abandoned) is None
    assert abandoned_copies() == []
    assert open_work(first.file)[0] == WORK


def test_an_unwanted_copy_leaves_nothing_behind(abandoned, folder):
    forget(abandoned)
    assert list(folder.iterdir()) == []


def test_a_damaged_copy_is_listed_explained_and_kept(abandoned):
    abandoned.file.write_bytes(b"PK")
    with pytest.raises(InputError, match=r"old\.plainer is damaged"):
        RecoveryCopy().adopt(abandoned_copies()[0])
    assert abandoned.file.exists()


def test_whole_work_beside_a_damaged_note_comes_back_untitled(abandoned):
    abandoned.file.write_bytes(abandoned.file.read_bytes().replace(b"/articles/", b"/artic1es/"))
    recovered = RecoveryCopy().adopt(abandoned_copies()[0])
    assert (recovered.work.text, recovered.path) == ("The sea wall\nIt fell.", None)


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.quality)])
def test_a_process_killed_while_saving_loses_nothing_that_it_had_saved(tmp_path, folder, kills):
    chance, saved = random.Random(1), tmp_path / "work.plainer"
    for _ in range(kills):
        with subprocess.Popen([sys.executable, "-c", KEEPS_SAVING, saved], stdout=subprocess.PIPE) as process:
            turns = [process.stdout.readline()]
            seen_while_alive = abandoned_copies()
            time.sleep(chance.random() / 50)
            process.kill()
            turns += process.stdout.read().split()
        assert seen_while_alive == []
        window = RecoveryCopy()
        # Windows drops a dead process's locks a moment later.
        (found,) = next(filter(None, (abandoned_copies() for _ in range(100))))
        for work in (window.adopt(found).work, open_work(saved)[0]):
            assert work.target_length >= int(turns[-1])
            assert work.text == f"{work.original}{work.target_length}"
            assert [decision.original for decision in work.decisions] == ["habitat"]
        window.close()
        assert list(folder.iterdir()) == []
