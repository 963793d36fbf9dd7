"""Fetches one pinned file from the Hugging Face hub, going on from whatever has already arrived."""

import hashlib
from collections.abc import Callable, Generator
from contextlib import closing
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple, Self

CHUNK = 256 * 1024


class TransferError(Exception):
    """The message is fit to show an editor."""


class Pinned(NamedTuple):
    name: str
    size: int
    sha256: str

    @classmethod
    def of(cls, path: Path) -> Self:
        return cls(path.name, path.stat().st_size, sha256_of(path))

    def matches(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size and sha256_of(path) == self.sha256


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch(repository: str, revision: str, pin: Pinned, path: Path, step: Callable[[int], None]) -> None:
    """`step` hears how many bytes are there, and may raise to stop."""
    with path.open("ab") as file:
        step(min(file.tell(), pin.size))
        if file.tell() < pin.size:
            with closing(_chunks(repository, revision, pin.name, file.tell())) as chunks:
                for chunk in chunks:
                    file.write(chunk)
                    if file.tell() > pin.size:
                        break
                    step(file.tell())
    if not pin.matches(path):
        path.unlink()
        raise TransferError(f"The download of {pin.name} was damaged, and has been deleted. Try again.")


def _chunks(repository: str, revision: str, name: str, start: int) -> Generator[bytes, None, None]:
    from huggingface_hub import constants, get_session, hf_hub_url

    # The hub's client brings the user's proxy, certificates and mirror. Its download function would add
    # a token and a description of this computer, and cannot be cancelled.
    url = hf_hub_url(repository, name, revision=revision)
    headers = {"Range": f"bytes={start}-", "Accept-Encoding": "identity", "User-Agent": "plainer"}
    timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
    try:
        with get_session().stream(
            "GET", url, headers=headers, timeout=timeout, follow_redirects=True
        ) as reply:
            if not reply.is_success:
                raise TransferError(f"The model's server answered {reply.status_code}. Try again later.")
            repeated = 0 if reply.status_code == HTTPStatus.PARTIAL_CONTENT else start
            for chunk in reply.iter_bytes(CHUNK):
                yield chunk[repeated:]
                repeated = max(0, repeated - len(chunk))
    except TransferError:
        raise
    except Exception as error:  # Which HTTP library raises depends on the version of the hub's client.
        raise TransferError(
            "The download could not reach its server. Check the connection and try again."
        ) from error
