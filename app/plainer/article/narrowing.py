"""Divides an edit into the least that it changes, so that formatting between the parts stays."""

import re
from difflib import SequenceMatcher
from itertools import accumulate

from plainer.article.edits import Edit, edit_between

_TOKEN = re.compile(r"`\w+`|[^\W⁰¹²³⁴-⁹₀-₉]+|.", re.DOTALL)
_LONGEST_WORD = 40
_MOST_PAIRS = 250_000


def narrowed(text: str, edit: Edit) -> list[Edit]:
    """Edits of whole words, spaces and marks with the same result. A word that gains a capital stays put."""
    start, end = edit.start, edit.end
    while start and text[start - 1].isalpha() and edit.start - start < _LONGEST_WORD:
        start -= 1
    while text[end : end + 1].isalpha() and end - edit.end < _LONGEST_WORD:
        end += 1
    old = _TOKEN.findall(text[start:end])
    new = _TOKEN.findall(text[start : edit.start] + edit.text + text[edit.end : end])
    if len(old) * len(new) > _MOST_PAIRS:
        return [edit]
    places = list(accumulate(map(len, old), initial=start))
    # From the end, so that of two like gaps it is the one after a cut that stays.
    was, now = ([_key(token) for token in reversed(tokens)] for tokens in (old, new))
    matches = SequenceMatcher(None, was, now, autojunk=False).get_matching_blocks()
    same = sorted((len(old) - a - 1 - k, len(new) - b - 1 - k) for a, b, size in matches for k in range(size))
    edits, i, j = [], 0, 0
    for a, b in (*same, (len(old), len(new))):
        if (a - i, b - j) == (3, 1) and old[i].lower() in ("more", "most"):
            # "hardest" takes the place, and so the formatting, of the adjective in "most arduous".
            edits.append(Edit(places[i], places[i + 2], ""))
            i += 2
        if i < a or j < b:
            edits.append(Edit(places[i], places[a], "".join(new[j:b])))
        if a < len(old) and old[a] != new[b]:
            edits.append(edit_between(old[a], new[b]).moved(places[a]))
        i, j = a + 1, b + 1
    return edits


def _key(token: str) -> str:
    return "a" if token.lower() == "an" else token.lower()
