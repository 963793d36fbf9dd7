"""Takes the installer through an editor's whole use of it, on Windows or under Wine.

It changes this user's registry and Start menu, so it refuses to run where Plainer is installed.
"""

import argparse
import ctypes
import os
import subprocess
import sys
import time
import winreg
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication

from plainer import __version__, paths
from plainer.article.work import start_work
from plainer.formats.opening import open_document
from plainer.formats.work_file import save_work
from plainer.gui.application import start_application
from trial import PATIENCE_SECONDS, bare_environment, require, run, try_out, try_pack, try_sentence_process

assert sys.platform == "win32"

LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Plainer"
SHORTCUT = Path(os.environ["APPDATA"], r"Microsoft\Windows\Start Menu\Programs\Plainer.lnk")
EXIT_STILL_RUNNING = 5
WM_CLOSE = 0x10


def check(installer: Path, older: Path, screenshot: Path, pack: Path | None) -> None:
    require(not _value(LISTING, "InstallLocation"), "Uninstall Plainer first.")
    path_before = _value("Environment", "Path")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "Zoë’s programs", "Plainer é")
        # The command is one string because NSIS takes the folder unquoted.
        subprocess.run(f'"{older}" /S /D={folder}', check=True)
        require((folder / "uninstall.exe").exists(), "The older version was not installed.")
        work = folder / "Café.plainer"
        save_work(start_work(open_document(paths.resource("sample.txt"))), work)
        with TemporaryDirectory(dir=_made(paths.home())) as own:
            _upgrade(installer, folder)
            try_out(folder / "plainer.exe")
            if pack:
                try_pack(folder / "plainer.exe", pack.resolve())
            _open_as_explorer_does(work, installer, screenshot)
            _uninstall(folder, path_before)
            # The uninstaller knows only its own files, so this also finds any that the upgrade left.
            require(list(folder.iterdir()) == [work], f"These were left: {list(folder.rglob('*'))}.")
            require(Path(own).exists(), "The uninstaller touched the user's folder.")
    print("The installer passed.")


def _upgrade(installer: Path, folder: Path) -> None:
    earlier = _value(LISTING, "DisplayVersion")
    subprocess.run([installer, "/S"], check=True)
    require(_value(LISTING, "InstallLocation") == str(folder), "The upgrade went to another folder.")
    require(_value(LISTING, "DisplayVersion") == __version__, "Windows lists another version.")
    said = run(folder / "plainer.exe", "--version", home=folder.parent)
    require(__version__ in said.split(), f"After the upgrade, the program is {said}")
    require(SHORTCUT.exists(), "There is no Start menu entry.")
    require(_value("Environment", "Path").split(";").count(str(folder)) == 1, "The Path lacks the command.")
    print(f"Passed: installing {earlier} silently, and upgrading it in place")


def _open_as_explorer_does(work: Path, installer: Path, screenshot: Path) -> None:
    kind = _value(r"Software\Classes\.plainer", "")
    command = _value(rf"Software\Classes\{kind}\shell\open\command", "")
    with TemporaryDirectory() as scratch:
        home, started = Path(scratch), time.monotonic()
        run(work.with_name("plainer-window.exe"), "self-test", home=home)
        enough_for_marks = time.monotonic() - started
        # The window starts this from its own program, which has no console.
        try_sentence_process(work.with_name("plainer-window.exe"), home)
        window = subprocess.Popen(command.replace("%1", str(work)), env=bare_environment(home))
        try:
            _wait_for(lambda: _window_of(work), f"No window opened for {work.name}.")
            time.sleep(enough_for_marks)
            start_application()
            require(QGuiApplication.primaryScreen().grabWindow(0).save(str(screenshot)), "No screenshot.")
            refusal = subprocess.run([installer, "/S"]).returncode
            require(refusal == EXIT_STILL_RUNNING, f"With Plainer open, the installer exited with {refusal}.")
            ctypes.windll.user32.PostMessageW(_window_of(work), WM_CLOSE, 0, 0)
            require(window.wait(PATIENCE_SECONDS) == 0, "The window did not close cleanly.")
        finally:
            window.kill()
    print(f"Passed: opening a .plainer file (see {screenshot}), and leaving an open Plainer alone")


def _uninstall(folder: Path, path_before: str) -> None:
    # The uninstaller starts a copy of itself and returns. The listing is the last thing to go.
    subprocess.run(_value(LISTING, "QuietUninstallString"), check=True)
    _wait_for(lambda: not _value(LISTING, "InstallLocation"), "The uninstaller did not finish.")
    require(not SHORTCUT.exists(), "The Start menu entry is still there.")
    for ending in (".plainer", ".plainerpack"):
        require(not _value(rf"Software\Classes\{ending}", ""), f"The association of {ending} is still there.")
    require(_value("Environment", "Path") == path_before, "The Path is not as it was.")
    print("Passed: uninstalling")


def _made(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _window_of(work: Path) -> int:
    return int(ctypes.windll.user32.FindWindowW(None, f"{work.stem} – Plainer"))


def _wait_for(condition: Callable[[], object], failure: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        require(time.monotonic() < deadline, failure)
        time.sleep(0.5)


def _value(key: str, name: str) -> str:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installer", type=Path)
    parser.add_argument("older", type=Path, help="an earlier release's installer, or that of windows/older")
    parser.add_argument("screenshot", type=Path)
    parser.add_argument("--pack", type=Path, help="the sentence model's pack, to install and rewrite with")
    check(**vars(parser.parse_args()))
