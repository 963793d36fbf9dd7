"""Reads Rich Text. striprtf gives the words alone, so their formatting is first written in among them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import IntFlag, auto
from itertools import count

from striprtf.striprtf import rtf_to_text

from plainer.article.list_labels import bullet_at, is_bullet
from plainer.article.source import Source, clean_text
from plainer.article.structure import Block, Cell, InlineKind
from plainer.errors import InputError
from plainer.formats.lines import Line, article_of
from plainer.formats.symbols import as_drawn

MAX_MARKUP_BYTES = 15_000_000
"""Without the pictures."""


class _Is(IntFlag):
    BOLD = auto()
    ITALIC = auto()
    RAISED = auto()
    LOWERED = auto()
    HIDDEN = auto()
    SYMBOL = auto()
    LABEL = auto()
    NOTE = auto()
    CELL = auto()


# Private-use characters carry the formatting: flags in one plane, and numbered events in the next.
_FLAGS, _EVENTS = 0xF0000, 0x100000
_CARRIER = re.compile("([\U000f0000-\U0010ffff\n])")
_CELL_END, _ROW_END, _NOTE_NUMBER, _RESET, _QUOTED, _HEADING, _DEPTH = range(_EVENTS, _EVENTS + 7 * 16, 16)
_EVENT_WORDS = {"cell": _CELL_END, "nestcell": _CELL_END, "row": _ROW_END, "chftn": _NOTE_NUMBER}
_LEVEL_WORDS = {"outlinelevel": _HEADING, "ilvl": _DEPTH}
_SWITCHES = {"b": _Is.BOLD, "i": _Is.ITALIC, "super": _Is.RAISED, "up": _Is.RAISED, "sub": _Is.LOWERED}
_SWITCHES |= {"dn": _Is.LOWERED, "v": _Is.HIDDEN, "deleted": _Is.HIDDEN, "intbl": _Is.CELL}
_UNHIDDEN = {"listtext": _Is.LABEL, "pntext": _Is.LABEL, "footnote": _Is.NOTE}
_RESETS = {
    "plain": _Is.LABEL | _Is.NOTE | _Is.CELL,
    "pard": ~_Is.CELL,
    "nosupersub": ~(_Is.RAISED | _Is.LOWERED),
}
_KINDS: dict[_Is, InlineKind] = {
    _Is.BOLD: "bold",
    _Is.ITALIC: "italic",
    _Is.RAISED: "raised",
    _Is.LOWERED: "lowered",
}
_CONTROL = re.compile(r"(?:\\\*(?=\\footnote))?\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\.|[{}]", re.DOTALL)
_PICTURE_DATA = re.compile(r"(?<![\\'a-z0-9])(?:[0-9a-fA-F]{64,}+\s*+)++")
_SYMBOL_FONT = re.compile(r"\\f(\d{1,10})\\[^;]{0,200}[ }]Symbol(?:\{[^{};]{0,80}\})?;")
_STYLE = re.compile(r"\{\\s(\d{1,10})\\[^;]{0,1000} (heading [1-9]|title|quote|quotations);", re.IGNORECASE)
_STYLE_EVENTS = {f"heading {level + 1}": _HEADING + level for level in range(9)}
_STYLE_EVENTS |= {"title": _HEADING, "quote": _QUOTED, "quotations": _QUOTED}


def rtf_source(data: bytes, name: str) -> Source:
    damaged = f"{name} is damaged, or is not a Rich Text file. Open it in Word and save it as .docx."
    markup = _PICTURE_DATA.sub("", data.decode("cp1252", "replace").strip("\0\r\n "))
    if not markup.startswith("{\\rtf") or not markup.endswith("}"):
        raise InputError(damaged)
    if len(markup) > MAX_MARKUP_BYTES:
        raise InputError(f"{name} has too much text and formatting. Divide it into shorter articles.")
    try:
        text = rtf_to_text("".join(_with_carriers(markup)), errors="replace")
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(damaged) from error
    # Characters beyond the first plane come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return Source(name, "rtf", article_of(_Reader().lines(clean_text(text))))


def _with_carriers(markup: str) -> Iterator[str]:
    symbol_fonts = set(_SYMBOL_FONT.findall(markup[:100_000]))
    styles = {number: _STYLE_EVENTS[name.lower()] for number, name in _STYLE.findall(markup[:100_000])}
    groups, done = [_Is(0)], 0
    for control in _CONTROL.finditer(markup):
        word, number, written, before = control[1], control[2], control[0], groups[-1]
        if written == "{":
            groups.append(before)
        elif written == "}" and len(groups) > 1:
            groups.pop()
        elif word in _SWITCHES:
            groups[-1] = before & ~_SWITCHES[word] if number == "0" else before | _SWITCHES[word]
        elif word == "f":
            groups[-1] = before | _Is.SYMBOL if number in symbol_fonts else before & ~_Is.SYMBOL
        elif word in _RESETS:
            groups[-1] &= _RESETS[word]
            written += chr(_RESET) * (word == "pard")
        elif word in _UNHIDDEN:
            groups[-1], written = before & _Is.CELL | _UNHIDDEN[word], "\\x "
        elif word in _EVENT_WORDS:
            written = "\\x " + chr(_EVENT_WORDS[word])
        elif word in _LEVEL_WORDS and number in tuple("012345678"):
            written += chr(_LEVEL_WORDS[word] + int(number))
        elif word == "s" and number in styles:
            written += chr(styles[number])
        elif word == "fldinst":
            # striprtf would put each link's address in the text, by a search that takes quadratic time.
            written = "\\xe "
        yield markup[done : control.start()] + written
        if groups[-1] != before:
            yield chr(_FLAGS + groups[-1])
        done = control.end()


class _Reader:
    def __init__(self) -> None:
        self._body, self._notes = [Line()], list[Line]()
        self._flags = _Is(0)
        self._label = self._mark = ""
        self._heading = self._depth = 0
        self._is_quoted = False
        self._cell = Cell(0, 0, 0)
        self._note_numbers = count(1)

    def lines(self, text: str) -> list[Line]:
        for number, piece in enumerate(_CARRIER.split(text + "\n")):
            if number % 2:
                self._act_on(ord(piece))
            elif piece and _Is.HIDDEN not in self._flags:
                self._write(as_drawn(piece, "Symbol") if _Is.SYMBOL in self._flags else piece)
        return [line for line in (*self._body, *self._notes) if line.runs]

    def _write(self, text: str) -> None:
        looks: dict[InlineKind, str] = {kind: "" for flag, kind in _KINDS.items() if flag in self._flags}
        if _Is.LABEL in self._flags:
            self._label += text.strip()
        else:
            (self._notes if _Is.NOTE in self._flags else self._body)[-1].write(text, looks)

    def _act_on(self, code: int) -> None:
        is_in_note = _Is.NOTE in self._flags
        if _FLAGS <= code < _EVENTS:
            self._flags = _Is(code - _FLAGS)
            if _Is.NOTE in self._flags and not is_in_note:
                self._notes.append(Line(Block(place="note", label=self._mark)))
                self._mark = ""
        elif is_in_note:
            if code == ord("\n"):
                self._notes.append(Line(Block(place="note")))
        elif code == _NOTE_NUMBER:
            self._mark = str(next(self._note_numbers))
            self._body[-1].write(self._mark, {"note mark": "", "raised": ""})
        elif code in (ord("\n"), _CELL_END):
            self._end_line(_Is.CELL in self._flags or code == _CELL_END)
            self._cell = self._cell._replace(column=self._cell.column + (code == _CELL_END))
        elif code == _ROW_END:
            self._cell = Cell(self._cell.table, self._cell.row + 1, 0)
        elif code == _RESET and _Is.LABEL not in self._flags:
            self._heading, self._depth, self._is_quoted = 0, 0, False
        elif code == _QUOTED:
            self._is_quoted = True
        elif _HEADING <= code < _DEPTH:
            self._heading = min(code - _HEADING + 1, 6)
        elif code >= _DEPTH:
            self._depth = (code - _DEPTH) % 16

    def _end_line(self, is_in_cell: bool) -> None:
        depth = self._depth + 1 if self._label and not self._heading else 0
        label = bullet_at(depth) if is_bullet(self._label) else self._label
        block = Block(self._heading, depth=depth, label=label, quoted=self._is_quoted)
        self._body[-1].block = replace(block, place="cell", cell=self._cell) if is_in_cell else block
        if not is_in_cell and self._cell.row:
            self._cell = Cell(self._cell.table + 1, 0, 0)
        self._body.append(Line())
        self._label = ""
