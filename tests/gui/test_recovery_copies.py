import os
import shutil
from pathlib import Path

from plainer.formats.recovery import abandoned_copies
from plainer.gui import driving

GOOD = Path(__file__).parents[1] / "formats" / "files" / "recovery-version-1.plainer"


def test_damaged_copies_can_be_deleted_and_an_older_good_one_opens(hands, home):
    folder = home / "recovery"
    folder.mkdir(parents=True)
    os.utime(shutil.copy(GOOD, folder / "good.plainer"), (1e9, 1e9))
    (folder / "empty.plainer").write_bytes(b"")
    (folder / "altered.plainer").write_bytes(GOOD.read_bytes().replace(b"It fell", b"It fall"))
    hands.window.recovery.look_for_lost_work()
    assert hands.text == "The sea wall\nIt fell."
    assert hands.messages.count("is damaged") == 2
    hands.answer("damaged empty", "Delete it")
    hands.answer("damaged altered", "Delete it")
    assert abandoned_copies() == []
    assert "damaged" not in hands.messages


def test_the_warning_goes_when_copies_resume_and_returns_when_they_stop_again(hands, home):
    folder = home / "recovery"
    home.mkdir(exist_ok=True)
    folder.write_text("A file is in the folder's way.")
    hands.type("Mine.")
    driving.wait_until(lambda: "No recovery copy" in hands.messages)
    folder.unlink()
    driving.wait_until(lambda: "No recovery copy" not in hands.messages)
    (copy,) = folder.glob("*.plainer")
    copy.unlink()
    copy.mkdir()
    hands.type(" More.")
    driving.wait_until(lambda: "No recovery copy" in hands.messages)
