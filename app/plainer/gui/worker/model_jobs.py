"""Jobs that install an optional model, or take it into use."""

from pathlib import Path
from time import monotonic
from typing import NamedTuple

from plainer import Engine
from plainer.gui.worker.runner import Runner


class Availability(NamedTuple):
    is_installed: bool
    message: str
    download_bytes: int
    disk_bytes: int
    obstacle: str
    """Why it is not in use, other than that it is missing."""


def availability(runner: Runner, name: str) -> Availability:
    status = Engine.model_status(name)
    problem = runner.engine.sentence_model_use()[1] if name == "sentences" else ""
    obstacle = "" if problem == status.message else problem
    return Availability(status.installed, status.message, status.download_bytes, status.disk_bytes, obstacle)


def uses_sentence_model(runner: Runner) -> bool:
    return runner.engine.sentence_model_use()[0]


def install(runner: Runner, name: str, source: Path | None) -> None:
    """Posts the bytes done and the bytes in all."""
    last = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last
        if done == total or monotonic() - last > 0.1:
            last = monotonic()
            runner.post((done, total))

    Engine.install_model(source, report, runner.is_superseded, name)


def give_up(runner: Runner) -> None:
    """Takes the place of `install`, and so is answered once that has cleared up."""


def take_up(runner: Runner) -> None:
    runner.engine.reload_models()
