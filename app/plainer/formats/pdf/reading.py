"""Opens a PDF as paragraphs."""

from threading import Lock

import pypdfium2
import pypdfium2.raw as pdfium

from plainer.article.limits import MAX_CHARACTERS
from plainer.article.source import Source
from plainer.errors import InputError
from plainer.formats.lines import article_of
from plainer.formats.pdf.margins import without_margins
from plainer.formats.pdf.paragraphs import paragraphs_of
from plainer.formats.pdf.print_lines import print_lines
from plainer.formats.pdf.scans import may_be_scan, scan_warning

MAX_PAGES = 500
_DIVIDE = "Save the pages that you need as a PDF of their own, and open that."
# PDFium crashes if two threads call it at once, even about different files.
_PDFIUM = Lock()


def pdf_source(data: bytes, name: str) -> Source:
    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as document:
            _check_size(document, name)
            heights = [page.get_bbox()[3] for page in document]
            pages = without_margins([print_lines(page) for page in document], heights)
            scans = [at + 1 for at, lines in enumerate(pages) if may_be_scan(document[at], lines)]
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InputError(
                f"{name} is protected by a password. Save a copy without the password and open that."
            ) from error
        raise InputError(f"{name} is damaged, or is not a PDF. Download or save it again.") from error
    if not any(pages):
        raise InputError(
            f"{name} has no text in it, and may be a scan. "
            "Run text recognition (OCR) on it, or type the article in."
        )
    return Source(name, "pdf", article_of(paragraphs_of(pages)), warning=scan_warning(scans))


def _check_size(document: pypdfium2.PdfDocument, name: str) -> None:
    if len(document) > MAX_PAGES:
        raise InputError(
            f"{name} has {len(document):,} pages, and Plainer takes at most {MAX_PAGES}. {_DIVIDE}"
        )
    characters = 0
    for page in document:
        characters += page.get_textpage().count_chars()
        # Line ends and running heads are still among them.
        if characters > 1.2 * MAX_CHARACTERS:
            raise InputError(f"{name} has more than {MAX_CHARACTERS:,} characters. {_DIVIDE}")
