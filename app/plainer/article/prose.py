"""An article's prose alone, and the way back from it to the article.

All that reads or edits language works on this text, and so never meets markup. Code is one short token in
backticks, raised figures are their Unicode forms, a declared quotation is inside quotation marks, and an
empty line follows each block whose end the file declared.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from plainer.article.article import Article
from plainer.article.edits import Edit, Span
from plainer.article.hiding import Hidden, hidden_parts
from plainer.article.mapper import Placed
from plainer.article.narrowing import narrowed
from plainer.article.structure import ChosenSense

_CODE = re.compile("`[0-9a-f]{1,8}`")


class Prose:
    def __init__(self, article: Article) -> None:
        self.article = article
        text, found = hidden_parts(article.text, article.blocks, article.spans)
        self._parts = [Hidden(0, 0, "other"), *found]
        self._starts = [part.start for part in self._parts]
        self._places = [0]
        pieces = []
        for before, part in pairwise(self._parts):
            pieces += [text[before.end : part.start], part.shown]
            self._places.append(self._places[-1] + len(before.shown) + part.start - before.end)
        self.text = "".join([*pieces, text[self._parts[-1].end :]])
        self.is_whole = not found and self.text == article.text
        """Whether it is the article's own text, so that no position needs mapping."""
        self._edges = sorted({edge for span in article.spans for edge in (span.start, span.end)})

    @cached_property
    def senses(self) -> list[ChosenSense]:
        """Those that the editor corrected, in positions of the prose."""
        return [sense.at(*self.from_article(sense)) for sense in self.article.senses]

    def has_words(self, span: Span) -> bool:
        """Whether a span of the prose holds any but code."""
        return any(map(str.isalnum, _CODE.sub("", self.text[span.start : span.end])))

    def from_article(self, span: Placed) -> Span:
        first = bisect_right(self._starts, span.start) - 1
        last = max(bisect_left(self._starts, span.end) - 1, 0)
        part = self._parts[first]
        start = self._places[first] + (
            0 if span.start < part.end else len(part.shown) + span.start - part.end
        )
        part = self._parts[last]
        return Span(start, max(start, self._places[last] + len(part.shown) + max(span.end - part.end, 0)))

    def to_article(self, span: Placed) -> Span:
        """From its first character to its last, so without the markup on either side."""
        first = bisect_right(self._places, span.start) - 1
        last = max(bisect_left(self._places, span.end) - 1, 0)
        part, past = self._parts[first], span.start - self._places[first]
        start = part.start if past < len(part.shown) else part.end + past - len(part.shown)
        part, past = self._parts[last], span.end - self._places[last]
        return Span(start, max(start, part.end + max(past - len(part.shown), 0)))

    def article_edits(self, edit: Edit, *, is_cut: bool = False, narrow: bool = False) -> tuple[Edit, ...]:
        """What makes this edit of the prose in the article. Only a cut takes note marks with it.

        The edit is divided where it meets formatting and, with `narrow`, wherever it leaves words unchanged.
        """
        if self.is_whole and not (self._edges or narrow):
            return (edit,)
        start, end = self.to_article(edit)
        meets_structure = bisect_right(self._edges, start) < bisect_left(self._edges, end) or any(
            part.shown or start < part.start < end for part in self._between(start, end + 1)
        )
        pieces = narrowed(self.text, edit) if edit.text and (narrow or meets_structure) else [edit]
        edits: list[Edit] = []
        for made in (made for piece in pieces for made in self._edits_for(piece, is_cut)):
            if edits and made.start <= edits[-1].end:
                last = edits.pop()
                made = Edit(min(last.start, made.start), max(last.end, made.end), last.text + made.text)
            edits.append(made)
        return tuple(edits)

    def _between(self, start: int, end: int) -> Sequence[Hidden]:
        return self._parts[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _edits_for(self, edit: Edit, is_cut: bool) -> Iterator[Edit]:
        start, end = self.to_article(edit)
        words = self._with_real_code(edit.text)
        if edit.start == edit.end:
            yield Edit(at := self._insertion_point(edit.start, start), at, words)
            return
        walls = [part for part in self._between(start, end) if part.role == "wall"]
        edges = [start, *(edge for wall in walls for edge in (wall.start, wall.end)), end]
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            if words or not walls or self.article.text[first:last].strip():
                yield from self._within_walls(first, last, words, is_cut)
                words = ""

    def _with_real_code(self, words: str) -> str:
        for part in self._parts if "`" in words else ():
            if part.shown.startswith("`"):
                words = words.replace(part.shown, self.article.text[part.start : part.end])
        return words

    def _insertion_point(self, place: int, latest: int) -> int:
        """After what closes the word before, and before what opens the next."""
        if self.text[place - 1 : place] in ("", "\n"):
            return latest
        parts = self._parts[bisect_left(self._places, place) : bisect_right(self._places, place)]
        return next((part.start for part in parts if part.role not in ("closer", "note mark")), latest)

    def _within_walls(self, start: int, end: int, words: str, is_cut: bool) -> Iterator[Edit]:
        text = self.article.text
        first = start
        start, end = self._widened(start, end, words, is_cut)

        def stays(part: Hidden) -> bool:
            if part.partner:
                opener = min(part.start, part.partner.start)
                is_inside = start <= part.partner.start < end
                return not is_inside or (bool(words.strip()) and opener < first)
            return part.role == "other" or (part.role == "note mark" and not is_cut)

        kept = [part for part in self._between(start, end) if part.start < part.end and stays(part)]
        closed = max((n for n, part in enumerate(kept, 1) if part.role in ("closer", "note mark")), default=0)
        opened = max((n for n, part in enumerate(kept, 1) if part.role == "opener"), default=0)
        # Markdown's marks work only if they touch their words.
        if not words and closed and text[start - 1 : start] == " ":
            start, words = start - 1, " "
        elif not words and opened and text[end : end + 1] == " ":
            end, words = end + 1, " "
        core = words.strip()
        before, _, after = words.partition(core) if core else ("", "", words)
        place = 0 if closed or not core else opened
        texts = [""] * (len(kept) + 1)
        for gap, piece in ((0, before), (place, core), (closed or place, after)):
            texts[gap] += piece
        edges = [start, *(edge for part in kept for edge in (part.start, part.end)), end]
        for a, b, piece in zip(edges[::2], edges[1::2], texts, strict=True):
            if a < b or piece:
                yield Edit(a, b, piece)

    def _widened(self, start: int, end: int, words: str, is_cut: bool) -> Span:
        """Takes in the marks that would be left around nothing, and the label of a line that goes."""
        text = self.article.text
        earlier, later = self._run_to(start), self._run_from(end)
        ends_in_word = start < end and not text[end - 1].isspace()
        reach = later[-1].end if later else end
        for part in later:
            is_emptied = part.role == "closer" and part.partner is not None
            if is_emptied and part.partner:
                opens_before = any(each.start == part.partner.start for each in earlier)
                is_emptied = part.partner.start >= start or (opens_before and not words)
            if is_emptied or (is_cut and ends_in_word and part.role == "note mark"):
                end = part.end
        takes_line = not words and ("\n" in text[start:end] or text[reach : reach + 1] in ("", "\r", "\n"))
        for part in reversed(earlier):
            is_emptied = (
                part.role == "opener" and not words and bool(part.partner and part.partner.start < end)
            )
            if is_emptied or part.role == "escape" or (part.role == "label" and takes_line):
                start = part.start
        return Span(start, end)

    def _run_to(self, position: int) -> list[Hidden]:
        """The unseen parts that end at `position`, one against another."""
        last = first = bisect_left(self._starts, position)
        while first and self._parts[first - 1].end == position:
            first, position = first - 1, self._starts[first - 1]
        return [part for part in self._parts[first:last] if part.start < part.end and not part.shown]

    def _run_from(self, position: int) -> list[Hidden]:
        run = []
        for number in range(bisect_left(self._starts, position), len(self._parts)):
            part = self._parts[number]
            if (
                part.start != position
                or part.role in ("wall", "label")
                or (part.shown and part.end > position)
            ):
                break
            run.append(part)
            position = part.end
        return run
