"""Makes the runs for what the editor put in: words, links, and marks and pictures that were moved."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from itertools import groupby, pairwise

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.formats.word.fields import make_field
from plainer.formats.word.looks import Dressed, dressed_look
from plainer.formats.word.markup import (
    PARAGRAPH,
    PARAGRAPH_FORMAT,
    RUN_FORMAT,
    Element,
    is_on,
    make,
    make_run,
    make_text,
    w,
    without_history,
    writable,
)
from plainer.formats.word.notes import CUSTOM_MARK, NUMBERS, Note
from plainer.formats.word.pieces import PICTURE, Piece
from plainer.formats.word.reading import Reading
from plainer.formats.word.tracking import Tracker

_LINE_END = re.compile("\n")
_NOT_IN_ADDRESS = str.maketrans({'"': "%22", "\\": "%5C"})


class NewWords:
    def __init__(
        self,
        article: Article,
        masked: str,
        originals: Mapping[str, list[Piece]],
        reading: Reading,
        tracker: Tracker,
    ) -> None:
        """`originals` are the marks and pictures behind each mask, those that are being deleted last."""
        self.text = article.text
        self.moved_notes: list[tuple[Note, str]] = []
        """Each with the id for its copy, since two marks cannot share a note."""
        self._masked, self._originals, self._notes, self._tracker = masked, originals, reading.notes, tracker
        self._dressed = Dressed(article)
        self._line_breaks = {start - 1 for start, _, block in article.lines() if block.continues}
        self._link_style = reading.styles.named("hyperlink")

    def paragraphs(self, start: int, end: int) -> list[Span]:
        """A stretch, divided where paragraphs end. None at all if it is empty."""
        found = (each.start() for each in _LINE_END.finditer(self.text, start, end))
        edges = [start - 1, *(at for at in found if at not in self._line_breaks), end]
        return [Span(first + 1, last) for first, last in pairwise(edges)] if start < end else []

    def address(self, index: int) -> str:
        """Where a character links to. If nowhere, something that no address is."""
        return self._dressed.at(index).address or "\n"

    def runs(self, span: Span, model: Piece | None, section_end: Piece) -> list[Element]:
        """Words that look like `model`, and as they do on the screen."""
        has = model.kinds if model else {}
        runs: list[Element] = []
        for address, group in groupby(self._dressed.stretches(span), key=lambda each: each[1].address):
            is_new_link = address is not None and "link" not in has
            style = self._link_style if is_new_link else None
            content = [
                run
                for stretch, dress in group
                for run in self._runs(stretch, dressed_look(dress, look_of(model), has, style), section_end)
            ]
            runs += _linked(content, address) if address and is_new_link else content
        return runs

    def copy_note(self, note: Note, key: str, text: Span, section_end: Piece) -> None:
        """Add a note for a mark that was moved, saying what the old one now does on the screen."""
        assert note.content is not None
        number = next((each.getparent() for each in note.content.iter(*NUMBERS)), None)
        formatting = note.content.find(f"{PARAGRAPH}/{PARAGRAPH_FORMAT}")
        model = section_end.ending.main if section_end.ending else None
        copy = make(note.kind, id=key)
        note.content.getparent().append(copy)
        for line in self.paragraphs(*text) or [text]:
            runs = self.runs(line, model, section_end)
            if number is not None and not len(copy):
                look = without_history(number.find(RUN_FORMAT))
                runs[:0] = [make("r", look, make(f"{note.kind}Ref")), make_run(" ")]
            copy.append(
                make("p", without_history(formatting), self._tracker.insertion(*runs) if runs else None)
            )

    def _runs(self, span: Span, look: Element | None, section_end: Piece) -> Iterator[Element]:
        start = span.start
        masks = self._masked[span.start : span.end]
        for mask, group in groupby(masks, key=lambda each: each if each in self._originals else ""):
            end = start + len(list(group))
            text, start = self.text[start:end], end
            copies = (self._copy(mask, section_end) for _ in range(text.count(PICTURE) or 1)) if mask else ()
            if objects := [each for each in copies if each is not None]:
                yield from objects
            elif text := text.replace(PICTURE, ""):
                yield make_run(text, look)

    def _copy(self, mask: str, section_end: Piece) -> Element | None:
        """None where Word has no place for it: a mark in a note or box, or a picture from another part."""
        originals = self._originals[mask]
        piece = originals.pop() if len(originals) > 1 else originals[0]
        copy, look = deepcopy(piece.node), without_history(look_of(piece))
        if "picture" in piece.kinds:
            for drawing in copy.iter("{*}docPr"):
                drawing.set("id", self._tracker.new_id())
            is_same_part = piece.node.getroottree().getroot() is section_end.node.getroottree().getroot()
            return make("r", look, copy) if is_same_part else None
        note = self._notes[piece.kinds["note mark"]]
        if note.content is None or (section_end.ending and section_end.ending.block.place in ("box", "note")):
            return None
        copy.set(w("id"), self._tracker.new_id())
        self.moved_notes.append((note, copy.get(w("id"))))
        return make("r", look, copy, make_text(note.label) if is_on(copy.get(CUSTOM_MARK)) else None)


def look_of(piece: Piece | None) -> Element | None:
    """The formatting of the run that holds a piece, or of a paragraph's end."""
    if piece is None:
        return None
    if piece.ending:
        return piece.node.find(f"{PARAGRAPH_FORMAT}/{RUN_FORMAT}")
    return piece.node.getparent().find(RUN_FORMAT)


def _linked(runs: list[Element], address: str) -> list[Element]:
    """As a field, since only that kind of link can be part of a tracked insertion."""
    page, _, anchor = writable(address).translate(_NOT_IN_ADDRESS).partition("#")
    return make_field(" HYPERLINK " + f'"{page}" ' * bool(page) + f'\\l "{anchor}" ' * bool(anchor), runs)
