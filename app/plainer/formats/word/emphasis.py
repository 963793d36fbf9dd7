"""Makes words as bold and italic in the file as they are on the screen."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from plainer.article.article import Article
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import edit_between
from plainer.formats.word.looks import Dressed
from plainer.formats.word.markup import (
    PARAGRAPH,
    RUN_FORMAT,
    TEXT,
    Element,
    make,
    restyle,
    w,
    without_history,
)
from plainer.formats.word.pieces import Piece
from plainer.formats.word.reading import Reading
from plainer.formats.word.styles import Styles
from plainer.formats.word.tracking import Tracker

_Wanted = tuple[bool, bool]
"""Whether bold, and whether italic."""


def emphasise_runs(revised: Reading, article: Article, tracker: Tracker) -> None:
    """`revised` is the file with its words changed, so its text is all but the same as the article's."""
    if not any(span.kind in ("bold", "italic") for each in (revised.article, article) for span in each.spans):
        return
    places, dressed = _Places(revised.article.text, article.text), Dressed(article)
    at = 0
    for piece in (piece for section in revised.sections for piece in section):
        if piece.node.tag == TEXT and not piece.is_capital and piece.text.strip():
            has = "bold" in piece.kinds, "italic" in piece.kinds
            found = map(places.of, range(at, at + len(piece.text)))
            wanted = [has if place is None else dressed.at(place)[:2] for place in found]
            _emphasise(piece, list(_stretches(piece.text, wanted, has)), has, revised.styles, tracker)
        at += len(piece.text)


class _Places:
    def __init__(self, old: str, new: str) -> None:
        self._gaps = [Difference(-1, -1, -1, -1)]
        for a, b, c, d in word_diff(old, new) if old != new else ():
            # A note's number may differ, and not the word that it stands at.
            least = edit_between(old[a:b], new[c:d])
            start = c + least.start
            self._gaps.append(Difference(a + least.start, a + least.end, start, start + len(least.text)))
        self._starts = [gap.old_start for gap in self._gaps]

    def of(self, index: int) -> int | None:
        gap = self._gaps[bisect_right(self._starts, index) - 1]
        return None if index < gap.old_end else gap.new_end + index - gap.old_end


def _stretches(text: str, wanted: list[_Wanted], has: _Wanted) -> Iterator[tuple[int, _Wanted]]:
    """Where each starts. Nobody sees the emphasis of spaces, so they are not changed alone."""
    at, last = 0, None
    for look, group in groupby(wanted):
        end = at + len(list(group))
        if (shown := has if text[at:end].isspace() else look) != last:
            yield at, shown
        at, last = end, shown


def _emphasise(
    piece: Piece, stretches: list[tuple[int, _Wanted]], has: _Wanted, styles: Styles, tracker: Tracker
) -> None:
    if stretches == [(0, has)]:
        return
    nodes = tracker.divide(piece.node, [start for start, _ in stretches[1:]])
    for node, (_, wanted) in zip(nodes, stretches, strict=True):
        if wanted != has:
            run = node.getparent()
            tracker.reformat(run, _look(run, wanted, styles))


def _look(run: Element, wanted: _Wanted, styles: Styles) -> Element:
    """A run's formatting, which says nothing of an emphasis that its styles already get right."""
    own = without_history(run.find(RUN_FORMAT))
    look, paragraph = make("rPr") if own is None else own, next(run.iterancestors(PARAGRAPH))
    for name, kind, is_on in zip("bi", ("bold", "italic"), wanted, strict=True):
        if (kind in styles.look(look, paragraph).kinds) != is_on:
            look[:] = [each for each in look if each.tag not in (w(name), w(f"{name}Cs"))]
        if (kind in styles.look(look, paragraph).kinds) != is_on:
            restyle(look, name, **({} if is_on else {"val": "0"}))
    return look
