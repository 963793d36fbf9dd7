"""`plainer model`: fetches the masked language model, or says whether it is there."""

from pathlib import Path

from plainer import Engine
from plainer.terminal.messages import tell

_STEPS = 20


def status() -> int:
    print(Engine.model_status().message)
    return 0


def download(folder: Path | None) -> int:
    told = -1

    def progress(done: int, total: int) -> None:
        nonlocal told
        if (step := _STEPS * done // total) > told:
            told = step
            tell(
                f"{done / 1e6:.0f} of {total / 1e6:.0f} MB{'; preparing the model' if done == total else ''}"
            )

    print(Engine.install_model(folder, progress).message)
    return 0
