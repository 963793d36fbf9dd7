"""How easily one spelling comes out as another, at the keyboard or by ear."""

from itertools import pairwise, permutations

EASY = 0.6
"""The cost of letters that are swapped, or that sound alike. Any slip costs 1 at most."""
_DOUBLING, _APOSTROPHE, _VOWEL, _NEXT_KEY, _LEFT_OUT = 0.4, 0.2, 0.7, 0.8, 0.8
_FIRST_LETTER = 0.4
"""People seldom get it wrong."""

_VOWELS = "aeiouy"
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MISTAKEN = {
    pair: cost
    for groups, cost in (
        (["".join(keys) for row in _ROWS for keys in pairwise(row)], _NEXT_KEY),
        ([_VOWELS, "ckq", "csz", "gj", "fv", "mn", "dt", "bp"], EASY),
    )
    for group in groups
    for pair in permutations(group, 2)
}


def slip_cost(meant: str, typed: str) -> float:
    """Damerau-Levenshtein distance, in which the usual slips cost less."""
    missing = [_spare(meant, at, _LEFT_OUT) for at in range(len(meant))]
    extra = [_spare(typed, at, 1.0) for at in range(len(typed))]
    above = [sum(extra[:end]) for end in range(len(typed) + 1)]
    earlier = above
    for i, wanted in enumerate(meant):
        row = [above[0] + missing[i]]
        for j, got in enumerate(typed):
            mistaken = 0.0 if wanted == got else _MISTAKEN.get((wanted, got), 1.0)
            cost = min(above[j] + mistaken, above[j + 1] + missing[i], row[j] + extra[j])
            if i and j and wanted == typed[j - 1] and got == meant[i - 1]:
                cost = min(cost, earlier[j - 1] + EASY)
            row.append(cost)
        earlier, above = above, row
    keeps_start = meant[0] == typed[0] or meant[:2] == typed[1::-1]
    return above[-1] + (0.0 if keeps_start else _FIRST_LETTER)


def _spare(word: str, at: int, usual: float) -> float:
    if word[at] == "'":
        return _APOSTROPHE
    if at and word[at] == word[at - 1]:
        return _DOUBLING
    return _VOWEL if word[at] in _VOWELS else usual
