"""How soon the window can be used, and the longest that its thread keeps an editor waiting."""

import os
import pickle
import re
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plainer.gui.window import Window

STARTS = 5
SHAPES = {
    "1,000 words": (1000, "\n"),
    "20,000 words": (20_000, "\n"),
    "the same as one paragraph": (20_000, " "),
}
DECISIONS = 5000
DECIDED = 10
"""Words to replace, and then to undo."""
STAGES = ("opening", "analysing", "typing", "replacing", "undoing")
TYPED = " The harbour commission will scrutinise the proposal. Nobody anticipated that. " * 2
SECONDS_BETWEEN_KEYS = 0.1
SECONDS_BETWEEN_WORDS = 0.45
"""Long enough for an analysis to start, so that its answers arrive in the middle of typing."""


def run(corpora: Path) -> None:
    # Imported here because this file is also the process whose start is timed.
    from plainer_lab.corpora.onestop import read_articles

    lines = [line for article in read_articles(corpora, "train") for line in article.advanced.splitlines()]
    with TemporaryDirectory() as folder:
        path = Path(folder) / "article.txt"
        path.write_text("\n".join(_first_words(lines, 1000)), encoding="utf-8")
        _, *starts = (_in_a_process("start", path) for _ in range(STARTS + 1))
        window, marks = (median(column) for column in zip(*starts, strict=True))
        print(
            f"Warm start, median of {STARTS}: a usable window {window:.2f} s, the first marks {marks:.2f} s"
        )
        print("Longest stall, in ms (in brackets, the thread's own processor time):")
        for shape, (words, separator) in SHAPES.items():
            path.write_text(separator.join(_first_words(lines, words)), encoding="utf-8")
            _print_stalls(shape, path)
        path = path.with_suffix(".plainer")
        save_with_decisions("\n".join(_first_words(lines, 20_000)), path)
        _print_stalls(f"20,000 words with {DECISIONS:,} decisions", path)


def _print_stalls(shape: str, path: Path) -> None:
    figures = iter(_in_a_process("stall", path))
    stalls = ", ".join(f"{stage} {next(figures):.0f} ({next(figures):.0f})" for stage in STAGES)
    print(f"  {shape}: {stalls}; the largest undo step {next(figures) / 1000:.1f} KB")


def save_with_decisions(text: str, path: Path) -> None:
    """Every third word is kept or drafted, so that some marks are left to review."""
    from plainer.article.decisions import DRAFTER, Decision
    from plainer.article.source import plain_source
    from plainer.article.work import start_work
    from plainer.formats.work_file import save_work

    work = start_work(plain_source(text))
    words = list(re.finditer(r"[A-Za-z]+", work.text))[::3][:DECISIONS]
    decisions = tuple(
        Decision("keep", *word.span(), word[0], lemma=word[0].lower())
        if number % 2
        else Decision("drafted", *word.span(), word[0], word[0], lemma=word[0].lower(), author=DRAFTER)
        for number, word in enumerate(words)
    )
    save_work(replace(work, decisions=decisions), path)


def _first_words(lines: list[str], count: int) -> list[str]:
    taken = []
    for line in lines:
        if count > 0 and line.strip():
            taken.append(line)
            count -= len(line.split())
    return taken


def _in_a_process(measure: str, path: Path) -> list[float]:
    environment = os.environ | {"PLAINER_HOME": str(path.with_name("home"))}
    # A warm start finds its modules compiled, as the first run leaves them.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    environment.setdefault("PYTHONPYCACHEPREFIX", str(path.with_name("compiled")))
    environment.setdefault(
        "QT_QPA_PLATFORM", "" if "DISPLAY" in environment or sys.platform != "linux" else "offscreen"
    )
    command = [sys.executable, "-m", __name__, measure, str(path), repr(time.time())]
    printed = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [float(number) for number in printed.split()]


def _time_start(path: Path, launched: float) -> None:
    from plainer.gui.launch import running_desktop

    with running_desktop() as desktop:
        from plainer.gui.driving import wait_until

        window = desktop.new_window()
        window.files.open(path)
        wait_until(window.windowHandle().isExposed)
        window.repaint()
        print(time.time() - launched)
        wait_until(lambda: window.parts.review.shown.any())
        print(time.time() - launched)
        window.close_without_asking()


def _time_stalls(path: Path) -> None:
    from plainer.gui.launch import running_desktop

    with running_desktop() as desktop:
        from plainer.gui import driving

        window = desktop.new_window()
        parts = window.parts
        driving.wait_until(window.windowHandle().isExposed)
        window.repaint()

        def open_once() -> bool:
            if not (was_open := bool(parts.article.text)):
                window.files.open(path)
            return was_open

        print(*_longest_stall(open_once))
        print(*_longest_stall(lambda: parts.is_settled))
        middle = parts.article.text.index(". ", len(parts.article.text) // 2) + 1
        parts.editor.reveal(middle, middle)
        keys, due = list(TYPED), time.monotonic()

        def type_on() -> bool:
            nonlocal due
            if keys and time.monotonic() >= due:
                key = keys.pop(0)
                driving.type_keys(window, key)
                due = time.monotonic() + (SECONDS_BETWEEN_WORDS if key == " " else SECONDS_BETWEEN_KEYS)
            return not keys and parts.is_settled

        print(*_longest_stall(type_on))
        parts.commands["next"].trigger()
        for command in ("replace", "undo"):
            print(*_longest_stall(_pressing(window, command)))
        steps = *parts.article.history.done, *parts.article.history.undone
        print(max(len(pickle.dumps(step)) for step in steps))
        window.close_without_asking()


def _pressing(window: "Window", command: str) -> Callable[[], bool]:
    """Gives the command each time that the window has settled. A word with no substitute is passed over."""
    parts, left = window.parts, DECIDED

    def press() -> bool:
        nonlocal left
        if not parts.is_settled:
            return False
        if not left:
            return True
        is_ready = parts.commands[command].isEnabled()
        parts.commands[command if is_ready else "next"].trigger()
        left -= is_ready
        return False

    return press


def _longest_stall(is_finished: Callable[[], object]) -> tuple[float, float]:
    """The longest gap between ticks of a one-millisecond timer, by the clock and by the thread's own time."""
    from plainer.gui.driving import each_millisecond, wait_until

    last = time.perf_counter(), time.thread_time()
    longest = (0.0, 0.0)

    def tick() -> None:
        nonlocal last, longest
        now = time.perf_counter(), time.thread_time()
        longest = max(longest[0], now[0] - last[0]), max(longest[1], now[1] - last[1])
        last = now

    # Opening a file runs an event loop of its own, in which only a timer ticks.
    with each_millisecond(tick):
        wait_until(is_finished, seconds=600)
    tick()
    return longest[0] * 1000, longest[1] * 1000


if __name__ == "__main__":
    if sys.argv[1] == "start":
        _time_start(Path(sys.argv[2]), float(sys.argv[3]))
    else:
        _time_stalls(Path(sys.argv[2]))
