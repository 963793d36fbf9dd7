"""The bullets and numbers that head a list's items."""

import re
from string import ascii_lowercase

BULLET = "•"
# Word's bullets reach plain text as the letters of a symbol font, and only the tab tells them from words.
TYPED_LABEL = re.compile(
    r"""[ \t]{0,16}(?P<label>
        [-*+–—·](?=[ \t\xa0]) | [•◦▪▫■□●○‣⁃➢➤✓✔☐\uf020-\uf0ff] | [o§Øüvq](?=\t|[ \xa0]{2})
      | \(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)](?=[ \t\xa0])
      | \(?(?:[A-Z]|[IVX]{2,4})(?:\)(?=[ \t\xa0])|\.(?=\t))
      | \d{1,3}(?:\.\d{1,3}){1,4}\.?(?=\t)
    )[ \t\xa0]*""",
    re.VERBOSE,
)
"""A label that is written in the text, at the start of a line."""

_BULLETS = "•◦▪"
_NUMERALS = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        "m cm d cd c xc l xl x ix v iv i".split(),
        strict=True,
    )
)


def bullet_at(depth: int) -> str:
    return _BULLETS[(depth - 1) % len(_BULLETS)]


def is_bullet(label: str) -> bool:
    return len(label) == 1 and not label.isdigit()


def numeral(number: int, kind: str) -> str:
    """The number as a list writes it. `kind` is how it writes the first: 1, a, A, i or I."""
    written = ""
    if kind in ("a", "A") and number > 0:
        while number:
            number, letter = divmod(number - 1, len(ascii_lowercase))
            written = ascii_lowercase[letter] + written
    elif kind in ("i", "I") and 0 < number < 4000:
        for value, letters in _NUMERALS:
            times, number = divmod(number, value)
            written += letters * times
    return (written.upper() if kind.isupper() else written) or str(number)
