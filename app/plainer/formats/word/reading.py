"""A Word file's text, with earlier tracked changes shown as accepted, and where each piece of it lives."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from plainer.article.article import Article
from plainer.article.limits import MAX_CHARACTERS
from plainer.article.source import Source
from plainer.article.structure import Block, Place
from plainer.errors import InputError
from plainer.formats.word.markup import (
    CHARACTER_OF,
    DELETED,
    FALLBACK,
    INSERTED,
    PARAGRAPH,
    RUN,
    RUN_FORMAT,
    TEXT,
    Element,
    has_deleted_mark,
    has_picture,
    value,
    w,
)
from plainer.formats.word.package import Package, reading_word
from plainer.formats.word.styles import Styles

LINKS = (w("hyperlink"), w("fldSimple"))
_WRAPPERS = {*INSERTED, *LINKS, *map(w, ("sdt", "sdtContent", "smartTag", "customXml", "dir", "bdo"))}
_CONTAINERS = {*map(w, ("tbl", "tr", "tc", "sdt", "sdtContent", "customXml", "altChunk"))}
_NOTE_NUMBERS = (w("footnoteRef"), w("endnoteRef"))
_FIELD, _TYPE = w("fldChar"), w("type")
# One character for one, so that offsets into the text are offsets into the file's own.
_SHOWN = str.maketrans("\n\r\x85\u2028\u2029\ufeff\x7f\ufdd0\ufdd1", "     \u2060\ufffd\ufffd\ufffd")


@dataclass(frozen=True, slots=True)
class Piece:
    """Some text and the element that holds it. For the end of a paragraph, that is the paragraph."""

    text: str
    node: Element
    link: Element | None = None
    """The link that it is in, or the start of the field."""
    role: Block | None = None
    """Set at the end of a paragraph only, as is `main`."""
    main: Element | None = None
    """The paragraph's longest stretch of ordinary text."""


Section = list[Piece]
"""Neighbouring paragraphs that may be merged. The end of the last one is a fixed break."""


def word_source(data: bytes, name: str) -> Source:
    with reading_word(name):
        package = Package(data, name)
        package.check()
        return source_of(read_sections(package, name), name, data)


def source_of(sections: list[Section], name: str, data: bytes = b"") -> Source:
    paragraphs: list[Block] = []
    for section in sections:
        line_breaks = 0
        for piece in section:
            if piece.role:
                # Only the first line of a list item has a bullet.
                paragraphs += [
                    piece.role,
                    *[replace(piece.role, label="", continues=True) for _ in range(line_breaks)],
                ]
                line_breaks = 0
            elif piece.text == "\n":
                line_breaks += 1
        if section is not sections[-1]:
            paragraphs[-1] = replace(paragraphs[-1], fixed=True)
    text = "".join(piece.text for section in sections for piece in section)[:-1]
    return Source(name, "word", Article(text, tuple(paragraphs)), data)


def read_sections(package: Package, name: str) -> list[Section]:
    """The body, with each cell in its place, then the text boxes, the footnotes and the endnotes."""
    walk = _Walk(Styles(package.related("styles")), name)
    walk.blocks(package.body, "body")
    for box in package.body.iter(w("txbxContent")):
        if box.find(f".//{TEXT}") is not None and next(box.iterancestors(FALLBACK, *DELETED), None) is None:
            walk.blocks(box, "box")
    for notes in (package.related("footnotes"), package.related("endnotes")):
        for note in [] if notes is None else notes:
            if note.get(_TYPE, "normal") == "normal":
                walk.blocks(note, "note")
    return walk.sections


class _Walk:
    def __init__(self, styles: Styles, name: str) -> None:
        self.sections: list[Section] = []
        self._styles = styles
        self._name = name
        self._section: Section = []
        self._end: Piece | None = None
        self._length = 0

    def blocks(self, container: Element, place: Place) -> None:
        for block in container:
            if block.tag == PARAGRAPH:
                self._paragraph(block, place)
            elif block.tag in _CONTAINERS:
                self._close()
                if not _is_left_out(block):
                    self.blocks(block, "cell" if block.tag == w("tc") and place == "body" else place)
        self._close()

    def _paragraph(self, paragraph: Element, place: Place) -> None:
        pieces = list(_pieces(paragraph))
        ends_section = value(paragraph, "pPr", "sectPr") is not None
        if not pieces and (ends_section or has_picture(paragraph) or _has_page_break(paragraph)):
            # Shown as an empty line, it would be deleted as one.
            self._close()
            return
        self._length += sum(len(piece.text) for piece in pieces) + 1
        if self._length > MAX_CHARACTERS + 1:
            raise InputError(
                f"{self._name} is too long. Plainer takes at most {MAX_CHARACTERS:,} characters: "
                "divide it into shorter articles."
            )
        longest = max((each for each in pieces if each.link is None), key=lambda p: len(p.text), default=None)
        role = self._styles.describe(paragraph, place)
        self._end = Piece("\n", paragraph, role=role, main=longest.node if longest else None)
        self._section += pieces if has_deleted_mark(paragraph) else [*pieces, self._end]
        if ends_section:
            self._close()

    def _close(self) -> None:
        if self._section and self._end:
            self.sections.append(self._section if self._section[-1].role else [*self._section, self._end])
        self._section = []


def _is_left_out(block: Element) -> bool:
    """A deleted row or cell, the hidden part of a merged cell, or a table of contents, which Word remakes."""
    return (
        value(block, "trPr", "del") is not None
        or value(block, "tcPr", "cellDel") is not None
        or (value(block, "tcPr", "vMerge") in ("", "continue") and next(block.iter(TEXT), None) is None)
        or value(block, "sdtPr", "docPartObj", "docPartGallery") == "Table of Contents"
    )


def _has_page_break(paragraph: Element) -> bool:
    return any(each.get(_TYPE) in ("page", "column") for each in paragraph.iter(w("br")))


def _pieces(paragraph: Element) -> Iterator[Piece]:
    fields: list[Element] = []
    in_instruction: list[bool] = []
    after_number = False
    for run, link in _runs(paragraph, None):
        is_hidden = value(run.find(RUN_FORMAT), "vanish") not in (None, "0", "false", "off")
        for node in run:
            if node.tag == _FIELD:
                step = node.get(w("fldCharType"))
                if step == "begin":
                    fields.append(node)
                    in_instruction.append(True)
                elif step == "separate" and fields:
                    in_instruction[-1] = False
                elif fields:
                    del fields[-1], in_instruction[-1]
            elif node.tag in _NOTE_NUMBERS:
                after_number = True
            elif (text := _text_of(node)) and not is_hidden and not any(in_instruction):
                # The gap after a note's number belongs to the number.
                if not (after_number and text in (" ", "\t")):
                    yield Piece(text, node, fields[0] if fields else link)
                after_number = False


def _runs(parent: Element, link: Element | None) -> Iterator[tuple[Element, Element | None]]:
    for child in parent:
        if child.tag == RUN:
            yield child, link
        elif child.tag in _WRAPPERS:
            yield from _runs(child, child if link is None and child.tag in LINKS else link)


def _text_of(node: Element) -> str:
    if node.tag == TEXT:
        return str(node.text or "").translate(_SHOWN)
    return CHARACTER_OF.get(node.tag, "") if node.get(_TYPE, "textWrapping") == "textWrapping" else ""
