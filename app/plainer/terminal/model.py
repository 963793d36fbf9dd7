"""`plainer model`: installs an optional model, or says which are there."""

from pathlib import Path

from plainer import Engine
from plainer.terminal.messages import tell

_STEPS = 20


def status() -> int:
    print(Engine.model_status().message)
    sentences = Engine.model_status("sentences")
    print(sentences.message)
    if sentences.installed and (problem := Engine.load().sentence_model_use()[1]):
        print(problem)
    return 0


def download(name: str, source: Path | None) -> int:
    told = -1

    def progress(done: int, total: int) -> None:
        nonlocal told
        if (step := _STEPS * done // total) <= told:
            return
        told = step
        if source:
            tell(f"{100 * done // total}%")
        else:
            tell(
                f"{done / 1e6:.0f} of {total / 1e6:.0f} MB{'; preparing the model' if done == total else ''}"
            )

    print(Engine.install_model(source, progress, name=name).message)
    return 0
