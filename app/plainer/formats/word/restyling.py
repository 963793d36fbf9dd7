"""Makes paragraphs the headings, list items and quotations that they are on the screen."""

import re
from collections.abc import Iterator

from plainer.article.article import Article
from plainer.article.list_labels import BULLET, is_bullet
from plainer.article.structure import Block
from plainer.formats.word.markup import Element, formatting_of, live_runs, make, without_history
from plainer.formats.word.new_lists import DEEPEST, INDENT, Lists
from plainer.formats.word.package import Package
from plainer.formats.word.reading import Reading
from plainer.formats.word.styles import Styles
from plainer.formats.word.tracking import Tracker

_Part = tuple[str, int, int, bool, str]


class Layouts:
    """Paragraph formatting in a document's own styles, where it has them."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._lists: Lists | None = None
        styles = Styles(package.related("styles"))
        names = ("quote", "list paragraph", *(f"heading {level + 1}" for level in range(DEEPEST)))
        self._styles = {name: styles.named(name) for name in names}

    def of(self, block: Block) -> Element | None:
        level = min(block.heading, DEEPEST)
        name = (
            f"heading {level}" if level else "quote" if block.quoted else "list paragraph" * bool(block.depth)
        )
        style = self._styles.get(name)
        parts = [make("pStyle", val=style)] if style else []
        if block.label:
            parts.append(self._numbering().item(block.depth, block.label))
        elif block.depth or (block.quoted and not style):
            parts.append(make("ind", left=str(INDENT * min(block.depth or 1, DEEPEST))))
        if level and not style:
            parts.append(make("outlineLvl", val=str(level - 1)))
        return make("pPr", *parts) if parts else None

    def _numbering(self) -> Lists:
        if self._lists is None:
            if self._package.related("numbering") is None:
                self._package.add_related("numbering", make("numbering"))
            self._lists = Lists(self._package.related("numbering"))
        return self._lists


def restyle_all(revised: Reading, article: Article, layouts: Layouts, tracker: Tracker) -> None:
    """For a document that Plainer made, where a typed label or "#" may have changed any paragraph's part."""
    pairs = list(_paired(revised, article))
    lists_differ = any((has.depth, has.label) != (block.depth, block.label) for _, has, block in pairs)
    for paragraph, has, block in pairs:
        is_listed = has.label or block.label
        if (has.heading, has.quoted) != (block.heading, block.quoted) or (lists_differ and is_listed):
            tracker.restyle(paragraph, layouts.of(block))


def restyle_pasted(revised: Reading, article: Article, layouts: Layouts, tracker: Tracker) -> None:
    """For the editor's own document, where only a paragraph that is all new can have a new part."""
    like: dict[_Part, Element | None] = {}
    for paragraph, has, block in _paired(revised, article):
        if has.place not in ("body", "cell"):
            return
        if not all(tracker.made(run.getparent()) for run in live_runs(paragraph)):
            like[_part(has)] = without_history(formatting_of(paragraph))
        elif (part := _part(block)) != _part(has):
            # A pasted list's numbers must not count on from an earlier list's.
            is_numbered = any(map(str.isalnum, block.label))
            tracker.restyle(paragraph, like[part] if part in like and not is_numbered else layouts.of(block))


def _part(block: Block) -> _Part:
    """Labels that differ only in their count are alike, and so are all bullets."""
    label = re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub("[0-9]+", "1", block.label)))
    label = "" if block.heading else BULLET if is_bullet(label) else label
    return block.place, block.heading, block.depth, block.quoted, label


def _paired(reading: Reading, article: Article) -> Iterator[tuple[Element, Block, Block]]:
    """Each paragraph that has words, with its block in the file and on the screen."""
    wanted = [block for _, line, block in article.lines() if line.strip()]
    lines, words = 0, []
    for piece in (piece for section in reading.sections for piece in section):
        words.append(piece.text)
        if piece.ending:
            filled = sum(bool(line.strip()) for line in "".join(words).split("\n"))
            if filled and lines < len(wanted):
                yield piece.node, piece.ending.block, wanted[lines]
            lines, words = lines + filled, []
