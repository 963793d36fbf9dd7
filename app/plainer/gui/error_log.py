"""A record of unexpected errors that is safe to send to someone else."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from plainer import paths

LARGEST_BYTES = 500_000


def log_path() -> Path:
    return paths.home() / "errors.log"


def record(error: BaseException) -> str:
    """Log where `error` arose, and return a message for the editor.

    Only its type and the lines of code are written. An exception's own message often quotes the article.
    """
    entry = [f"{datetime.now():%Y-%m-%d %H:%M:%S} {platform.platform()} Python {platform.python_version()}\n"]
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in seen:
        seen.append(cause)
        entry += [*traceback.format_tb(cause.__traceback__), f"{type(cause).__qualname__}\n"]
        cause = cause.__cause__ or cause.__context__
    message = "Something went wrong, but your text is safe."
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > LARGEST_BYTES
        with path.open("w" if is_full else "a", encoding="utf-8") as log:
            log.write("".join(entry) + "\n")
    except OSError:
        return message
    return f"{message} The details, without your article, are in {path}."
