"""A prepared model as one file, for a computer with no network: a zip of its files and their receipt."""

import hashlib
import shutil
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from plainer.errors import InputError, PlainerError
from plainer.networks.store import RECEIPT, ModelStatus, OptionalModel, Progress, stop_if
from plainer.networks.transfer import Pinned

_CHUNK = 4 * 1024 * 1024
_LONGEST_RECEIPT = 65536
_UNCHANGED = "Nothing was changed."


def write_pack(model: OptionalModel, folder: Path, path: Path, notices: Mapping[str, str]) -> None:
    """The same files give the same bytes. Rounded weights do not compress, so they are only stored."""
    with zipfile.ZipFile(path, "w") as pack:
        for name in (RECEIPT, *model.files):
            with (folder / name).open("rb") as source, pack.open(zipfile.ZipInfo(name), "w") as target:
                shutil.copyfileobj(source, target, _CHUNK)
        for name, text in notices.items():
            pack.writestr(zipfile.ZipInfo(name), text)


def install_pack(
    model: OptionalModel, path: Path, progress: Progress, cancelled: Callable[[], bool]
) -> ModelStatus:
    """Every byte is checked before any is written."""
    with _reading(path):
        pack = zipfile.ZipFile(path)
    with pack:
        with _reading(path), pack.open(RECEIPT) as file:
            receipt = file.read(_LONGEST_RECEIPT)
            pins = _pins(model, receipt, path)
        done, total = 0, 2 * sum(pin.size for pin in pins)

        def checked(pin: Pinned) -> Iterator[bytes]:
            nonlocal done
            for chunk in _chunks(pack, pin, path):
                stop_if(cancelled)
                done += len(chunk)
                progress(done, total)
                yield chunk

        for pin in pins:
            for _ in checked(pin):
                pass
        # Windows cannot replace the files of a model that is running.
        if not model.is_intact(model.folder):
            with model.installing(model.folder) as staging:
                (staging / RECEIPT).write_bytes(receipt)
                for pin in pins:
                    with (staging / pin.name).open("wb") as target:
                        target.writelines(checked(pin))
    return model.status()


def _pins(model: OptionalModel, receipt: bytes, path: Path) -> list[Pinned]:
    if not (pins := model.listed(receipt)):
        raise InputError(
            f"{path.name} is for another version of Plainer. {_UNCHANGED} "
            "Use the pack that was released with this version."
        )
    if sorted(pin.name for pin in pins) != sorted(model.files):
        raise ValueError("The pack lists other files.")
    if not all(0 < pin.size <= model.disk_bytes for pin in pins):
        raise ValueError("The pack lists an impossible size.")
    return pins


def _chunks(pack: zipfile.ZipFile, pin: Pinned, path: Path) -> Iterator[bytes]:
    digest = hashlib.sha256()
    with _reading(path), pack.open(pin.name) as file:
        if pack.getinfo(pin.name).file_size != pin.size:
            raise ValueError(f"{pin.name} has the wrong size.")
        while chunk := file.read(_CHUNK):
            digest.update(chunk)
            yield chunk
        if digest.hexdigest() != pin.sha256:
            raise ValueError(f"{pin.name} has the wrong hash.")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except PlainerError:
        raise
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). {_UNCHANGED}") from error
    except Exception as error:  # zipfile meets damage with errors of a dozen kinds.
        raise InputError(
            f"{path.name} is damaged, or is not a pack for Plainer. {_UNCHANGED} Copy or download it again."
        ) from error
