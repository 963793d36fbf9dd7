"""Finds the pages whose words are in a picture."""

from collections.abc import Sequence
from itertools import groupby

import pypdfium2
import pypdfium2.raw as pdfium

from plainer.formats.pdf.print_lines import PrintLine

_STAMP = 150
"""Characters. A scanner or a library may add this much real text to a scanned page."""
_COVERED = 0.5
_OUTLINES = 200
"""So many shapes, on a page with no text, may be letters that were turned into drawings."""
_MOST_NAMED = 10


def may_be_scan(page: pypdfium2.PdfPage, lines: Sequence[PrintLine]) -> bool:
    if sum(len(line.line.text) for line in lines) > _STAMP:
        return False
    objects = list(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_PATH]))
    pictures = [each.get_bounds() for each in objects if each.type == pdfium.FPDF_PAGEOBJ_IMAGE]
    if not lines:
        return bool(pictures) or len(objects) > _OUTLINES
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    return bool(area > _COVERED * page.get_width() * page.get_height())


def scan_warning(numbers: Sequence[int]) -> str:
    if not numbers:
        return ""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), key=lambda at: at[1] - at[0])]
    names = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = ["others"]
    listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    pages = f"Pages {listed} may be scans" if numbers[1:] else f"Page {listed} may be a scan"
    return f"{pages}, and words in pictures are left out. To get them, run text recognition (OCR) on the PDF."
