"""Follows fields through a story. One may span many paragraphs, and hold others."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from plainer.formats.word.markup import PARAGRAPH, Element, live_runs, make, set_text, w

FIELD_MARK, INSTRUCTION = w("fldChar"), w("instrText")
STEP = w("fldCharType")
_REMADE = re.compile(r"\s*(TOC|INDEX|TOA)\b", re.IGNORECASE)
"""Tables that Word makes again from the rest of the document."""
_LINK = re.compile(r"\s*HYPERLINK\b", re.IGNORECASE)
_ARGUMENT = re.compile(r'(\\[lotLOT]\s*)?(?:"([^"]*)"|([^\s"\\]+))|\\\w')


class Within(NamedTuple):
    """What the fields that are open at some point make of it."""

    concealer: Element | None = None
    """The start of the field, if this is its instruction or a table of contents."""
    address: str | None = None
    """Where it links to."""
    start: Element | None = None
    """The start of the outermost field that began in this paragraph."""


@dataclass(slots=True)
class _Field:
    start: Element
    instruction: list[str] = field(default_factory=list)
    is_closed: bool = False


class Fields:
    def __init__(self, story: Element, with_contents: bool = False) -> None:
        self._after: dict[Element, Within] = {}
        if next(story.iter(FIELD_MARK), None) is None:
            return
        steps = _steps(story)
        outer: list[Within] = []
        within = Within()
        for node, owner in steps:
            if owner is None:
                within = within._replace(start=None)
            elif not owner.is_closed:
                # A field that never ends must not swallow the rest of the document.
                continue
            elif node is owner.start:
                outer.append(within)
                within = Within(_first(within.concealer, node), within.address, _first(within.start, node))
            elif node.get(STEP) == "separate":
                instruction = "".join(owner.instruction)
                is_remade = not with_contents and _REMADE.match(instruction)
                concealer = _first(outer[-1].concealer, owner.start if is_remade else None)
                within = Within(concealer, address_in(instruction) or outer[-1].address, within.start)
            else:
                start = None if within.start is owner.start else within.start
                within = outer.pop()._replace(start=start)
            self._after[node] = within

    def after(self, node: Element, before: Within) -> Within:
        """The state after a field's mark, or after the start of a paragraph."""
        return self._after.get(node, before)


def make_field(code: str, result: list[Element]) -> list[Element]:
    instruction = make("instrText")
    set_text(instruction, code)
    begin, separate, end = (make("fldChar", fldCharType=step) for step in ("begin", "separate", "end"))
    return [make("r", begin), make("r", instruction), make("r", separate), *result, make("r", end)]


def is_link(instruction: str) -> bool:
    return bool(_LINK.match(instruction))


def address_in(instruction: str) -> str | None:
    if not (link := _LINK.match(instruction)):
        return None
    address = anchor = ""
    for switch, quoted, bare in _ARGUMENT.findall(instruction, link.end()):
        if switch[:2].lower() == "\\l":
            anchor = f"#{quoted or bare}"
        elif not switch:
            address = address or quoted or bare
    return address + anchor


def _first(*elements: Element | None) -> Element | None:
    return next((each for each in elements if each is not None), None)


def _steps(story: Element) -> list[tuple[Element, _Field | None]]:
    """Each paragraph and each mark of a field, with the field that the mark belongs to."""
    steps: list[tuple[Element, _Field | None]] = []
    opened: list[_Field] = []
    for paragraph in paragraphs_in(story):
        steps.append((paragraph, None))
        for node in (node for run in live_runs(paragraph) for node in run):
            if node.tag == INSTRUCTION and opened:
                opened[-1].instruction.append(node.text or "")
            elif node.tag == FIELD_MARK:
                if node.get(STEP) == "begin":
                    opened.append(_Field(node))
                if opened:
                    steps.append((node, opened[-1]))
                    if node.get(STEP) not in ("begin", "separate"):
                        opened.pop().is_closed = True
    return steps


def paragraphs_in(story: Element) -> list[Element]:
    """Those of its tables too, but not those of its text boxes."""
    return [found for each in story for found in ([each] if each.tag == PARAGRAPH else paragraphs_in(each))]
