"""The masked language model's files: where they come from, and whether they are here."""

from collections.abc import Callable, Mapping
from pathlib import Path

from plainer.networks.store import RECEIPT as RECEIPT
from plainer.networks.store import DownloadCancelled as DownloadCancelled
from plainer.networks.store import ModelStatus, OptionalModel, Progress, Source
from plainer.networks.transfer import Pinned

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
FORMAT = 1


def masked_files() -> OptionalModel:
    return OptionalModel(
        name="masked",
        title="language model",
        version=FORMAT,
        revision=REVISION,
        sources={pin.name: Source(REPOSITORY, REVISION, pin) for pin in (TOKENIZER, WEIGHTS)},
        files=(GRAPH, TOKENIZER.name),
        disk_bytes=BUILT_BYTES,
        build=_build,
    )


def model_status() -> ModelStatus:
    return masked_files().status()


def damage_message(folder: Path) -> str:
    return masked_files().damage_message(folder)


def is_intact(folder: Path) -> bool:
    return masked_files().is_intact(folder)


def download_model(progress: Progress, cancelled: Callable[[], bool]) -> ModelStatus:
    return masked_files().download(progress, cancelled)


def build_into(folder: Path, progress: Progress, cancelled: Callable[[], bool] = lambda: False) -> None:
    """Download and prepare the model in `folder`. An installer ships that folder as `models/masked`."""
    masked_files().download_into(folder, progress, cancelled)


def use_folder(path: Path) -> ModelStatus:
    return masked_files().use_folder(path, lambda: False)


def _build(sources: Mapping[str, Path], folder: Path, go_on: Callable[[], None]) -> None:
    # onnx is slow to import, and the window asks for the status as it starts.
    from plainer.networks.masked_graph import write_graph

    write_graph(sources[WEIGHTS.name], folder / GRAPH, go_on)
