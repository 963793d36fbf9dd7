"""What Plainer's stored formats share: versioned JSON whose fields are checked as they are read."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, get_args
from zipfile import BadZipFile

from plainer.errors import InputError, PlainerError

T = TypeVar("T")
Record = dict[str, Any]

# All that zipfile and json raise on damaged input; RuntimeError covers encryption and endless nesting.
DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, LookupError, RuntimeError, TypeError, ValueError)


def to_json(kind: str, version: int, record: Record) -> bytes:
    text = json.dumps({"format": kind, "version": version, **record}, ensure_ascii=False)
    # Half an emoji must not stop a save.
    return text.encode("utf-8", "surrogatepass")


def from_json(data: bytes, kind: str, version: int, name: str) -> Record:
    record = typed(json.loads(data), dict)
    if record["format"] != kind or typed(record["version"], int) < 1:
        raise ValueError(f"not {kind}")
    if record["version"] > version:
        raise InputError(f"{name} was saved by a newer version of Plainer. Update Plainer to open it.")
    return record


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value


def one_of(value: Any, literal: object) -> Any:
    if value not in get_args(literal):
        raise ValueError("not one of the choices")
    return value


@contextmanager
def reporting_damage(message: str) -> Iterator[None]:
    try:
        yield
    except PlainerError:
        raise
    except DAMAGE as error:
        raise InputError(message) from error
