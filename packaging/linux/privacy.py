"""Uses Plainer as a new user does, and fails if it tries a connection or writes outside its own folder.

Each program runs in an empty network namespace, under strace, with an empty home folder and none of CI's
variables, at the sight of which onnxruntime keeps quiet. Needs an X display, strace, unshare and xdotool.

Usage: xvfb-run python packaging/linux/privacy.py PROGRAM [--python PYTHON] [--model FOLDER]
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

MINUTE = 60
PATIENCE_SECONDS = 600

_ROOT = Path(__file__).resolve().parents[2]
_PAGES = {
    "page.html": "<title>Prices</title><article><p>Prices <b>soared</b> in a precarious year.</p></article>",
    "notes.md": "# Prices\n\nThe committee *endeavoured* to ameliorate the situation.\n",
}
_LEAFLETS = ("leaflet.odt", "leaflet.pdf", "leaflet.rtf")
_SCRIPT = "import plainer; assert plainer.Engine.load().suggest('An arduous task.', 3, 10)"
_LAB = "from plainer_lab.cli import main; import plainer_lab.graphs, plainer_lab.evaluate.masked_models"

_SENDING = ("connect", "bind", "sendto", "sendmsg", "sendmmsg")
_WRITING = ("open", "openat", "creat", "mkdir", "mkdirat", "rename", "renameat", "renameat2", "truncate")
_LINKING = ("link", "linkat", "symlink", "symlinkat")
_ADDRESS = re.compile(r"sa_family=AF_INET|/systemd/resolve")
_PATH = re.compile(r'(?:<([^<>]*)>, )?"([^"]*)"')


class Watch:
    """One new user. `documents` and the temporary folder may be written, but the latter must end up empty."""

    def __init__(self, folder: Path) -> None:
        self.home, self.documents, self._temporary, self._traces = folders = [
            folder / name for name in ("home", "documents", "temporary", "traces")
        ]
        for each in folders:
            each.mkdir()
        self.own = self.home / ".local/share/Plainer"

    @contextmanager
    def running(self, *command: str | Path) -> Iterator[subprocess.Popen[bytes]]:
        """The program must end by itself, and succeed."""
        calls = ",".join(f"?{call}" for call in (*_SENDING, *_WRITING, *_LINKING))
        offline = [_tool("unshare"), "--net", *(["--map-root-user"] if os.geteuid() else [])]
        traced = [_tool("strace"), "-ff", "--seccomp-bpf", "-qq", "-y", f"--trace={calls}"]
        variables = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        variables |= {"HOME": str(self.home), "TMPDIR": str(self._temporary), "LANG": "C.UTF-8"}
        process = subprocess.Popen(
            [*offline, *traced, "-o", self._traces / "calls", *command],
            cwd=self.documents,
            env=variables | {"PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            yield process
            if status := process.wait(PATIENCE_SECONDS):
                raise SystemExit(f"FAILED: {command} exited with {status}.")
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    def run(self, *command: str | Path) -> None:
        with self.running(*command):
            pass

    def faults(self) -> list[str]:
        found = {f"left behind {path}" for path in self._temporary.iterdir()}
        for trace in self._traces.iterdir():
            for line in trace.read_text(encoding="utf-8", errors="replace").splitlines():
                call = line.partition("(")[0]
                if call in _SENDING and _ADDRESS.search(line):
                    found.add(f"tried {re.sub(r'[(][^,]*, ', '(', line, count=1)}")
                elif (path := self._written(call, line)) and not self._may_write(path):
                    found.add(f"wrote {path}")
        return sorted(found)

    def _written(self, call: str, line: str) -> Path | None:
        only_reads = call.startswith("open") and not re.search("O_WRONLY|O_RDWR|O_CREAT", line)
        if call not in (*_WRITING, *_LINKING) or only_reads or " = -1 " in line:
            return None
        folder, name = _PATH.findall(line)[-1]
        return Path(os.path.normpath(self.documents / folder / name))

    def _may_write(self, path: Path) -> bool:
        allowed = (self.own, self.documents, self._temporary, Path("/dev"), Path("/proc"))
        return path in self.own.parents or any(map(path.is_relative_to, allowed))


def use_commands(watch: Watch, program: Path) -> None:
    shutil.copy(_ROOT / "resources/sample.txt", watch.documents)
    for name in _LEAFLETS:
        shutil.copy(_ROOT / "tests/formats/files" / name, watch.documents)
    for name, text in _PAGES.items():
        (watch.documents / name).write_text(text, encoding="utf-8")
    watch.run(program, "model", "status")
    watch.run(program, "draft", "notes.md", "-o", "notes.docx")
    watch.run(program, "draft", "sample.txt", "-o", "sample.plainer")
    watch.run(program, "check", "notes.docx", *_PAGES, *_LEAFLETS)
    watch.run(program, "check", "notes.md", "--method", "published")
    watch.run(program, "self-test")


def use_window(watch: Watch, program: Path) -> None:
    """Review, type and save for a minute, and open the dialogs, by the keyboard."""
    work = watch.documents / "sample.plainer"
    wanted, deadline = _decisions(work) + 3, time.monotonic() + PATIENCE_SECONDS
    with watch.running(program, work.name) as process:
        window = _xdotool("search", "--sync", "--onlyvisible", "--name", "Plainer").split()[-1]

        def press(*keys: str) -> None:
            _xdotool("windowfocus", "--sync", window, "sleep", "0.5", "key", "--delay", "500", *keys)

        end = time.monotonic() + MINUTE
        while time.monotonic() < end or _decisions(work) < wanted:
            if time.monotonic() > deadline:
                raise SystemExit("FAILED: the window saved too few decisions.")
            press("F8", "F8", "ctrl+Return", "F8", "ctrl+k", "Escape", "space", "a", "space", "ctrl+s")
        for keys in ("ctrl+o", "ctrl+shift+t", "F1", "ctrl+shift+h"):
            press(keys)
            dialog = _wait_for_dialog(window)
            # The first Escape may only leave a cell.
            _xdotool("windowfocus", "--sync", dialog, "sleep", "1", "key", "Escape", "Escape", "sleep", "1")
        press("ctrl+s")
        press("ctrl+q")
        process.wait(MINUTE)


def _wait_for_dialog(window: str) -> str:
    for _ in range(MINUTE):
        shown = _xdotool("sleep", "1", "search", "--onlyvisible", "--class", "plainer").split()
        if others := set(shown) - {window}:
            return max(others, key=int)
    raise SystemExit("FAILED: a dialog did not open.")


def _decisions(work: Path) -> int:
    with ZipFile(work) as archive:
        return len(json.loads(archive.read("work.json"))["decisions"])


def _xdotool(*arguments: str) -> str:
    return subprocess.check_output([_tool("xdotool"), *arguments], text=True, timeout=2 * MINUTE)


def _tool(name: str) -> str:
    if not (found := shutil.which(name)):
        raise SystemExit(f"This check needs {name}. Install it and try again.")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--python", type=Path, help="also import plainer and the lab with this")
    parser.add_argument("--model", type=Path, help="install the language model from this folder first")
    options = parser.parse_args()
    program = options.program.absolute()
    with TemporaryDirectory() as folder:
        watch = Watch(Path(folder).resolve())
        if options.model:
            watch.run(program, "model", "download", "--folder", options.model.absolute())
        if options.python:
            for script in (_SCRIPT, _LAB):
                watch.run(options.python.absolute(), "-c", script)
        use_commands(watch, program)
        use_window(watch, program)
        if faults := watch.faults():
            raise SystemExit("\n".join(["FAILED: Plainer", *faults]))
    print("Passed: no connection was tried, and nothing was written outside Plainer's folder.")


if __name__ == "__main__":
    main()
