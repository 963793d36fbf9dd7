"""Finds running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Sequence

from plainer.formats.pdf.print_lines import PrintLine

_MARGIN = 0.14
"""The share of a page's height, at its top and its foot, where they may stand."""
_PAGE_NUMBER = re.compile(
    r"\W*(?:p(?:age|\.) ?)?(?:\d{1,3}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?\W*", re.IGNORECASE
)


def without_margins(pages: Sequence[list[PrintLine]], heights: Sequence[float]) -> list[list[PrintLine]]:
    outer = [_outer_lines(lines, height) for lines, height in zip(pages, heights, strict=True)]
    repeats = Counter(key for lines in outer for key in set(map(_key, lines)))
    kept = []
    for lines, candidates in zip(pages, outer, strict=True):
        running = {
            id(line)
            for line in candidates
            if repeats[_key(line)] > 1 or _PAGE_NUMBER.fullmatch(line.line.text)
        }
        kept.append([line for line in lines if id(line) not in running])
    return kept


def _outer_lines(lines: list[PrintLine], height: float) -> list[PrintLine]:
    """Those in the margins that a gap sets apart from the body, unless they are larger, as headings are."""
    found = []
    body = Counter(line.size for line in lines for _ in line.line.runs).most_common(1)
    downwards = sorted(lines, key=lambda line: -line.base)
    for order in (downwards, downwards[::-1]):
        apart = 0
        for count, line in enumerate(order[:4], 1):
            if _MARGIN * height < line.base < (1 - _MARGIN) * height or line.size > 1.25 * body[0][0]:
                break
            if count == len(order) or abs(line.base - order[count].base) > 1.6 * line.size:
                apart = count
        found += order[:apart]
    return found


def _key(line: PrintLine) -> tuple[str, int, int]:
    """The same from page to page. A sentence's figures are its own, but a label's may be the page's."""
    text = line.line.text
    return text if text.endswith(".") else re.sub(r"\d+", "0", text), round(line.size), round(line.base / 4)
