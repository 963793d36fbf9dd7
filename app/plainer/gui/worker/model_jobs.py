"""Jobs that fetch the masked language model, or take it into use."""

from pathlib import Path
from time import monotonic
from typing import NamedTuple

from plainer import Engine
from plainer.gui.worker.runner import Runner


class Availability(NamedTuple):
    is_installed: bool
    message: str
    download_bytes: int


def availability(runner: Runner) -> Availability:
    status = Engine.model_status()
    return Availability(status.installed, status.message, status.download_bytes)


def install(runner: Runner, folder: Path | None) -> None:
    """Posts the bytes done and the bytes in all."""
    last = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last
        if done == total or monotonic() - last > 0.1:
            last = monotonic()
            runner.post((done, total))

    Engine.install_model(folder, report, runner.is_superseded)


def take_up(runner: Runner) -> None:
    runner.engine.reload_models()
