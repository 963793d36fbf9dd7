"""Writes the differences in one section into its runs, giving new words the look of those they replace."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from lxml import etree

from plainer.article.diff import Difference
from plainer.formats.word.markup import (
    PARAGRAPH,
    PARAGRAPH_FORMAT,
    RUN_FORMAT,
    Element,
    make,
    make_run,
    make_text,
    set_text,
)
from plainer.formats.word.reading import LINKS, Piece, Section
from plainer.formats.word.tracking import Tracker

_WORD = re.compile(r"\S+")
_LONGEST_PHRASE = 4


class Anchor(NamedTuple):
    """An element that stands for a span of the new text. A deletion's span may be empty."""

    start: int
    end: int
    element: Element
    is_change: bool


def revise(
    tracker: Tracker,
    pieces: Section,
    whole: Difference,
    changes: list[Difference],
    new: str,
    edges: Iterable[int],
) -> list[Anchor]:
    """Make `changes` in the section `whole`. Unchanged runs are divided at `edges`, offsets into `new`."""
    section = _Section(tracker, pieces, whole.old_start)
    changes = [part for change in changes for part in section.word_by_word(change, new)]
    bounds = [Difference(0, whole.old_start, 0, whole.new_start), *changes]
    ends = [change.new_end for change in bounds]
    cuts = {offset for change in changes for offset in change[:2]}
    for edge in edges:
        behind = bounds[bisect_right(ends, edge) - 1]
        cuts.add(behind.old_end + edge - behind.new_end)
    section.divide(sorted(cuts))
    anchors: list[Anchor] = []
    for behind, change in zip_longest(bounds, changes):
        shift = behind.new_end - behind.old_end
        for start, piece in section.between(behind.old_end, change.old_start if change else whole.old_end):
            if not piece.role:
                anchors.append(Anchor(start + shift, start + shift + len(piece.text), piece.node, False))
        if change:
            made = section.change(change.old_start, change.old_end, new[change.new_start : change.new_end])
            anchors += [Anchor(change.new_start, change.new_end, element, True) for element in made]
    return anchors


class _Section:
    def __init__(self, tracker: Tracker, pieces: Section, start: int) -> None:
        self._tracker = tracker
        self._set(pieces, start)
        self._text = "".join(piece.text for piece in pieces)
        self._start = start

    def _set(self, pieces: Section, start: int) -> None:
        self._pieces = pieces
        self._starts = list(accumulate((len(piece.text) for piece in pieces), initial=start))
        self._paragraph_ends = [index for index, piece in enumerate(pieces) if piece.role]

    def between(self, start: int, end: int) -> Iterator[tuple[int, Piece]]:
        for index in range(bisect_left(self._starts, start), bisect_left(self._starts, end)):
            yield self._starts[index], self._pieces[index]

    def word_by_word(self, change: Difference, new: str) -> list[Difference]:
        """Pairs the words of a changed phrase that has several looks, so that a link in it lives on."""
        a, b, c, d = change
        old_text, new_text = self._text[a - self._start : b - self._start], new[c:d]
        old_words, new_words = list(_WORD.finditer(old_text)), list(_WORD.finditer(new_text))
        can_pair = len(old_words) == len(new_words) or len(old_words) <= _LONGEST_PHRASE
        if not can_pair or len(old_words) < 2 or "\n" in old_text + new_text:
            return [change]
        looks = [_kind(self._pieces[bisect_right(self._starts, a + each.start()) - 1]) for each in old_words]
        parts = []
        old_at, new_at = a, c
        for index in range(1, min(len(old_words), len(new_words))):
            old_end, old_next = old_words[index - 1].end(), old_words[index].start()
            new_end, new_next = new_words[index - 1].end(), new_words[index].start()
            if looks[index] != looks[index - 1] and old_text[old_end:old_next] == new_text[new_end:new_next]:
                parts.append(Difference(old_at, a + old_end, new_at, c + new_end))
                old_at, new_at = a + old_next, c + new_next
        return [*parts, Difference(old_at, b, new_at, d)]

    def divide(self, cuts: list[int]) -> None:
        """Make each cut fall between two pieces."""
        divided = []
        for piece, (start, end) in zip(self._pieces, pairwise(self._starts), strict=True):
            inside = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
            if not inside:
                divided.append(piece)
                continue
            stored, run = piece.node.text, self._tracker.own_run(piece.node)
            set_text(piece.node, stored[: inside[0] - start])
            divided.append(replace(piece, text=piece.text[: inside[0] - start]))
            for first, last in pairwise(cut - start for cut in (*inside, end)):
                node = make_text(stored[first:last])
                run.addnext(self._tracker.run_like(run, node))
                run = node.getparent()
                divided.append(replace(piece, text=piece.text[first:last], node=node))
        self._set(divided, self._start)

    def change(self, start: int, end: int, text: str) -> list[Element]:
        """Returns the deletions and insertions made, in document order."""
        gone = [piece for _, piece in self.between(start, end)]
        words = [piece for piece in gone if not piece.role]
        model = _model(words) if text and words else None
        made = self._insert(bisect_left(self._starts, start), text) if text and not model else []
        deletion = None
        for piece in gone:
            if piece.role:
                self._tracker.join(piece.node)
                continue
            previous, deletion = deletion, self._tracker.delete(piece.node, deletion)
            if deletion is not previous:
                made.append(deletion)
            if piece is model:
                made += self._write(text, _look(piece.node), after=deletion)
        return made

    def _insert(self, index: int, text: str) -> list[Element]:
        before, after = self._pieces[index - 1] if index else None, self._pieces[index]
        end = self._pieces[self._paragraph_ends[bisect_left(self._paragraph_ends, index)]]
        assert end.role
        if before is None or before.role:
            # A note's number stays in its first paragraph.
            if text.endswith("\n") and (before or end.role.place != "note"):
                return self._add_paragraphs(text.split("\n")[:-1], before, after, end)
            before = None
        if after.role:
            return self._append(text, before, after)
        if before is None:
            look = _look(after.node if after.link is None else end.main)
            return self._write(text, look, before=self._opening(after))
        # Take the look of the space between words, and stay out of a link that only one side is in.
        is_outside = after.link is None and (before.link is not None or not after.text[0].isalnum())
        if is_outside and (before.link is not None or not before.text[-1].isspace()):
            return self._write(text, _look(after.node), before=self._tracker.own_run(after.node))
        return self._write(text, _look(before.node), after=self._tracker.own_run(before.node))

    def _opening(self, piece: Piece) -> Element:
        """The first element of a piece, or of the link or field that it starts."""
        if piece.link is not None and piece.link.tag in LINKS:
            return piece.link
        return self._tracker.own_run(piece.node if piece.link is None else piece.link)

    def _add_paragraphs(
        self, lines: list[str], before: Piece | None, after: Piece, end: Piece
    ) -> list[Element]:
        """New paragraphs are like the one before, as in Word, but never headings."""
        like = before if before and before.role and not before.role.heading else None
        if like is None and end.role and not end.role.heading and not (before and end.role.label):
            like = end
        formatting, look = (like.node.find(PARAGRAPH_FORMAT), _look(like.main)) if like else (None, None)
        contents = [self._content(line, look) for line in lines]
        # Someone's tracked change may have joined several paragraphs into the one that `end` closes.
        following = after.node if after.role else next(after.node.iterancestors(PARAGRAPH))
        for content in contents:
            self._tracker.add_paragraph(following, formatting, content)
        return [element for content in contents for element in content]

    def _append(self, text: str, before: Piece | None, end: Piece) -> list[Element]:
        first, *lines = text.split("\n")
        formatting = end.node.find(PARAGRAPH_FORMAT)
        look = _look(before.node if before and before.link is None else end.main)
        if before is None and formatting is not None:
            look = formatting.find(RUN_FORMAT)
        made = self._content(first, look)
        end.node.extend(made)
        if lines:
            formatting, look = (
                (None, None) if end.role and end.role.heading else (formatting, _look(end.main))
            )
            contents = [self._content(line, look) for line in lines]
            self._tracker.append_paragraphs(end.node, [(formatting, content) for content in contents])
            made += [element for content in contents for element in content]
        return made

    def _content(self, line: str, look: Element | None) -> list[Element]:
        return [self._tracker.insertion(make_run(line, look))] if line else []

    def _write(
        self, text: str, look: Element | None, after: Element | None = None, before: Element | None = None
    ) -> list[Element]:
        cursor = make("r")
        if after is not None:
            after.addnext(cursor)
        elif before is not None:
            before.addprevious(cursor)
        self._tracker.lift(cursor)
        made = []
        for number, line in enumerate(text.split("\n")):
            if number:
                marker = make("r")
                cursor.addprevious(marker)
                self._tracker.break_at(marker, make_run("\n", look))
            for insertion in self._content(line, look):
                cursor.addprevious(insertion)
                made.append(insertion)
        parent = cursor.getparent()
        parent.remove(cursor)
        if parent.tag == LINKS[0] and not len(parent):
            parent.getparent().remove(parent)
        return made


def _look(node: Element | None) -> Element | None:
    """The formatting of the run that holds `node`."""
    return None if node is None or node.tag == PARAGRAPH else node.getparent().find(RUN_FORMAT)


def _kind(piece: Piece) -> tuple[bytes, Element | None]:
    look = _look(piece.node)
    return b"" if look is None else etree.tostring(look, method="c14n", exclusive=True), piece.link


def _model(pieces: list[Piece]) -> Piece:
    """The last of the replaced pieces that have their commonest look. The new words go after it."""
    if len(pieces) == 1:
        return pieces[0]
    kinds = [_kind(piece) for piece in pieces]
    weights: Counter[tuple[bytes, Element | None]] = Counter()
    for piece, kind in zip(pieces, kinds, strict=True):
        weights[kind] += len(piece.text.strip())
    commonest = weights.most_common(1)[0][0]
    return pieces[len(kinds) - 1 - kinds[::-1].index(commonest)]
