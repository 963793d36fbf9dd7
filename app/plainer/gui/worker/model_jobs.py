"""Jobs that fetch the masked language model, or take it into use."""

from pathlib import Path
from time import monotonic
from typing import NamedTuple

from plainer.gui.worker.runner import Runner
from plainer.networks import download


class Availability(NamedTuple):
    is_installed: bool
    message: str
    download_bytes: int


def availability(runner: Runner) -> Availability:
    status = download.model_status()
    return Availability(status.installed, status.message, download.DOWNLOAD_BYTES)


def fetch(runner: Runner) -> None:
    """Posts the bytes done and the bytes in all."""
    last = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last
        if done == total or monotonic() - last > 0.1:
            last = monotonic()
            runner.post((done, total))

    download.download_model(report, runner.is_superseded)


def use_folder(runner: Runner, folder: Path) -> None:
    download.use_folder(folder)


def take_up(runner: Runner) -> None:
    runner.workbench.forget_suggester()
