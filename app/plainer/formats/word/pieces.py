"""What a paragraph shows, piece by piece, and the element that holds each piece."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from plainer.article.structure import Block, InlineKind
from plainer.formats.symbols import UNKNOWN, drawn, is_symbolic
from plainer.formats.word.fields import FIELD_MARK, STEP, Fields, Within, address_in
from plainer.formats.word.markup import (
    ALTERNATIVES,
    BOX,
    CHARACTER_OF,
    CHOICE,
    CONTROL,
    FALLBACK,
    INSERTED,
    LINK,
    RELATION,
    RUN,
    RUN_FORMAT,
    SHAPES,
    SIMPLE_FIELD,
    TEXT,
    Element,
    is_on,
    live_runs,
    make_text,
    set_text,
    value,
    w,
)
from plainer.formats.word.notes import CUSTOM_MARK, NUMBERS, REFERENCES, Notes
from plainer.formats.word.styles import Look, Styles

PICTURE = "\ufffc"
OBJECTS: tuple[InlineKind, ...] = ("note mark", "picture")
_WRAPPERS = {*INSERTED, LINK, SIMPLE_FIELD, CONTROL, ALTERNATIVES, CHOICE}
_WRAPPERS |= {*map(w, ("sdtContent", "smartTag", "customXml", "dir", "bdo"))}
_SYMBOL, _RUBY, _TYPE = w("sym"), w("ruby"), w("type")
# One character for one, so that offsets into the text are offsets into the file's own.
_SHOWN = str.maketrans("\n\r\x85\u2028\u2029\ufeff\x7f\ufdd0\ufdd1\ufffc", "     \u2060" + UNKNOWN * 4)
# Files made from PDFs raise a figure by lifting it. A longer stretch is lifted for the sake of the layout.
_LEAST_LIFT, _LONGEST_LIFTED = 4, 8

Kinds = Mapping[InlineKind, str]
"""The spans that some text is in, each with its target."""


class Ending(NamedTuple):
    """What is known of a paragraph once its end is reached."""

    block: Block
    main: "Piece | None"
    """Its longest stretch of ordinary text."""
    first: Element | None
    """The first of the paragraphs that are shown as this one. None if it starts in a concealed field."""
    stop: Element | None
    """The start of a concealed field that it ends inside. New text must go before that."""
    note: str


@dataclass(frozen=True, slots=True)
class Piece:
    """Some text and the element that holds it. For the end of a paragraph, that is the paragraph."""

    text: str
    node: Element
    kinds: Kinds
    link: Element | None = None
    """The link or placeholder that it is in, or the start of the field."""
    is_capital: bool = False
    """It is a drop capital, which Word keeps in a paragraph of its own."""
    ending: Ending | None = None

    @property
    def is_object(self) -> bool:
        return any(kind in self.kinds for kind in OBJECTS)


Section = list[Piece]
"""Neighbouring paragraphs that may be merged. The end of the last one is a fixed break."""


@dataclass(frozen=True, slots=True)
class Story:
    """The body, a text box or a note, as what its paragraphs need in order to be read."""

    styles: Styles
    notes: Notes
    fields: Fields
    addresses: Mapping[str, str]
    note: str = ""

    def pieces(self, paragraph: Element, kinds: Kinds) -> tuple[list[Piece], Within]:
        """Also gives the fields that are open at the paragraph's end."""
        pieces: list[Piece] = []
        within, is_capital = self.fields.after(paragraph, Within()), is_drop_capital(paragraph)
        after_number, page_break = False, None
        for run, link, outer in self._runs(paragraph, None, kinds):
            look = self.styles.look(run.find(RUN_FORMAT), paragraph)
            for node in _content(run):
                if node.tag == FIELD_MARK:
                    within = self.fields.after(node, within)
                elif node.tag in NUMBERS:
                    after_number = True
                elif look.hidden or within.concealer is not None:
                    continue
                elif is_page_break(node):
                    page_break = Piece("\n", node, {}, link) if pieces else None
                else:
                    shown = _past_gap(node) if after_number else node
                    after_number = False
                    text, own = ("", {}) if shown is None else self._shown(shown, look, is_capital)
                    if text and not (is_floating(shown) and pieces and pieces[-1].text[-1].isalnum()):
                        pieces += [page_break] if page_break else []
                        linked: Kinds = {} if within.address is None else {"link": within.address}
                        holder = within.start if link is None else link
                        pieces.append(Piece(text, shown, {**outer, **linked, **own}, holder, is_capital))
                        page_break = None
        return pieces, within

    def _runs(
        self, parent: Element, link: Element | None, kinds: Kinds
    ) -> Iterator[tuple[Element, Element | None, Kinds]]:
        for each in parent:
            if each.tag == RUN:
                yield each, link, kinds
            elif each.tag in _WRAPPERS and (each.tag != CHOICE or each.getprevious() is None):
                own = self._kinds_of(each)
                is_outermost = link is None and (own or each.tag == SIMPLE_FIELD)
                yield from self._runs(each, each if is_outermost else link, {**kinds, **own})

    def _kinds_of(self, wrapper: Element) -> Kinds:
        if wrapper.tag == LINK:
            address, anchor = (
                self.addresses.get(wrapper.get(f"{{{RELATION}}}id"), ""),
                wrapper.get(w("anchor")),
            )
            return {"link": f"{address}#{anchor}" if anchor else address}
        if wrapper.tag == SIMPLE_FIELD and (target := address_in(wrapper.get(w("instr"), ""))):
            return {"link": target}
        return control_kinds(wrapper)

    def _shown(self, node: Element, look: Look, is_capital: bool) -> tuple[str, Kinds]:
        if node.tag in REFERENCES:
            sign = node.getnext() if is_on(node.get(CUSTOM_MARK)) else None
            note = self.notes.mark(node, "" if sign is None else _text_of(sign, look).strip())
            return note.label, {"note mark": note.key}
        if text := _text_of(node, look):
            # A drop capital's bold is decoration, and must not spread to a word that replaces it.
            kinds: dict[InlineKind, str] = {} if is_capital else dict.fromkeys(sorted(look.kinds), "")
            is_lifted = abs(look.lift) >= _LEAST_LIFT and len(text) <= _LONGEST_LIFTED and not is_capital
            if is_lifted and not look.kinds & {"raised", "lowered"}:
                kinds["raised" if look.lift > 0 else "lowered"] = ""
            return text, kinds
        return (PICTURE, {"picture": _description(node)}) if _is_picture(node) else ("", {})


def control_kinds(element: Element) -> Kinds:
    return (
        {"markup": ""} if element.tag == CONTROL and is_on(value(element, "sdtPr", "showingPlcHdr")) else {}
    )


def is_drop_capital(paragraph: Element) -> bool:
    frame = paragraph.find(f"{w('pPr')}/{w('framePr')}")
    return frame is not None and frame.get(w("dropCap"), "none") != "none"


def is_page_break(node: Element) -> bool:
    return bool(node.tag == w("br") and node.get(_TYPE) in ("page", "column"))


def is_floating(node: Element) -> bool:
    if node.tag not in (*SHAPES, ALTERNATIVES):
        return False
    styles = (each.get("style", "").replace(" ", "") for each in node.iterfind("*"))
    return node.find(".//{*}anchor") is not None or any("position:absolute" in style for style in styles)


def shows_anything(paragraph: Element, styles: Styles) -> bool:
    in_result: list[bool] = []
    for run in live_runs(paragraph):
        look = styles.look(run.find(RUN_FORMAT), paragraph)
        for node in run:
            if node.tag == FIELD_MARK:
                step = node.get(STEP)
                in_result = (
                    [*in_result, False] if step == "begin" else in_result[:-1] + [True] * (step == "separate")
                )
            elif look.hidden or not all(in_result):
                continue
            elif node.tag in REFERENCES or _text_of(node, look) or _is_picture(node):
                return True
    return False


def _content(run: Element) -> list[Element]:
    """A note's own sign is part of the mark before it."""
    nodes = list(run)
    return [node for at, node in enumerate(nodes) if not (at and is_on(nodes[at - 1].get(CUSTOM_MARK)))]


def _past_gap(node: Element) -> Element | None:
    """The gap after a note's number belongs to the number, so it is parted from the note's first words."""
    text = node.text if node.tag == TEXT and node.text else CHARACTER_OF.get(node.tag, "")
    if not text.startswith((" ", "\t")):
        return node
    if len(text) == 1:
        return None
    set_text(node, text[0])
    node.addnext(make_text(text[1:]))
    return node.getnext()


def _text_of(node: Element, look: Look) -> str:
    if node.tag == TEXT:
        text = str(node.text or "")
        if any(map(is_symbolic, look.fonts)):
            text = "".join(drawn(character, look.fonts[not character.isascii()]) for character in text)
        return text.translate(_SHOWN)
    if node.tag == _SYMBOL:
        return drawn(_character(node.get(w("char"))), node.get(w("font"), "")).translate(_SHOWN)
    if node.tag == _RUBY:
        runs = (run for base in node.iterfind(w("rubyBase")) for run in live_runs(base))
        return "".join(_text_of(each, look) for run in runs for each in run).replace("\n", " ")
    if node.tag == ALTERNATIVES:
        emoji = [_text_of(each, look) for each in node.iterfind(f"{CHOICE}/{{*}}symEx")]
        return "".join(emoji or (_text_of(each, look) for each in node.iterfind(f"{FALLBACK}/{TEXT}")))
    if str(node.tag).endswith("}symEx"):
        code = next((code for name, code in node.items() if name.endswith("char")), None)
        return _character(code).translate(_SHOWN)
    return "" if is_page_break(node) else CHARACTER_OF.get(node.tag, "\t" * (node.tag == w("ptab")))


def _character(code: str | None) -> str:
    try:
        point = int(code or "", 16)
    except ValueError:
        return UNKNOWN
    is_text = 0x20 <= point <= sys.maxunicode and not 0xD800 <= point <= 0xDFFF and point >> 1 != 0x7FFF
    return chr(point) if is_text else UNKNOWN


def _is_picture(node: Element) -> bool:
    """A text box is shown by its text, and floating lines and shapes are only decoration."""
    if node.tag not in (*SHAPES, ALTERNATIVES) or next(node.iter(*SHAPES), None) is None:
        return False
    has_image = next(node.iter("{*}blip", "{*}imagedata", "{*}chart"), None) is not None
    return next(node.iter(BOX), None) is None and (has_image or not is_floating(node))


def _description(picture: Element) -> str:
    found = (
        each.get(name) for each in picture.iter("{*}docPr", "{*}shape") for name in ("descr", "alt", "title")
    )
    return " ".join(next(filter(None, found), "").split())
