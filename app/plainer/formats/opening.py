"""Opens an article or saved work, or says why it cannot."""

from dataclasses import replace
from pathlib import Path

from plainer.article.limits import MAX_CHARACTERS, check_length
from plainer.article.readers import DEFAULT_READER
from plainer.article.source import Source, markdown_source, plain_source
from plainer.article.work import Work, start_work
from plainer.errors import InputError
from plainer.formats.decoding import decode
from plainer.formats.saving import Stamp, read_file, stamp_of
from plainer.formats.work_file import MAX_WORK_BYTES, SUFFIX, unpack_work

__all__ = ["OPENABLE", "decode", "open_document", "open_work"]

MARKDOWN = (".md", ".markdown")
HTML = (".html", ".htm", ".xhtml")
_WEB_ARCHIVE = (".mhtml", ".mht")
_WORD = (".docx", ".docm", ".dotx", ".dotm")
_ODT = (".odt", ".fodt")
OPENABLE = (SUFFIX, *_WORD, *_ODT, ".rtf", ".pdf", ".txt", *MARKDOWN, *HTML, *_WEB_ARCHIVE)

MAX_TEXT_BYTES = 8 * MAX_CHARACTERS
MAX_HTML_BYTES = 20_000_000
MAX_DOCUMENT_BYTES = 100_000_000

_DIVIDE = f"Plainer takes at most {MAX_CHARACTERS:,} characters: divide it into shorter articles."
_PASTE = "Open it in a browser, copy the article and paste it in."
_SHRINK = "Compress its pictures, or divide it into shorter articles."
_LIMITS = {
    SUFFIX: (MAX_WORK_BYTES, "It was not saved by Plainer: choose another file."),
    **dict.fromkeys((*_WORD, *_ODT, ".rtf", ".pdf", ".doc"), (MAX_DOCUMENT_BYTES, _SHRINK)),
    **dict.fromkeys(HTML, (MAX_HTML_BYTES, _PASTE)),
    **dict.fromkeys(_WEB_ARCHIVE, (MAX_DOCUMENT_BYTES, _PASTE)),
}
_DOC = "is in Word’s old .doc format, which Plainer cannot open. Save it as .docx from Word and open that."
_PAGES = "is a Pages file, which Plainer cannot open. Export it to Word (.docx) and open that."
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"


def open_document(path: Path, *, whole_page: bool = False) -> Source:
    """The article in a file. For saved work, that is its current text."""
    work, _ = open_work(path, whole_page=whole_page)
    return (
        replace(work.source, article=work.article, document=b"")
        if work.text != work.original
        else work.source
    )


def open_work(path: Path, reader: str = DEFAULT_READER, *, whole_page: bool = False) -> tuple[Work, Stamp]:
    """Saved work as it was left, or new work on any other article. `whole_page` is for web pages."""
    suffix = path.suffix.lower()
    if suffix == ".pages" and path.exists():
        raise InputError(f"{path.name} {_PAGES}")
    data = read_file(path, *_LIMITS.get(suffix, (MAX_TEXT_BYTES, _DIVIDE)))
    if suffix == SUFFIX:
        return unpack_work(data, path.name), stamp_of(data)
    source = _read(data, path.name, suffix, whole_page)
    if not source.text.strip():
        raise InputError(f"{path.name} has no text in it. Choose another file, or paste the article in.")
    _check_length(source.text, path.name)
    return start_work(source, reader), stamp_of(data)


def _read(data: bytes, name: str, suffix: str, whole_page: bool) -> Source:
    """Each reader is imported only when it is needed, since their libraries are slow to load."""
    kind = _kind_by_content(data, name) or (suffix if data else "")
    if kind in _WORD:
        from plainer.formats.word.reading import word_source

        return word_source(data, name)
    if kind in _ODT:
        from plainer.formats.odt import odt_source

        return odt_source(data, name)
    if kind == ".pdf":
        from plainer.formats.pdf.reading import pdf_source

        return pdf_source(data, name)
    if kind == ".rtf":
        from plainer.formats.rtf import rtf_source

        return rtf_source(data, name)
    if kind in (*HTML, *_WEB_ARCHIVE):
        from plainer.formats.web.pages import archive_source, page_source

        return (page_source if kind in HTML else archive_source)(data, name, whole_page=whole_page)
    if kind == ".doc":
        raise InputError(f"{name} {_DOC}")
    _check_length(text := decode(data, name), name)
    return (
        replace(markdown_source(text, name), document=data) if kind in MARKDOWN else plain_source(text, name)
    )


def _kind_by_content(data: bytes, name: str) -> str:
    """The usual ending of such a file, where its first bytes tell, since names are often wrong."""
    if data.startswith(_COMPOUND_FILE):
        # Word wraps an encrypted .docx in the container of its old format.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(
                f"{name} is protected by a password. Remove the password in Word and open it again."
            )
        return ".doc"
    if data.startswith(_ZIP):
        is_odt = b"mimetypeapplication/vnd.oasis.opendocument" in data[:100] or name.lower().endswith(_ODT)
        return ".odt" if is_odt else ".docx"
    return ".pdf" if data.startswith(b"%PDF-") else ".rtf" if data.startswith(b"{\\rtf") else ""


def _check_length(text: str, name: str) -> None:
    try:
        check_length(text)
    except InputError as error:
        raise InputError(f"{name} is too long. {error}") from error
