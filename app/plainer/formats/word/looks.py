"""Turns an article's spans into the formatting of Word's runs."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from lxml import etree

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.formats.word.markup import Element, make, restyle, w, without_history
from plainer.formats.word.pieces import Kinds

_ADDRESS = re.compile(r"(?:https?|ftp|mailto|tel):|#", re.IGNORECASE)
_ALIGNMENT = {"raised": "superscript", "lowered": "subscript"}


class Dress(NamedTuple):
    """How one character is shown."""

    bold: bool = False
    italic: bool = False
    shift: str = ""
    address: str | None = None


class Dressed:
    def __init__(self, article: Article) -> None:
        self._characters = [Dress()] * len(article.text)
        for span in article.spans:
            changed = _changed(span.kind, span.target)
            at = span.start
            for dress, group in groupby(self._characters[span.start : span.end] if changed else ()):
                count = len(list(group))
                self._characters[at : at + count] = [dress._replace(**changed)] * count  # type: ignore[arg-type]
                at += count

    def at(self, index: int) -> Dress:
        return self._characters[index]

    def stretches(self, span: Span) -> Iterator[tuple[Span, Dress]]:
        start = span.start
        for dress, group in groupby(self._characters[span.start : span.end]):
            end = start + len(list(group))
            yield Span(start, end), dress
            start = end


def _changed(kind: str, target: str) -> dict[str, bool | str]:
    if kind in ("bold", "italic"):
        return {kind: True}
    if kind in ("raised", "lowered", "note mark"):
        return {"shift": "lowered" if kind == "lowered" else "raised"}
    return {"address": target} if kind == "link" and _ADDRESS.match(target) else {}


def dressed_look(dress: Dress, look: Element | None, has: Kinds, style: str | None = None) -> Element | None:
    """`look`, which gives the spans that it `has`, with what else `dress` asks for."""
    look = make("rPr") if look is None else without_history(look)
    assert look is not None
    for name, kind in (("b", "bold"), ("i", "italic")):
        if getattr(dress, kind) and kind not in has:
            restyle(look, name)
    had = next((shift for shift in _ALIGNMENT if shift in has), "")
    if not dress.shift or dress.shift != had:
        etree.strip_elements(look, w("vertAlign"), *((w("position"), w("rStyle")) if had else ()))
    if dress.shift and dress.shift != had:
        restyle(look, "vertAlign", val=_ALIGNMENT[dress.shift])
    if style:
        restyle(look, "rStyle", val=style)
    return look if len(look) else None
