"""What goes between two lines that are joined, where the first may end in a hyphen."""

import re
import unicodedata
from collections.abc import Callable

_HYPHENS = ("-", "\u2010")
_WORD_REACH = 40


def compounds_in(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"(?<!\w)\w++-\w+", text)}


def hyphen_joint(
    left: str, right: str, compounds: set[str], is_word: Callable[[str], object] = lambda word: False
) -> tuple[int, str]:
    """How many characters to cut from the end of `left`, and what to put before `right`.

    `compounds` are those that the article hyphenates elsewhere, and `is_word` asks a dictionary.
    """
    if left.endswith("\u00ad"):
        return 1, ""
    is_attached = len(left) > 1 and not left[-2].isspace()
    if left.endswith(_HYPHENS) and is_attached:
        first, second = re.search(r"\w*$", left[-_WORD_REACH:-1]), re.match(r"\w*", right[:_WORD_REACH])
        if first and second and _is_one_word(first[0], second[0], compounds, is_word):
            return 1, ""
        is_suspended = right.startswith(("and ", "or "))  # "pre- and post-war"
        return 0, " " if is_suspended else ""
    return 0, "" if left.endswith(("—", "–", "/")) and is_attached else " "


def _is_one_word(first: str, second: str, compounds: set[str], is_word: Callable[[str], object]) -> bool:
    from wordfreq import zipf_frequency  # Slow to load, and needed only here.

    if not (first.isalpha() and second.isalpha()) or (second[0].isupper() and not first.isupper()):
        return False
    first, second = (unicodedata.normalize("NFKC", part).lower() for part in (first, second))
    if len(first) == 1 or f"{first}-{second}" in compounds:
        return False
    whole, *parts = (zipf_frequency(word, "en") for word in (first + second, first, second))
    if is_word(first + second) or whole >= 3.5:  # Run-together slips such as "ofthe" reach 3.
        return True
    if second in ("and", "or") and parts[0] >= 4:
        return False
    # Two common words that make no known one are a compound, such as "well-known".
    return (
        min(parts) < 3
        or min(parts) - whole < 1
        or (len(second) < 4 and min(parts) < 5 and not is_word(second))
    )
