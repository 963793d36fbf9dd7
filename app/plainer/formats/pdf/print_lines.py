"""The lines of print on a PDF's page, with their places and sizes."""

import ctypes
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from plainer.article.source import clean_text
from plainer.article.structure import InlineKind
from plainer.formats.lines import Line
from plainer.formats.symbols import drawn

# PDFium joins a line that ends in a hyphen to the next, and writes the hyphen as one of these.
_LINE_END_HYPHENS = "\x02\ufffe"
# Figures stand alone, since they may be raised.
_PIECE = re.compile(rf"(\s*)(\d|[^\s\d{_LINE_END_HYPHENS}]+[{_LINE_END_HYPHENS}]?|[{_LINE_END_HYPHENS}])")
_COLUMN_GAP = 2.5
"""In sizes of the type. A wider space divides a table's cells."""
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_PRIVATE = re.compile("[\uf020-\uf0ff]")
_SYMBOL_FONT = re.compile("symbol|wingdings|webdings")


class _Piece(NamedTuple):
    text: str
    """With a space before it, if it has one."""
    left: float
    right: float
    base: float
    size: float
    font: str


@dataclass(slots=True)
class PrintLine:
    """Places are in points, from the page's bottom left corner."""

    left: float
    right: float
    base: float
    size: float
    is_bold: bool
    first_word: float
    """Its width."""
    line: Line = field(default_factory=Line)


def print_lines(page: pypdfium2.PdfPage) -> list[PrintLine]:
    """In the order that the page was written, which follows its columns."""
    rows: list[list[_Piece]] = []
    for piece in _pieces(page.get_textpage()):
        last = rows[-1][-1] if rows else None
        if (
            last
            and abs(piece.base - last.base) < 0.7 * max(piece.size, last.size)
            and piece.right > last.left
        ):
            _add(piece, rows[-1])
        else:
            rows.append([piece])
    return [line for line in map(_joined, rows) if line.line.runs]


def _add(piece: _Piece, row: list[_Piece]) -> None:
    last = row[-1]
    gap = (piece.left - last.right) / (piece.size or 1)
    if gap > _COLUMN_GAP:
        row.append(piece._replace(text="\t" + piece.text.lstrip()))
    elif piece.size != last.size:
        row.append(piece._replace(text=piece.text.lstrip()) if gap < 0.12 else piece)
    elif piece.text[:1].strip() and (piece.font, piece.base) == (last.font, last.base):
        row[-1] = last._replace(text=last.text + piece.text, right=piece.right)
    else:
        row.append(piece)


def _pieces(page: pypdfium2.PdfTextPage) -> Iterator[_Piece]:
    codes = (pdfium.FPDFText_GetUnicode(page, at) for at in range(page.count_chars()))
    text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
    x, y, font, matrix = (
        ctypes.c_double(),
        ctypes.c_double(),
        ctypes.create_string_buffer(128),
        pdfium.FS_MATRIX(),
    )
    for found in _PIECE.finditer(text.rstrip()):
        first = found.start(2)
        pdfium.FPDFText_GetCharOrigin(page, first, x, y)
        pdfium.FPDFText_GetMatrix(page, first, matrix)
        font.value = b""
        pdfium.FPDFText_GetFontInfo(page, first, font, len(font), None)
        size = round(abs(pdfium.FPDFText_GetFontSize(page, first)) * abs(complex(matrix.c, matrix.d)), 1)
        right = page.get_charbox(found.end() - 1, loose=True)[2]
        words = found[2].replace("\x02", "-").replace("\ufffe", "-")
        words = _LIGATURE.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), words)
        words = clean_text(words.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        name = font.value.decode("latin-1").lower()
        yield _Piece(" " * bool(found[1]) + words, x.value, right, y.value, size, name)


def _joined(pieces: list[_Piece]) -> PrintLine:
    size = median(piece.size for piece in pieces for _ in piece.text or " ")
    base = median(piece.base for piece in pieces if piece.size >= size)
    is_bold = all("bold" in piece.font for piece in pieces)
    first = pieces[0]
    line = PrintLine(first.left, pieces[-1].right, base, size, is_bold, first.right - first.left)
    for piece in pieces:
        is_off_line = piece.size < 0.9 * size and abs(piece.base - base) > 0.05 * size
        kinds: dict[InlineKind, bool] = {
            "bold": "bold" in piece.font,
            "italic": "italic" in piece.font or "oblique" in piece.font,
            "raised": is_off_line and piece.base > base,
            "lowered": is_off_line and piece.base < base,
        }
        if piece.text.startswith("\t"):
            line.line.runs.append(("\t", {}))
        # Whatever symbol stands alone at a line's start is a bullet, and is known by its private code.
        text = piece.text if piece is first and len(piece.text.strip()) == 1 else _with_symbols(piece)
        line.line.write(text, {kind: "" for kind, holds in kinds.items() if holds})
    return line


def _with_symbols(piece: _Piece) -> str:
    font = _SYMBOL_FONT.search(piece.font)
    return _PRIVATE.sub(lambda code: drawn(code[0], font[0] if font else ""), piece.text)
