"""A Word file as an article, with earlier tracked changes shown as accepted, and where each piece lives."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from plainer.article.article import Article
from plainer.article.limits import MAX_CHARACTERS
from plainer.article.source import Source
from plainer.article.structure import Block, Cell, Inline, InlineKind
from plainer.errors import InputError
from plainer.formats.word.fields import Fields, Within
from plainer.formats.word.markup import (
    BOX,
    DELETED,
    EQUATION,
    FALLBACK,
    PARAGRAPH,
    TEXT,
    Element,
    has_deleted_mark,
    has_shape,
    number,
    value,
    w,
)
from plainer.formats.word.notes import KINDS, Note, Notes
from plainer.formats.word.numbering import Numbering
from plainer.formats.word.package import Package, reading_word
from plainer.formats.word.pieces import (
    Ending,
    Kinds,
    Piece,
    Section,
    Story,
    control_kinds,
    is_drop_capital,
    is_page_break,
)
from plainer.formats.word.styles import Styles

_TABLE, _ROW, _CELL = w("tbl"), w("tr"), w("tc")
_CONTAINERS = {_TABLE, _ROW, _CELL, *map(w, ("sdt", "sdtContent", "customXml", "altChunk"))}
_WIDEST_TABLE = 63
_EQUATIONS = "Its equations are not shown. An export to Word keeps them, but any other leaves them out."
_NOT_ORDINARY = frozenset(("note mark", "picture", "raised", "lowered"))


@dataclass(frozen=True, slots=True)
class Reading:
    article: Article
    sections: list[Section]
    stories: list[Element]
    notes: dict[str, Note]
    styles: Styles


def word_source(data: bytes, name: str) -> Source:
    with reading_word(name):
        package = Package(data, name)
        package.check()
        reading = read(package, name, MAX_CHARACTERS)
        has_equations = any(story.find(f".//{EQUATION}") is not None for story in reading.stories)
        return Source(name, "word", reading.article, data, warning=_EQUATIONS if has_equations else "")


def read(package: Package, name: str, most: int | None = None, with_contents: bool = False) -> Reading:
    """The body, with each cell in its place, then the text boxes, the footnotes and the endnotes."""
    styles, notes, addresses = Styles(package.related("styles")), Notes(package), package.addresses()
    walk = _Walk(Numbering(package.related("numbering")), name, most)
    walk.story(package.body, Story(styles, notes, Fields(package.body, with_contents), addresses), Block())
    for box in package.body.iter(BOX):
        if box.find(f".//{TEXT}") is not None and next(box.iterancestors(FALLBACK, *DELETED), None) is None:
            walk.story(box, Story(styles, notes, Fields(box, with_contents), addresses), Block(place="box"))
    for kind in KINDS:
        addresses = package.addresses(f"{kind}s")
        for note in list(notes.marked.values()):
            if note.kind == kind and note.content is not None:
                story = Story(styles, notes, Fields(note.content), addresses, note.key)
                walk.story(note.content, story, Block(place="note"), note.label)
    return Reading(_article(walk.sections), walk.sections, walk.stories, notes.marked, styles)


def _article(sections: list[Section]) -> Article:
    text = "".join(piece.text for section in sections for piece in section)[:-1]
    blocks: list[Block] = []
    for section in sections:
        line_breaks = 0
        for piece in section:
            if piece.ending:
                block = piece.ending.block
                blocks += [block, *(replace(block, label="", continues=True) for _ in range(line_breaks))]
                line_breaks = 0
            elif piece.text == "\n":
                line_breaks += 1
        if section is not sections[-1]:
            blocks[-1] = replace(blocks[-1], fixed=True)
    return Article(text, tuple(blocks), tuple(sorted(_spans(sections), key=lambda span: span.start)))


def _spans(sections: list[Section]) -> Iterator[Inline]:
    opened: dict[tuple[InlineKind, str], int] = {}
    at = 0
    for piece in (piece for section in sections for piece in section):
        kinds = {} if piece.text == "\n" else piece.kinds
        for kind, target in [key for key in opened if kinds.get(key[0]) != key[1] or key[0] == "picture"]:
            yield Inline(opened.pop((kind, target)), at, kind, target)
        for key in kinds.items():
            opened.setdefault(key, at)
        at += len(piece.text)


class _Walk:
    def __init__(self, numbering: Numbering, name: str, most: int | None) -> None:
        self.sections: list[Section] = []
        self.stories: list[Element] = []
        self._numbering, self._name, self._most = numbering, name, most
        self._section: Section = []
        self._joined: list[Element | None] = []
        """The paragraphs so far that are shown as one with the next."""
        self._end: Piece | None = None
        self._label = ""
        self._length = 0
        self._cell = Cell(-1, 0, 0)

    def story(self, root: Element, story: Story, plain: Block, label: str = "") -> None:
        self.stories.append(root)
        self._label = label
        self._blocks(root, story, plain, {})

    def _blocks(self, container: Element, story: Story, plain: Block, kinds: Kinds) -> None:
        for each in container:
            if each.tag == PARAGRAPH:
                self._paragraph(each, story, plain, kinds)
            elif each.tag in _CONTAINERS:
                self._close()
                # A table inside a cell is shown as part of that cell.
                inner = plain if plain.cell else self._enter(each, plain)
                if not _is_left_out(each):
                    self._blocks(each, story, inner, {**kinds, **control_kinds(each)})
        self._close()

    def _enter(self, container: Element, plain: Block) -> Block:
        table, row, column = cell = self._cell
        if container.tag == _TABLE:
            self._cell = Cell(table + 1, -1, 0)
        elif container.tag == _ROW and not _is_left_out(container):
            skipped = number(value(container, "trPr", "gridBefore"), 0, _WIDEST_TABLE)
            self._cell = Cell(table, row + 1, max(skipped, 0))
        elif container.tag == _CELL:
            width = max(number(value(container, "tcPr", "gridSpan"), 1, _WIDEST_TABLE), 1)
            self._cell = Cell(table, row, column + width)
            return replace(plain, place="cell" if plain.place == "body" else plain.place, cell=cell)
        return plain

    def _paragraph(self, paragraph: Element, story: Story, plain: Block, kinds: Kinds) -> None:
        pieces, within = story.pieces(paragraph, kinds)
        starts_concealed = story.fields.after(paragraph, Within()).concealer is not None
        ends_section = value(paragraph, "pPr", "sectPr") is not None or within.concealer is not None
        is_joined = has_deleted_mark(paragraph) or is_drop_capital(paragraph)
        block = plain if is_joined else self._block(paragraph, story.styles, plain)
        if not pieces and not self._joined and (starts_concealed or ends_section or _holds_layout(paragraph)):
            # Shown as an empty line, it would be deleted as one.
            self._close()
            return
        self._measure(pieces)
        self._joined.append(None if starts_concealed else paragraph)
        if self._label and not is_joined:
            block, self._label = replace(block, label=self._label), ""
        ending = Ending(block, _main(pieces), self._joined[0], within.concealer, story.note)
        self._end = Piece("\n", paragraph, {}, ending=ending)
        self._section += pieces
        if not is_joined:
            self._section.append(self._end)
            self._joined = []
        if ends_section:
            self._close()

    def _block(self, paragraph: Element, styles: Styles, plain: Block) -> Block:
        role = styles.role(paragraph)
        depth, label = (0, "")
        if role.numbering not in ("0", ""):
            depth, label = self._numbering.count(role, styles.ancestry(paragraph))
        if role.heading:
            depth, label = 0, label if any(map(str.isalnum, label)) else ""
        return Block(role.heading, plain.place, depth, label, role.quoted, plain.cell)

    def _measure(self, pieces: list[Piece]) -> None:
        self._length += sum(len(piece.text) for piece in pieces) + 1
        if self._most is not None and self._length > self._most + 1:
            raise InputError(
                f"{self._name} is too long. Plainer takes at most {self._most:,} characters: "
                "divide it into shorter articles."
            )

    def _close(self) -> None:
        if self._section and self._end:
            self.sections.append([*self._section, self._end] if self._joined else self._section)
        self._section, self._joined = [], []


def _main(pieces: list[Piece]) -> Piece | None:
    ordinary = (each for each in pieces if each.link is None and _NOT_ORDINARY.isdisjoint(each.kinds))
    return max((each for each in ordinary if not each.is_capital), key=lambda p: len(p.text), default=None)


def _is_left_out(block: Element) -> bool:
    """A deleted row or cell, the hidden part of a merged cell, or a table of contents, which Word remakes."""
    return (
        value(block, "trPr", "del") is not None
        or value(block, "tcPr", "cellDel") is not None
        or (value(block, "tcPr", "vMerge") in ("", "continue") and next(block.iter(TEXT), None) is None)
        or value(block, "sdtPr", "docPartObj", "docPartGallery") == "Table of Contents"
    )


def _holds_layout(paragraph: Element) -> bool:
    return has_shape(paragraph) or any(map(is_page_break, paragraph.iter(w("br"))))
