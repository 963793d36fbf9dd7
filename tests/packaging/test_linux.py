import os
import shutil
import subprocess
import sys

import pytest

from plainer import paths

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")


@pytest.fixture
def unpacked(tmp_path):
    folder = shutil.copytree(paths.bundle() / "packaging" / "linux", tmp_path / "Zoë’s $5 100% Plainer")
    shutil.copy(paths.resource("icon.svg"), folder / "plainer.svg")
    (folder / "plainer").touch()
    return folder


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def add_to_menu(unpacked, home, *arguments):
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run([unpacked / "add-to-menu.sh", *arguments], env=environment, check=True)


def test_the_menu_entry_and_the_command_lead_to_the_unpacked_folder(unpacked, home, tmp_path):
    add_to_menu(unpacked, home)
    entry = (home / ".local/share/applications/plainer.desktop").read_text(encoding="utf-8")
    assert rf'Exec="{tmp_path}/Zoë’s \\$5 100%% Plainer/plainer" %f' in entry.splitlines()
    assert entry.count("Exec=") == 1
    assert (home / ".local/bin/plainer").resolve() == unpacked / "plainer"


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_menu_entry_is_valid(unpacked, home):
    add_to_menu(unpacked, home)
    entry = home / ".local/share/applications/plainer.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""


def test_removing_keeps_the_editors_work(unpacked, home):
    work = home / ".local/share/Plainer/house.json"
    work.parent.mkdir(parents=True)
    work.write_text("ours")
    add_to_menu(unpacked, home)
    add_to_menu(unpacked, home, "--remove")
    assert not list(home.rglob("plainer*"))
    assert work.read_text() == "ours"


def test_another_plainer_command_is_left_alone(unpacked, home):
    other = home / ".local/bin/plainer"
    other.parent.mkdir(parents=True)
    other.write_text("installed by pip")
    add_to_menu(unpacked, home)
    add_to_menu(unpacked, home, "--remove")
    assert other.read_text() == "installed by pip"
