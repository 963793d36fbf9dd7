"""Finds, fetches and prepares the optional models. Nothing else in Plainer uses the network."""

import errno
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from plainer import paths
from plainer.errors import InputError, ModelError, PlainerError
from plainer.networks.transfer import Pinned, TransferError, fetch, sha256_of

RECEIPT = "receipt.json"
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
    download_bytes: int = 0
    disk_bytes: int = 0
    """What it takes up once installed."""


class Source(NamedTuple):
    repository: str
    revision: str
    pin: Pinned


def size_in_words(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def stop_if(cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise DownloadCancelled(f"The download was cancelled. {STILL_WORKS}")


@dataclass(frozen=True, slots=True)
class OptionalModel:
    name: str
    title: str
    version: int
    """Of the prepared files' format."""
    revision: str
    sources: Mapping[str, Source]
    """By a name of our own. A source that is among `files` is kept as it is."""
    files: tuple[str, ...]
    disk_bytes: int
    build: Callable[[Mapping[str, Path], Path, Callable[[], None]], None]
    """Writes the other files into a folder, from the sources. It often calls a function that may raise."""

    @property
    def folder(self) -> Path:
        return paths.home() / self.name

    @property
    def download_bytes(self) -> int:
        return sum(source.pin.size for source in self.sources.values())

    def status(self) -> ModelStatus:
        """Quick, and offline. The editor's own copy comes before an installer's."""
        sizes = self.download_bytes, self.disk_bytes
        for folder in (self.folder, paths.model(self.name)):
            if self._is_complete(folder):
                return ModelStatus(True, folder, f"The {self.title} is installed in {folder}.", *sizes)
        if (self.folder / RECEIPT).exists():
            message = self.damage_message(self.folder)
        elif any(self.folder.glob("*.part")):
            message = f"The {self.title}'s download is unfinished. Start it again to go on. {STILL_WORKS}"
        else:
            message = f"The {self.title} is not installed. The download is {size_in_words(sizes[0])}."
        return ModelStatus(False, self.folder, message, *sizes)

    def damage_message(self, folder: Path) -> str:
        return f"The {self.title} in {folder} is damaged. Download it again. {STILL_WORKS}"

    def condemn(self, folder: Path) -> None:
        """Make the quick status say what only reading every byte could find."""
        if self._is_complete(folder):
            with suppress(OSError):
                (folder / RECEIPT).write_bytes(b"")

    def is_intact(self, folder: Path) -> bool:
        """Whether every byte of a prepared model is as it was written."""
        return self._is_complete(folder) and all(
            sha256_of(folder / pin.name) == pin.sha256 for pin in self.listed((folder / RECEIPT).read_bytes())
        )

    def listed(self, receipt: bytes) -> list[Pinned]:
        """The files of a receipt, or none if it is for another model or format."""
        contents = json.loads(receipt)
        if (contents["version"], contents["revision"]) != (self.version, self.revision):
            return []
        return [Pinned(*entry) for entry in contents["files"]]

    def download(self, progress: Progress, cancelled: Callable[[], bool]) -> ModelStatus:
        """Install the model unless it is there already. After a failure, a second call goes on from there."""
        status = self.status()
        if not (status.installed and self.is_intact(status.folder)):
            self.download_into(self.folder, progress, cancelled)
        return self.status()

    def download_into(self, folder: Path, progress: Progress, cancelled: Callable[[], bool]) -> None:
        parts, earlier = {name: folder / f"{name}.part" for name in self.sources}, 0

        def step(done: int) -> None:
            stop_if(cancelled)
            progress(earlier + done, self.download_bytes)

        arrived = sum(path.stat().st_size for path in parts.values() if path.exists())
        with self.installing(folder, self.download_bytes - arrived) as staging:
            for name, source in self.sources.items():
                fetch(*source, parts[name], step)
                earlier += source.pin.size
            self._prepare(parts, staging, cancelled)
        for path in parts.values():
            path.unlink(missing_ok=True)

    def use_folder(self, path: Path, cancelled: Callable[[], bool]) -> ModelStatus:
        """Install from a folder that holds the hub's files, or a model that Plainer prepared elsewhere."""
        try:
            published = None if self.is_intact(path) else self._published_in(path, cancelled)
        except OSError as error:
            raise InputError(f"{path} cannot be read ({error.strerror}). Choose another folder.") from error
        if published or path.resolve() != self.folder.resolve():
            with self.installing(self.folder) as staging:
                if published:
                    self._prepare(published, staging, cancelled)
                else:
                    for name in (*self.files, RECEIPT):
                        stop_if(cancelled)
                        shutil.copyfile(path / name, staging / name)
        return self.status()

    @contextmanager
    def installing(self, folder: Path, still_to_come: int = 0) -> Iterator[Path]:
        """An empty folder for the files and their receipt. They replace the old only if all goes well."""
        staging, needed = folder / "incoming", still_to_come + self.disk_bytes
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "lock", timeout=0):
                shutil.rmtree(staging, ignore_errors=True)
                if shutil.disk_usage(folder).free < needed:
                    raise OSError(errno.ENOSPC, "No space")
                staging.mkdir()
                try:
                    yield staging
                    # The receipt goes last, so that nothing half written is ever taken for a model.
                    (folder / RECEIPT).unlink(missing_ok=True)
                    for name in (*self.files, RECEIPT):
                        (staging / name).replace(folder / name)
                finally:
                    shutil.rmtree(staging, ignore_errors=True)
        except Timeout as error:
            raise ModelError(
                f"Another Plainer is installing the {self.title}. Wait for it to finish."
            ) from error
        except TransferError as error:
            raise ModelError(f"{error} {STILL_WORKS}") from error
        except OSError as error:
            if error.errno == errno.ENOSPC:
                cause = f"The disk is too full: {folder} needs {size_in_words(needed)}. Free some space"
            else:
                cause = f"{folder} cannot be written ({error.strerror}). Check its permissions"
            raise ModelError(f"{cause} and try again. {STILL_WORKS}") from error

    def _published_in(self, folder: Path, cancelled: Callable[[], bool]) -> dict[str, Path]:
        """Repositories use the same names for their files, so each may have a folder inside `folder`."""
        found = {}
        for name, (repository, _, pin) in self.sources.items():
            stop_if(cancelled)
            if not (
                path := next(filter(pin.matches, (folder / pin.name, *folder.glob(f"*/{pin.name}"))), None)
            ):
                raise InputError(
                    f"{folder} does not hold an undamaged copy of the {self.title}: {pin.name} from "
                    f"{repository} is not in it, or in a folder inside it. Choose another folder."
                )
            found[name] = path
        return found

    def _prepare(self, sources: Mapping[str, Path], staging: Path, cancelled: Callable[[], bool]) -> None:
        for name in sources.keys() & self.files:
            shutil.copyfile(sources[name], staging / name)
        self.build(sources, staging, lambda: stop_if(cancelled))
        files = [Pinned.of(staging / name) for name in self.files]
        receipt = {"version": self.version, "revision": self.revision, "files": files}
        (staging / RECEIPT).write_text(json.dumps(receipt), encoding="utf-8")

    def _is_complete(self, folder: Path) -> bool:
        try:
            listed = {pin.name: pin.size for pin in self.listed((folder / RECEIPT).read_bytes())}
            return listed == {name: (folder / name).stat().st_size for name in self.files}
        except (OSError, ValueError, KeyError, TypeError):
            return False
