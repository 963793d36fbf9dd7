"""Opens an article or saved work, or says why it cannot."""

from dataclasses import replace
from pathlib import Path

from plainer.article.limits import MAX_CHARACTERS, check_length
from plainer.article.readers import DEFAULT_READER
from plainer.article.source import Source, markdown_source, plain_source
from plainer.article.work import Work, start_work
from plainer.errors import InputError
from plainer.formats.decoding import decode
from plainer.formats.html_text import html_source
from plainer.formats.saving import Stamp, read_file, stamp_of
from plainer.formats.work_file import MAX_WORK_BYTES, SUFFIX, unpack_work

__all__ = ["OPENABLE", "decode", "open_document", "open_work"]

MARKDOWN = (".md", ".markdown")
HTML = (".html", ".htm", ".xhtml")
OPENABLE = (SUFFIX, ".docx", ".txt", *MARKDOWN, *HTML)

MAX_TEXT_BYTES = 8 * MAX_CHARACTERS
MAX_HTML_BYTES = 20_000_000
MAX_WORD_BYTES = 100_000_000

_DIVIDE = f"Plainer takes at most {MAX_CHARACTERS:,} characters: divide it into shorter articles."
_SAVE_AS = "Save it as a Word Document (.docx) and open that."
_PDF = "is a PDF, which Plainer cannot open. Copy its text and paste it in, or save it as .docx from Word."
_RTF = f"is a Rich Text file, which Plainer cannot open. {_SAVE_AS}"
_ODT = f"is an OpenDocument file, which Plainer cannot open. {_SAVE_AS}"
_DOC = f"is in Word’s old .doc format, which Plainer cannot open. {_SAVE_AS}"
_PAGES = "is a Pages file, which Plainer cannot open. Export it to Word (.docx) and open that."
_BY_SUFFIX = {".pdf": _PDF, ".rtf": _RTF, ".odt": _ODT, ".fodt": _ODT, ".doc": _DOC, ".pages": _PAGES}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"


def open_document(path: Path) -> Source:
    """The article in a file. For saved work, that is its current text."""
    work, _ = open_work(path)
    return (
        replace(work.source, article=work.article, document=b"")
        if work.text != work.original
        else work.source
    )


def open_work(path: Path, reader: str = DEFAULT_READER) -> tuple[Work, Stamp]:
    """Saved work as it was left, or new work on any other article."""
    suffix = path.suffix.lower()
    if suffix in _BY_SUFFIX and path.is_file():
        raise InputError(f"{path.name} {_BY_SUFFIX[suffix]}")
    data = read_file(path, *_limit(suffix))
    if suffix == SUFFIX:
        return unpack_work(data, path.name), stamp_of(data)
    source = _read(data, path.name, suffix)
    if not source.text.strip():
        raise InputError(f"{path.name} has no text in it. Choose another file, or paste the article in.")
    try:
        check_length(source.text)
    except InputError as error:
        raise InputError(f"{path.name} is too long. {error}") from error
    return start_work(source, reader), stamp_of(data)


def _limit(suffix: str) -> tuple[int, str]:
    if suffix == SUFFIX:
        return MAX_WORK_BYTES, "It was not saved by Plainer: choose another file."
    if suffix == ".docx":
        return MAX_WORD_BYTES, "Compress its pictures in Word, or divide it into shorter articles."
    if suffix in HTML:
        return MAX_HTML_BYTES, "Open it in a browser, copy the article and paste it in."
    return MAX_TEXT_BYTES, _DIVIDE


def _read(data: bytes, name: str, suffix: str) -> Source:
    if refusal := _refusal(data):
        raise InputError(f"{name} {refusal}")
    if data and (suffix == ".docx" or data.startswith(_ZIP)):
        from plainer.formats.word.reading import word_source

        return word_source(data, name)
    text = decode(data, name)
    if suffix in HTML:
        return html_source(text, name)
    return (markdown_source if suffix in MARKDOWN else plain_source)(text, name)


def _refusal(data: bytes) -> str:
    """Why a file cannot be opened, going by its content, since names are often wrong."""
    if data.startswith(_COMPOUND_FILE):
        # Word wraps an encrypted .docx in the container of its old format.
        if "EncryptedPackage".encode("utf-16-le") in data:
            return "is protected by a password. Remove the password in Word and open it again."
        return _DOC
    if data.startswith(_ZIP) and b"mimetypeapplication/vnd.oasis.opendocument" in data[:100]:
        return _ODT
    if data.startswith(b"%PDF-"):
        return _PDF
    return _RTF if data.startswith(b"{\\rtf") else ""
