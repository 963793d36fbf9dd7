"""The optional models by name, and the ways to install one."""

from collections.abc import Callable
from pathlib import Path

from plainer.errors import InputError
from plainer.networks.download import masked_files
from plainer.networks.pack import install_pack
from plainer.networks.sentence_files import sentence_files
from plainer.networks.store import ModelStatus, OptionalModel, Progress


def model_named(name: str) -> OptionalModel:
    models = {model.name: model for model in (masked_files(), sentence_files())}
    if name not in models:
        raise InputError(f"There is no model called {name!r}. Choose {' or '.join(models)}.")
    return models[name]


def install(name: str, path: Path | None, progress: Progress, cancelled: Callable[[], bool]) -> ModelStatus:
    """From a folder or a pack, or else from the hub."""
    model = model_named(name)
    if path is None:
        return model.download(progress, cancelled)
    if name == "sentences" and not path.is_dir():
        return install_pack(model, path, progress, cancelled)
    return model.use_folder(path, cancelled)
