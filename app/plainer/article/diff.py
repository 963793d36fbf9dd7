"""Compares two texts word by word, in time that grows about as fast as they do.

Lines, then runs of words, that occur once on each side pin the texts together, as in patience diff. What
lies between the pins is matched exactly, a window at a time.
"""

import re
from bisect import bisect_left
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

# A word keeps its apostrophes, accents and soft hyphens, a number its separators, an emoji its joiners.
_TOKEN = re.compile(
    r"\w(?:[\w\u00ad\u0300-\u036f]|['’](?=\w)|(?<=\d)[.,](?=\d))*+"
    r"|\n|\S(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d\S)*+"
)
_SENTENCE_END = re.compile(r"[.!?][\"”’)]* ?")
_WINDOW = 2000
_RUN = 4

Pair = tuple[int, int]


class Difference(NamedTuple):
    """`old[old_start:old_end]` became `new[new_start:new_end]`. Either may be empty."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int

    def moved(self, old: int, new: int) -> "Difference":
        return Difference(self.old_start + old, self.old_end + old, self.new_start + new, self.new_end + new)


def word_diff(old: str, new: str) -> list[Difference]:
    """The stretches that changed, in order. Between them the two texts are the same."""
    if old == new:
        return []
    found: list[Difference] = []
    for old_start, old_end, new_start, new_end in _changed_lines(old, new):
        within = _changed_words(old[old_start:old_end], new[new_start:new_end])
        found.extend(difference.moved(old_start, new_start) for difference in within)
    return _onto_whole_lines(old, new, found)


def _changed_lines(old: str, new: str) -> Iterator[Difference]:
    old_lines, new_lines = old.split("\n"), new.split("\n")
    old_starts, new_starts = _line_starts(old_lines), _line_starts(new_lines)
    old_at = new_at = 0
    for i, j in _pins(old_lines, new_lines):
        if old_lines[i].strip():
            yield Difference(old_at, old_starts[i], new_at, new_starts[j])
            old_at, new_at = old_starts[i + 1] - 1, new_starts[j + 1] - 1
    yield Difference(old_at, len(old), new_at, len(new))


def _line_starts(lines: Sequence[str]) -> list[int]:
    starts = [0]
    for line in lines:
        starts.append(starts[-1] + len(line) + 1)
    return starts


def _changed_words(old: str, new: str) -> Iterator[Difference]:
    if old == new:
        return
    old_starts, new_starts = ([token.start() for token in _TOKEN.finditer(text)] for text in (old, new))
    old_words, new_words = _TOKEN.findall(old), _TOKEN.findall(new)
    old_at = new_at = 0
    for i, j in _without_coincidences(_matches(old_words, new_words), old_words, len(new_words)):
        if old[old_at : old_starts[i]] != new[new_at : new_starts[j]]:
            yield _trimmed(old, new, Difference(old_at, old_starts[i], new_at, new_starts[j]))
        old_at, new_at = old_starts[i] + len(old_words[i]), new_starts[j] + len(new_words[j])
    if old[old_at:] != new[new_at:]:
        yield _trimmed(old, new, Difference(old_at, len(old), new_at, len(new)))


def _trimmed(old: str, new: str, difference: Difference) -> Difference:
    """Without the spaces that both sides begin or end with."""
    a, b, c, d = difference
    while a < b and c < d and old[a] == new[c] and old[a].isspace():
        a, c = a + 1, c + 1
    while a < b and c < d and old[b - 1] == new[d - 1] and old[b - 1].isspace():
        b, d = b - 1, d - 1
    return Difference(a, b, c, d)


def _matches(old: list[str], new: list[str]) -> list[Pair]:
    """The indices of the tokens that stayed."""
    old_runs, new_runs = (list(zip(*(words[k:] for k in range(_RUN)), strict=False)) for words in (old, new))
    matches: list[Pair] = []
    old_at = new_at = 0
    for i, j in (*_pins(old_runs, new_runs), (len(old), len(new))):
        if i > old_at and j > new_at:
            matches.extend((old_at + a, new_at + b) for a, b in _by_windows(old[old_at:i], new[new_at:j]))
        matches.append((i, j))
        old_at, new_at = i + 1, j + 1
    return matches[:-1]


def _pins(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """The longest series, in the same order on both sides, of items that each side has just once."""
    in_old, in_new = _sole_places(old), _sole_places(new)
    pairs = [(i, j) for item, i in in_old.items() if i >= 0 and (j := in_new.get(item, -1)) >= 0]
    ends: list[int] = []
    lengths = []
    for _, j in pairs:
        length = bisect_left(ends, j)
        ends[length : length + 1] = [j]
        lengths.append(length)
    series: list[Pair] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(ends) - len(series) - 1:
            series.append(pair)
    return series[::-1]


def _sole_places(items: Sequence[Hashable]) -> dict[Hashable, int]:
    places: dict[Hashable, int] = {}
    for place, item in enumerate(items):
        places[item] = -1 if item in places else place
    return places


def _by_windows(old: list[str], new: list[str]) -> Iterator[Pair]:
    """Trusts the first half of each window's matches, and starts the next window after them."""
    i = j = 0
    while i < len(old) and j < len(new):
        if old[i] == new[j]:
            yield i, j
            i, j = i + 1, j + 1
            continue
        pairs = _longest_common(old[i : i + _WINDOW], new[j : j + _WINDOW])
        is_last = max(len(old) - i, len(new) - j) <= _WINDOW
        pairs = pairs if is_last else [pair for pair in pairs if max(pair) < _WINDOW // 2] or pairs[:1]
        yield from ((i + a, j + b) for a, b in pairs)
        if is_last:
            return
        if pairs:
            i, j = i + pairs[-1][0] + 1, j + pairs[-1][1] + 1
        # Matches too sparse to lead anywhere must not cost a whole window each.
        if not pairs or max(pairs[-1]) < _WINDOW // 4:
            i, j = (i + _WINDOW // 4, j) if len(old) - i > len(new) - j else (i, j + _WINDOW // 4)


def _longest_common(old: list[str], new: list[str]) -> list[Pair]:
    """A longest common subsequence, with each row of the usual table held as the bits of one integer."""
    places: dict[str, int] = {}
    for bit, word in enumerate(reversed(old)):
        places[word] = places.get(word, 0) | 1 << bit
    everything = (1 << len(old)) - 1
    # In rows[n], a clear bit marks a word of `old` that lengthens the match with the last n words of `new`.
    rows = [everything]
    for word in reversed(new):
        hits = rows[-1] & places.get(word, 0)
        rows.append(((rows[-1] + hits) | (rows[-1] - hits)) & everything)
    pairs = []
    i = j = 0
    while i < len(old) and j < len(new):
        if old[i] == new[j]:
            pairs.append((i, j))
            i, j = i + 1, j + 1
            continue
        bit = len(old) - 1 - i
        can_drop = rows[len(new) - j] >> bit & 1
        below = (2 << bit) - 1
        can_add = (rows[len(new) - j] & below).bit_count() == (rows[len(new) - j - 1] & below).bit_count()
        # Where either will do, stay near the diagonal, or a window's edge would drag the match aside.
        if can_drop and not (can_add and i > j):
            i += 1
        else:
            j += 1
    return pairs


def _without_coincidences(matches: list[Pair], old: list[str], new_length: int) -> Iterator[Pair]:
    """Drops a word or two, such as "the", that happen to recur in the middle of a rewritten passage."""
    edges = [(-1, -1), *matches, (len(old), new_length)]
    first = 1
    before = max(edges[1])
    for last in range(1, len(edges) - 1):
        after = max(edges[last + 1][0] - edges[last][0], edges[last + 1][1] - edges[last][1]) - 1
        if after or last == len(edges) - 2:
            run = edges[first : last + 1]
            is_chance = len(run) <= 2 and min(before, after) > 3 * len(run)
            if not is_chance or any(old[i] == "\n" for i, _ in run):
                yield from run
            first, before = last + 1, after


def _onto_whole_lines(old: str, new: str, differences: list[Difference]) -> list[Difference]:
    """Slides an insertion or deletion along repeated words, so that a cut sentence or line is just that."""
    slid: list[Difference] = []
    for number, difference in enumerate(differences):
        a, b, c, d = difference
        text, start, end = (old, a, b) if c == d else (new, c, d)
        if a == b or c == d:
            behind = a - (slid[-1].old_end if slid else 0)
            ahead = (differences[number + 1].old_start if number + 1 < len(differences) else len(old)) - b
            if "\n" in text[start:end]:
                step = _step_to_line_start(text, start, end, behind, ahead)
            else:
                step = _step_to_sentence_start(text, start, end, ahead)
            difference = difference.moved(step, step)
        if slid and slid[-1].old_end == difference.old_start:
            touched = slid.pop()
            difference = difference._replace(old_start=touched.old_start, new_start=touched.new_start)
        slid.append(difference)
    return slid


def _step_to_sentence_start(text: str, start: int, end: int, ahead: int) -> int:
    stop = _SENTENCE_END.match(text, start, end)
    return len(stop[0]) if stop and len(stop[0]) <= ahead and text.startswith(stop[0], end) else 0


def _step_to_line_start(text: str, start: int, end: int, behind: int, ahead: int) -> int:
    back = start - behind
    line_start = text.rfind("\n", max(back - 1, 0), start) + 1
    steps = [line_start - start] if line_start >= back else []
    steps.append(text.index("\n", start) + 1 - start)
    for step in steps:
        low, high = sorted((0, step))
        is_same = text[start + low : start + high] == text[end + low : end + high]
        if step <= ahead and is_same and text[end + step - 1] == "\n":
            return step
    return 0
