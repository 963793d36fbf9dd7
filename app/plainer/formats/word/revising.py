"""Writes the differences in one section into its runs, giving new words the look of those they replace."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from lxml import etree

from plainer.article.diff import Difference
from plainer.article.edits import Span
from plainer.formats.word.markup import (
    LINK,
    PARAGRAPH,
    PARAGRAPH_FORMAT,
    RUN,
    RUN_FORMAT,
    TEXT,
    Element,
    make,
    make_run,
)
from plainer.formats.word.new_words import NewWords, look_of
from plainer.formats.word.pieces import Ending, Piece, Section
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
    new: NewWords,
    edges: Iterable[int],
    author_of: Callable[[Difference], str],
) -> list[Anchor]:
    """Make `changes` in the section `whole`. Unchanged runs are divided at `edges`, offsets into `new`."""
    section = _Section(tracker, pieces, whole.old_start, new)
    changes = [part for change in changes for part in section.word_by_word(change)]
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
            if not piece.ending:
                anchors.append(Anchor(start + shift, start + shift + len(piece.text), piece.node, False))
        if change:
            tracker.author = author_of(change)
            made = section.change(change)
            anchors += [Anchor(change.new_start, change.new_end, element, True) for element in made]
    return anchors


class _Section:
    def __init__(self, tracker: Tracker, pieces: Section, start: int, new: NewWords) -> None:
        self._tracker, self._new = tracker, new
        self._set(pieces, start)
        self._text = "".join(piece.text for piece in pieces)
        self._start = start
        self._paired: set[Difference] = set()

    def _set(self, pieces: Section, start: int) -> None:
        self._pieces = pieces
        self._starts = list(accumulate((len(piece.text) for piece in pieces), initial=start))
        self._paragraph_ends = [index for index, piece in enumerate(pieces) if piece.ending]

    def between(self, start: int, end: int) -> Iterator[tuple[int, Piece]]:
        for index in range(bisect_left(self._starts, start), bisect_left(self._starts, end)):
            yield self._starts[index], self._pieces[index]

    def word_by_word(self, change: Difference) -> list[Difference]:
        """Pairs the words of a changed phrase that has several looks, so that a link in it lives on."""
        a, b, c, d = change
        old_text, new_text = self._text[a - self._start : b - self._start], self._new.text[c:d]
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
        if parts:
            parts.append(Difference(old_at, b, new_at, d))
            self._paired.update(parts)
        return parts or [change]

    def divide(self, cuts: list[int]) -> None:
        """Make each cut fall between two pieces."""
        divided = []
        for piece, (start, end) in zip(self._pieces, pairwise(self._starts), strict=True):
            inside = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
            if not inside or piece.node.tag != TEXT:
                divided.append(piece)
                continue
            edges = [cut - start for cut in (start, *inside, end)]
            nodes = self._tracker.divide(piece.node, edges[1:-1])
            for node, (first, last) in zip(nodes, pairwise(edges), strict=True):
                divided.append(replace(piece, text=piece.text[first:last], node=node))
        self._set(divided, self._start)

    def change(self, change: Difference) -> list[Element]:
        """Returns the deletions and insertions made, in document order."""
        gone = [piece for _, piece in self.between(change.old_start, change.old_end)]
        lines = self._new.paragraphs(change.new_start, change.new_end)
        model = _model(gone) if lines else None
        made = []
        if lines and not model:
            # After a drop capital that is going, since its frame goes too.
            at = change.old_end if any(piece.is_capital for piece in gone) else change.old_start
            made = self._insert(bisect_left(self._starts, at), lines)
        deletion = None
        for piece in gone:
            if piece.ending:
                self._tracker.join(piece.node)
                continue
            previous, deletion = deletion, self._tracker.delete(piece.node, deletion)
            if deletion is not previous:
                made.append(deletion)
            if piece is model:
                # On the screen, a phrase's first word lends its emphasis to the rest. Here each has its own.
                own = replace(piece, kinds={"bold": "", "italic": "", **piece.kinds})
                made += self._write(lines, own if change in self._paired else piece, after=deletion)
        return made

    def _insert(self, index: int, lines: list[Span]) -> list[Element]:
        before, after = self._pieces[index - 1] if index else None, self._pieces[index]
        end = self._pieces[self._paragraph_ends[bisect_left(self._paragraph_ends, index)]]
        ending = _ending(end)
        if before is None or before.ending:
            # A note's number stays in its first paragraph.
            is_whole = len(lines) > 1 and lines[-1].start == lines[-1].end and ending.first is not None
            if is_whole and (before or not ending.note):
                return self._add_paragraphs(lines[:-1], before, end)
        if before is not None and (before.ending or before.is_capital):
            before = None
        if after.ending:
            return self._append(lines, before, after)
        joins_link = after.kinds.get("link") == self._new.address(lines[-1].end - 1) and not after.is_object
        if joins_link and (before is None or before.link is not after.link):
            return self._write(lines, after, before=self._tracker.own_run(after.node))
        if before is None:
            return self._write(lines, _plain(after, ending), before=self._opening(after))
        # Take the look of the space between words, and stay out of a link that only one side is in.
        is_outside = after.link is None and (before.link is not None or not after.text[0].isalnum())
        if is_outside and (before.link is not None or not before.text[-1].isspace()):
            return self._write(lines, _plain(after, ending), before=self._tracker.own_run(after.node))
        if before.link is not None and before.link is not after.link:
            return self._write(lines, ending.main, before=self._opening(after))
        model = ending.main if before.is_object else before
        return self._write(lines, model, after=self._tracker.own_run(before.node))

    def _opening(self, piece: Piece) -> Element:
        """The first element of a piece, or of the link or field that it starts."""
        if piece.link is not None and piece.link.getparent().tag != RUN:
            return piece.link
        return self._tracker.own_run(piece.node if piece.link is None else piece.link)

    def _add_paragraphs(self, lines: list[Span], before: Piece | None, end: Piece) -> list[Element]:
        """New paragraphs are like the one before, as in Word, but never headings."""
        like = before if before and not _ending(before).block.heading else None
        block = _ending(end).block
        if like is None and not block.heading and not (before and block.depth):
            like = end
        formatting, model = (like.node.find(PARAGRAPH_FORMAT), _ending(like).main) if like else (None, None)
        contents = [self._content(line, model) for line in lines]
        for content in contents:
            self._tracker.add_paragraph(_ending(end).first, formatting, content)
        return [element for content in contents for element in content]

    def _append(self, lines: list[Span], before: Piece | None, end: Piece) -> list[Element]:
        ending, formatting = _ending(end), end.node.find(PARAGRAPH_FORMAT)
        model = _plain(before, ending) if before else end
        if ending.stop is not None:
            return self._write(lines, model, before=self._tracker.own_run(ending.stop))
        made = self._content(lines[0], model)
        end.node.extend(made)
        if lines[1:]:
            formatting, model = (None, None) if ending.block.heading else (formatting, ending.main)
            contents = [self._content(line, model) for line in lines[1:]]
            self._tracker.append_paragraphs(end.node, [(formatting, content) for content in contents])
            made += [element for content in contents for element in content]
        return made

    def _content(self, line: Span, model: Piece | None) -> list[Element]:
        runs = self._new.runs(line, model, self._pieces[-1])
        return [self._tracker.insertion(*runs)] if runs else []

    def _write(
        self, lines: list[Span], model: Piece | None, after: Element = None, before: Element = None
    ) -> list[Element]:
        cursor = make("r")
        if after is not None:
            after.addnext(cursor)
        else:
            before.addprevious(cursor)
        self._tracker.lift(cursor)
        made = []
        for number, line in enumerate(lines):
            if number:
                marker = make("r")
                cursor.addprevious(marker)
                self._tracker.break_at(marker, make_run("\n", look_of(model)))
            for insertion in self._content(line, model):
                cursor.addprevious(insertion)
                made.append(insertion)
        parent = cursor.getparent()
        parent.remove(cursor)
        if parent.tag == LINK and not len(parent):
            parent.getparent().remove(parent)
        return made


def _ending(piece: Piece) -> Ending:
    assert piece.ending
    return piece.ending


def _plain(piece: Piece, ending: Ending) -> Piece | None:
    """The piece, if words beside it should look like it."""
    return piece if piece.link is None and not piece.is_object else ending.main


def _kind(piece: Piece) -> tuple[bytes, Element | None]:
    look = None if piece.node.tag == PARAGRAPH else piece.node.getparent().find(RUN_FORMAT)
    return b"" if look is None else etree.tostring(look, method="c14n", exclusive=True), piece.link


def _model(gone: list[Piece]) -> Piece | None:
    """The last of the replaced pieces that have their commonest look. The new words go after it."""
    pieces = [each for each in gone if not each.ending and not each.is_object]
    if len(gone) > 1 and not all(each.is_capital for each in gone):
        pieces = [each for each in pieces if not each.is_capital]
    # A field that is replaced along with other words goes altogether.
    pieces = [each for each in pieces if each.link is None or "link" in each.kinds] or pieces
    if len(pieces) < 2:
        return pieces[0] if pieces else None
    kinds = [_kind(piece) for piece in pieces]
    weights: Counter[tuple[bytes, Element | None]] = Counter()
    for piece, kind in zip(pieces, kinds, strict=True):
        weights[kind] += len(piece.text.strip())
    commonest = weights.most_common(1)[0][0]
    return pieces[len(kinds) - 1 - kinds[::-1].index(commonest)]
