"""Jobs that fetch the masked language model, or take it into use."""

from pathlib import Path
from time import monotonic
from typing import NamedTuple

from plainer.gui.worker.desk import Desk
from plainer.networks import download


class Availability(NamedTuple):
    is_installed: bool
    message: str
    download_bytes: int


def availability(desk: Desk) -> Availability:
    status = download.model_status()
    return Availability(status.installed, status.message, download.DOWNLOAD_BYTES)


def fetch(desk: Desk) -> None:
    """Posts the bytes done and the bytes in all."""
    last = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last
        if done == total or monotonic() - last > 0.1:
            last = monotonic()
            desk.post((done, total))

    download.download_model(report, desk.is_superseded)


def use_folder(desk: Desk, folder: Path) -> None:
    download.use_folder(folder)


def take_up(desk: Desk) -> None:
    desk.workbench.forget_suggester()
