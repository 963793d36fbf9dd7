"""Writes an article out, in the format that the file's name asks for."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from plainer.article.work import Work
from plainer.errors import InputError
from plainer.formats.markdown_export import markdown_file
from plainer.formats.opening import HTML, MARKDOWN
from plainer.formats.saving import Stamp, write_atomically
from plainer.formats.text_export import as_text
from plainer.formats.work_file import SUFFIX, pack_work

if TYPE_CHECKING:
    from plainer.article.figures import Progress

_TEXT = (".txt", ".text", "")


class Exported(NamedTuple):
    stamp: Stamp
    warning: str = ""
    """The file was written, but the editor should check it, for this reason."""


def check_exportable(path: Path) -> None:
    """Refuse a name before any work is spent on it."""
    if path.suffix.lower() not in (".docx", SUFFIX, *_TEXT, *MARKDOWN, *HTML):
        raise InputError(
            f"Plainer cannot write {path.name}. End the name with .docx, .txt, .md, .html or {SUFFIX}."
        )


def export(
    work: Work,
    path: Path,
    *,
    tracked: bool = True,
    comments: bool = False,
    figures: "tuple[Progress, Progress] | None" = None,
    expected: Stamp | None = None,
    author: str = "",
) -> Exported:
    """`tracked`, `comments` and `author` are for Word. `figures`, before and after, are for the report."""
    check_exportable(path)
    suffix, warning = path.suffix.lower(), ""
    if suffix == SUFFIX:
        data = pack_work(work)
    elif suffix == ".docx":
        from plainer.formats.word.writing import as_word

        data, warning = as_word(work, tracked=tracked, comments=comments, author=author)
    elif suffix in HTML:
        from plainer.formats.report import as_report

        data = _encoded(as_report(work, figures))
    else:
        data = markdown_file(work) if suffix in MARKDOWN else _encoded(as_text(work))
    return Exported(write_atomically(path, data, expected), warning)


def _encoded(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode("utf-8", "replace")
