"""What an element's tag, classes and style say of the text inside it."""

import re
from dataclasses import replace

from plainer.article.markdown import reads_as_prose
from plainer.article.structure import Block, InlineKind
from plainer.formats.lines import Looks
from plainer.formats.web.tree import Node

_UNSEEN = frozenset(
    {"noscript", "script", "style", "template", "title", "xml", "del", "rp", "rt", "annotation"}
    | {"audio", "canvas", "iframe", "nav", "object", "select", "svg", "textarea", "video"}
)
_FOR_SCREEN_READERS = re.compile(
    r"sr-only|visually-?_?hidden|screen-?reader|mw-editsection|msocom|msodel", re.I
)
_BY_TAG: dict[str, InlineKind] = {
    **{"b": "bold", "strong": "bold", "th": "bold", "i": "italic", "em": "italic", "cite": "italic"},
    **{"dfn": "italic", "var": "italic", "sup": "raised", "sub": "lowered", "q": "quotation"},
    **{"code": "code", "kbd": "code", "samp": "code"},
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_NOTE_REFERENCE = re.compile(r"(?:foot|end)note-?(?:ref|anc)|noteref|^reference$|template-fact", re.I)
_NOTE_NUMBER = re.compile(r"\s*(?:\[[^\]]{1,40}\]|\d{1,3}|[a-z*†‡]|[ivx]{2,4})\s*")
_DROP_CAPITAL = re.compile(r"drop|initial|(?:first|big)[-_]?(?:letter|char|cap)|lettrine", re.I)
_INITIAL = re.compile(r"[\"'“‘]?[^\W\d_]")
_WORD_LEVEL = re.compile(r"level(\d)")
_WORD_LIST = re.compile(r"MsoList(?:Bullet|Number)(\d?)")


def is_unseen(node: Node) -> bool:
    style = node.style
    return (
        node.tag in _UNSEEN
        or ("hidden" in node.attributes and node.get("hidden").lower() != "until-found")
        or style.get("display") == "none"
        or style.get("mso-element", "").startswith("comment")
        or style.get("mso-special-character") == "comment"
        or style.get("clip", "").startswith(("rect(0", "rect(1px"))
        or _FOR_SCREEN_READERS.search(node.get("class")) is not None
    )


def drop_capital(node: Node) -> str:
    """The letter, if the element holds nothing else and sets it large at the start of a paragraph."""
    if node.tag == "img":
        return node.get("alt") if _INITIAL.fullmatch(node.get("alt")) and node.get("alt").isupper() else ""
    names = node.get("class") + node.style.get("mso-element", "")
    if node.style.get("float") != "left" and not _DROP_CAPITAL.search(names):
        return ""
    letter = node.text.strip()
    return letter if _INITIAL.fullmatch(letter) else ""


def looks_inside(node: Node, outer: Looks) -> Looks:
    looks, style = dict(outer), node.style
    if node.tag in _BY_TAG:
        looks[_BY_TAG[node.tag]] = ""
    elif node.tag == "pre" and not reads_as_prose(node.text):
        looks["code"] = ""
    if (weight := style.get("font-weight", "inherit")) != "inherit":
        _set(looks, "bold", weight in ("bold", "bolder", "600", "700", "800", "900"))
    if (slant := style.get("font-style", "inherit")) != "inherit":
        _set(looks, "italic", slant != "normal")
    if (height := style.get("vertical-align")) in ("super", "sub"):
        looks["raised" if height == "super" else "lowered"] = ""
    address = node.get("href").strip() if node.tag == "a" else ""
    if _is_note_mark(node, address, "raised" in looks):
        looks |= {"note mark": "", "raised": ""}
    elif address and not address.lower().startswith(("#", "javascript:", "data:")):
        looks["link"] = address
    return looks


def block_inside(node: Node, outer: Block) -> Block:
    classes, level = node.get("class"), node.get("aria-level") or node.get("data-aria-level")
    block = outer
    if node.tag in _HEADINGS or "MsoTitle" in classes:
        block = replace(block, heading=_HEADINGS.get(node.tag, 1))
    elif node.get("role") == "heading":
        block = replace(block, heading=int(level) if level in tuple("123456") else 2)
    if node.tag == "blockquote" or "MsoQuote" in classes or "MsoIntenseQuote" in classes:
        block = replace(block, quoted=True)
    if node.style.get("mso-element") in ("footnote", "endnote") or node.get("id").startswith("sdfootnote"):
        block = replace(block, place="note")
    if node.tag == "li":
        block = replace(block, depth=int(level) if level in tuple("123456789") else block.depth or 1)
    elif node.tag in ("ol", "ul"):
        block = replace(block, depth=block.depth + 1)
    elif listed := _WORD_LEVEL.search(node.style.get("mso-list", "")) or _WORD_LIST.search(classes):
        block = replace(block, depth=int(listed[1] or 1))
    return block


def _is_note_mark(node: Node, address: str, is_raised: bool) -> bool:
    if any(map(_NOTE_REFERENCE.search, (*node.get("class").split(), node.get("role")))):
        return _NOTE_NUMBER.fullmatch(node.text) is not None
    if node.tag == "sup" and node.text.startswith("["):
        return _NOTE_NUMBER.fullmatch(node.text) is not None
    is_linked = "#" in address and (is_raised or any(child.tag == "sup" for child in node.elements()))
    return is_linked and _NOTE_NUMBER.fullmatch(node.text) is not None


def _set(looks: dict[InlineKind, str], kind: InlineKind, is_on: bool) -> None:
    if is_on:
        looks[kind] = ""
    else:
        looks.pop(kind, None)
