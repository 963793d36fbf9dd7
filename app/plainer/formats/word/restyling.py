"""Makes paragraphs the headings, list items and quotations that they are on the screen."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from lxml import etree

from plainer.article.article import Article
from plainer.article.list_labels import BULLET, is_bullet
from plainer.article.renumbering import counting
from plainer.article.structure import Block
from plainer.formats.word.layouts import Layouts, role_of, with_role
from plainer.formats.word.markup import Element, formatting_of, live_runs, value
from plainer.formats.word.reading import Reading
from plainer.formats.word.tracking import Tracker

_Part = tuple[str, int, int, bool, str]
_Pair = tuple[Element, Block, Block]


def restyle_all(revised: Reading, article: Article, layouts: Layouts, tracker: Tracker) -> bool:
    """For a document that Plainer made. Returns whether any paragraph changed."""
    pairs, is_changed = list(_paired(revised, article)), False
    lists_differ = any((has.depth, has.label) != (block.depth, block.label) for _, has, block in pairs)
    for paragraph, has, block in pairs:
        is_listed = has.label or block.label
        if (has.heading, has.quoted) != (block.heading, block.quoted) or (lists_differ and is_listed):
            tracker.restyle(paragraph, layouts.of(block))
            is_changed = True
    return is_changed


def restyle_own(revised: Reading, article: Article, layouts: Layouts, tracker: Tracker) -> bool:
    """For the editor's own document, whose paragraphs are the best models for each part."""
    pairs = [each for each in _paired(revised, article) if each[1].place == each[2].place != "note"]
    usual: defaultdict[_Part, Counter[bytes]] = defaultdict(Counter)
    models: dict[bytes, Element] = {}
    for paragraph, has, block in pairs:
        if _part(has) == _part(block) and not _is_new(paragraph, tracker) and _has_words(paragraph):
            key = etree.tostring(model := role_of(paragraph))
            usual[_part(has)][key] += 1
            models[key] = model
    lists = _Lists(pairs, layouts)
    for at, (paragraph, has, block) in enumerate(pairs):
        fellow = lists.fellow_of(at)
        if fellow is None and _part(has) == _part(block):
            continue
        # A new list's numbers must not count on from an earlier list's.
        like = None if any(map(str.isalnum, block.label)) else usual.get(_part(block))
        if fellow is not None and fellow[2].quoted == block.quoted:
            role = role_of(fellow[0])
        elif fellow is None and like:
            role = models[like.most_common(1)[0][0]]
        else:
            style = value(paragraph, "pPr", "pStyle") if has.quoted and block.quoted else None
            role = layouts.of(block, style, None if fellow is None else layouts.list_of(fellow[0]))
        layout = with_role(None if _is_new(paragraph, tracker) else formatting_of(paragraph), role)
        tracker.restyle(paragraph, layout if block.label else layouts.unnumbered(layout))
        lists.changed.add(at)
    return bool(lists.changed)


class _Lists:
    """Finds the list in the file that an item belongs to on the screen."""

    def __init__(self, pairs: Sequence[_Pair], layouts: Layouts) -> None:
        self._pairs, self._layouts = pairs, layouts
        self.changed: set[int] = set()
        self._before: dict[int, int] = {}
        last: dict[int, int] = {}
        for at, (_, _, block) in enumerate(pairs):
            if block.depth and block.label:
                earlier = last.get(block.depth)
                if earlier is not None and _follows(pairs[earlier][2].label, block.label):
                    self._before[at] = earlier
                last = {depth: each for depth, each in last.items() if depth < block.depth}
                last[block.depth] = at
        self._unchanged_after: dict[int, int] = {}
        for at, earlier in reversed(self._before.items()):
            if _part(pairs[at][1]) == _part(pairs[at][2]):
                self._unchanged_after[earlier] = at
            elif at in self._unchanged_after:
                self._unchanged_after[earlier] = self._unchanged_after[at]

    def fellow_of(self, at: int) -> _Pair | None:
        """An item of the list that this paragraph must move to: the one before it, or else a later one."""
        paragraph, has, block = self._pairs[at]
        is_changed, list_of = _part(has) != _part(block), self._layouts.list_of
        if (before := self._before.get(at)) is not None:
            # Two lists become one when what stood between them becomes an item.
            is_rejoined = before in self.changed and not is_bullet(block.label)
            if is_changed or (is_rejoined and list_of(self._pairs[before][0]) != list_of(paragraph)):
                return self._pairs[before]
            if is_rejoined:
                self.changed.add(at)
        elif is_changed and (later := self._unchanged_after.get(at)) is not None:
            begins_it = is_bullet(block.label) or self._pairs[later][1].label == block.label
            return self._pairs[later] if begins_it else None
        return None


def _follows(earlier: str, label: str) -> bool:
    label_of = counting([earlier, label])
    return label == (label_of(1) if label_of else earlier)


def _is_new(paragraph: Element, tracker: Tracker) -> bool:
    return _has_words(paragraph) and all(tracker.made(run.getparent()) for run in live_runs(paragraph))


def _has_words(paragraph: Element) -> bool:
    return next(live_runs(paragraph), None) is not None


def _part(block: Block) -> _Part:
    """Labels that differ only in their count are alike, and so are all bullets."""
    label = re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub("[0-9]+", "1", block.label)))
    label = "" if block.heading else BULLET if is_bullet(label) else label
    return block.place, block.heading, block.depth, block.quoted, label


def _paired(reading: Reading, article: Article) -> Iterator[_Pair]:
    """Each paragraph with its block in the file and on the screen. An empty one may have no partner."""
    blocks, is_filled = article.blocks, [bool(line.strip()) for line in article.text.split("\n")]
    at, words = 0, []
    for piece in (piece for section in reading.sections for piece in section):
        words.append(piece.text)
        if not piece.ending:
            continue
        filled, words = sum(bool(line.strip()) for line in "".join(words).split("\n")), []
        first = at
        while filled and at < len(blocks) and not is_filled[at]:
            at += 1
            first = first if at < len(blocks) and blocks[at].continues else at
        if at >= len(blocks) or (is_filled[at] and not filled):
            continue
        yield piece.node, piece.ending.block, blocks[first]
        at, filled = at + 1, filled - is_filled[at]
        while at < len(blocks) and (filled or (blocks[at].continues and not is_filled[at])):
            at, filled = at + 1, filled - is_filled[at]
