"""Guesses the next tokens of a rewrite by copying, since several are checked for little more than one."""

from collections.abc import Sequence

_LONGEST_MATCH = 8
# By the length of the match. The kernels work on four tokens at a time, and one is never a guess.
_GUESSES = (0, 1, 1, 3, 3, 3, 3, 3, 7)


def guess_ahead(written: Sequence[int], originals: Sequence[Sequence[int]]) -> list[int]:
    """What follows the longest match of the end of `written` in an original: more, the longer the match."""
    best, guess = (0, 0.0), list[int]()
    for original in originals:
        for end in range(1, len(original)):
            length = 0
            while (
                length < min(end, len(written), _LONGEST_MATCH)
                and original[end - 1 - length] == written[-1 - length]
            ):
                length += 1
            if (merit := (length, -abs(end - len(written)))) > best:
                best, guess = merit, list(original[end : end + _GUESSES[length]])
    return guess
