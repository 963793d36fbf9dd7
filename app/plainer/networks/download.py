"""Finds, fetches and prepares the masked language model. Nothing else in Plainer uses the network."""

import errno
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from plainer import paths
from plainer.errors import InputError, ModelError, PlainerError
from plainer.networks.transfer import Pinned, TransferError, fetch, sha256_of

REPOSITORY = "FacebookAI/roberta-base"
REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
TOKENIZER = Pinned(
    "tokenizer.json", 1_355_863, "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e"
)
WEIGHTS = Pinned(
    "model.safetensors", 498_818_054, "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81"
)
DOWNLOAD_BYTES = TOKENIZER.size + WEIGHTS.size
BUILT_BYTES = 130_000_000
GRAPH = "model.onnx"
RECEIPT = "receipt.json"
FORMAT = 1
STILL_WORKS = "Plainer still works with its bundled models."

Progress = Callable[[int, int], None]
"""Takes the bytes that have arrived, and the total."""


class DownloadCancelled(PlainerError):  # noqa: N818
    """The editor stopped the download."""


@dataclass(frozen=True, slots=True)
class ModelStatus:
    installed: bool
    folder: Path
    message: str

    @property
    def download_bytes(self) -> int:
        return DOWNLOAD_BYTES


def model_status() -> ModelStatus:
    """Quick, and offline. The editor's own copy comes before an installer's."""
    own = _own_folder()
    for folder in (own, paths.model("masked")):
        if _is_complete(folder):
            return ModelStatus(True, folder, f"The language model is installed in {folder}.")
    if (own / RECEIPT).exists():
        return ModelStatus(False, own, damage_message(own))
    if any(own.glob("*.part")):
        return ModelStatus(False, own, f"The download is unfinished. Start it again to go on. {STILL_WORKS}")
    size = f"{DOWNLOAD_BYTES / 1e6:.0f} MB"
    return ModelStatus(False, own, f"The language model is not installed. The download is {size}.")


def damage_message(folder: Path) -> str:
    return f"The language model in {folder} is damaged. Download it again. {STILL_WORKS}"


def is_intact(folder: Path) -> bool:
    """Whether every byte of a prepared model is as it was written."""
    return _is_complete(folder) and all(
        sha256_of(folder / pin.name) == pin.sha256 for pin in _receipt(folder)
    )


def download_model(progress: Progress, cancelled: Callable[[], bool]) -> ModelStatus:
    """Install the model unless it is there already. After a failure, a second call goes on from there."""
    status = model_status()
    if not (status.installed and is_intact(status.folder)):
        build_into(_own_folder(), progress, cancelled)
    return model_status()


def build_into(folder: Path, progress: Progress, cancelled: Callable[[], bool] = lambda: False) -> None:
    """Download and prepare the model in `folder`. An installer ships that folder as `models/masked`."""

    def go_on() -> None:
        if cancelled():
            raise DownloadCancelled(f"The download was cancelled. {STILL_WORKS}")

    def report(earlier: int) -> Callable[[int], None]:
        def step(done: int) -> None:
            go_on()
            progress(earlier + done, TOKENIZER.size + WEIGHTS.size)

        return step

    with _writing(folder):
        tokenizer, weights = folder / f"{TOKENIZER.name}.part", folder / f"{WEIGHTS.name}.part"
        arrived = sum(path.stat().st_size for path in (tokenizer, weights) if path.exists())
        if shutil.disk_usage(folder).free < TOKENIZER.size + WEIGHTS.size + BUILT_BYTES - arrived:
            raise OSError(errno.ENOSPC, "No space")
        fetch(REPOSITORY, REVISION, TOKENIZER, tokenizer, report(0))
        fetch(REPOSITORY, REVISION, WEIGHTS, weights, report(TOKENIZER.size))
        _prepare(weights, tokenizer, folder, go_on)
        tokenizer.unlink()
        weights.unlink()


def use_folder(path: Path) -> ModelStatus:
    """Install from a folder that holds the hub's files, or a model that Plainer prepared elsewhere."""
    own = _own_folder()
    try:
        prepared = is_intact(path)
        published = not prepared and all(pin.matches(path / pin.name) for pin in (TOKENIZER, WEIGHTS))
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). Choose another folder.") from error
    if not (prepared or published):
        raise InputError(
            f"{path} does not hold an undamaged copy of the language model. "
            f"Choose a folder with {WEIGHTS.name} and {TOKENIZER.name} from {REPOSITORY}."
        )
    with _writing(own):
        if published:
            _prepare(path / WEIGHTS.name, path / TOKENIZER.name, own, lambda: None)
        elif not path.samefile(own):
            (own / RECEIPT).unlink(missing_ok=True)
            for name in (GRAPH, TOKENIZER.name, RECEIPT):
                shutil.copyfile(path / name, own / name)
    return model_status()


def _own_folder() -> Path:
    return paths.home() / "masked"


def _prepare(weights: Path, tokenizer: Path, folder: Path, between_layers: Callable[[], None]) -> None:
    # onnx is slow to import, and the window asks for the status as it starts.
    from plainer.networks.masked_graph import write_graph

    # The receipt goes last, so that nothing half written is ever taken for a model.
    (folder / RECEIPT).unlink(missing_ok=True)
    write_graph(weights, folder / GRAPH, between_layers)
    shutil.copyfile(tokenizer, folder / TOKENIZER.name)
    files = [Pinned.of(folder / name) for name in (GRAPH, TOKENIZER.name)]
    receipt = {"version": FORMAT, "revision": REVISION, "files": files}
    (folder / RECEIPT).write_text(json.dumps(receipt), encoding="utf-8")


def _receipt(folder: Path) -> list[Pinned]:
    receipt = json.loads((folder / RECEIPT).read_text(encoding="utf-8"))
    if (receipt["version"], receipt["revision"]) != (FORMAT, REVISION):
        return []
    return [Pinned(*entry) for entry in receipt["files"]]


def _is_complete(folder: Path) -> bool:
    try:
        listed = {pin.name: pin.size for pin in _receipt(folder)}
        return listed == {name: (folder / name).stat().st_size for name in (GRAPH, TOKENIZER.name)}
    except (OSError, ValueError, KeyError, TypeError):
        return False


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock", timeout=0):
            yield
    except Timeout as error:
        raise ModelError(
            "Another Plainer is installing the language model. Wait for it to finish."
        ) from error
    except TransferError as error:
        raise ModelError(f"{error} {STILL_WORKS}") from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            needed = f"{(DOWNLOAD_BYTES + BUILT_BYTES) / 1e6:.0f} MB"
            cause = f"The disk is too full: {folder} needs {needed}. Free some space and try again."
        else:
            cause = f"{folder} cannot be written ({error.strerror}). Check its permissions and try again."
        raise ModelError(f"{cause} {STILL_WORKS}") from error
