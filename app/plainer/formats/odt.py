"""Reads OpenDocument text, by way of the tree that web pages are read from."""

import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree
from odfdo import Document

from plainer.article.list_labels import BULLET, numeral
from plainer.article.source import Source, clean_text
from plainer.errors import InputError
from plainer.formats.stored import reporting_damage
from plainer.formats.web.reading import tree_article
from plainer.formats.web.tree import DEEPEST, Node, labelled, note_nodes

MAX_XML_BYTES = 50_000_000

_Element = Any
_TAGS = {"p": "p", "list-header": "div", "table": "table", "table-row": "tr", "table-cell": "td"}
_TAGS |= {"table-header-rows": "thead", "table-rows": "tbody", "line-break": "br", "list": "ul"}
_UNSEEN = frozenset(
    {"annotation", "tracked-changes", "table-of-content", "ruby-text", "title", "desc", "binary-data"}
    | {"forms", "sequence-decls", "hidden-text", "object", "covered-table-cell", "number"}
)
_RAISED_BY = re.compile(r"-?\d+")


def odt_source(data: bytes, name: str) -> Source:
    message = f"{name} is damaged, or is not an OpenDocument text. Open it in LibreOffice and save it again."
    with reporting_damage(message):
        try:
            parts = [_parsed(part) for part in _parts(data, name)]
        except etree.LxmlError as error:
            raise InputError(message) from error
    body = parts[-1].find("{*}body/{*}text")
    if body is None:
        raise InputError(f"{name} is a spreadsheet, drawing or slides. Copy its text and paste it in.")
    reader = _Reader(parts)
    root = Node("body", reader.children(body, 0, None, 0))
    root.children += reader.after
    return Source(name, "odt", tree_article(root))


def _parts(data: bytes, name: str) -> list[bytes]:
    """The XML of the styles and then of the content. A flat file is both."""
    if not data.startswith(b"PK"):
        return [data]
    archive = ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > 4 * MAX_XML_BYTES or any(
        member.file_size > MAX_XML_BYTES for member in archive.infolist() if member.filename.endswith(".xml")
    ):
        raise InputError(f"{name} is too large when unpacked. Divide it into shorter articles.")
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise InputError(
            f"{name} is protected by a password. Save it without the password and open it again."
        )
    container = Document(io.BytesIO(data)).container
    wanted = [part for part in ("styles.xml", "content.xml") if container and part in container.parts]
    return [bytes(container.get_part(part)) for part in wanted] if container and wanted else [b""]  # type: ignore[arg-type]


def _parsed(xml: bytes) -> _Element:
    return etree.fromstring(
        xml, etree.XMLParser(resolve_entities=False, huge_tree=True, remove_comments=True)
    )


def _attributes(element: _Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


class _Reader:
    def __init__(self, parts: list[_Element]) -> None:
        self.after: list[Node] = []
        """Text boxes and notes, which follow the body."""
        styles = (each for part in parts for each in part.iter("{*}style", "{*}list-style"))
        self._styles = {_attributes(each).get("name", ""): each for each in styles}
        faces = (_attributes(each) for part in parts for each in part.iter("{*}font-face"))
        self._fonts = {face.get("name", ""): face.get("font-family", "") for face in faces}
        self._counts: dict[str, list[int]] = {}

    def children(self, parent: _Element, nesting: int, listing: str | None, depth: int) -> list[Node | str]:
        """`listing` names the style of the list that this is in, and `depth` its level."""
        found: list[Node | str] = [clean_text(parent.text or "")]
        for child in parent:
            if isinstance(child.tag, str) and nesting < DEEPEST:
                found += self._nodes(child, nesting + 1, listing, depth)
            found.append(clean_text(child.tail or ""))
        return found

    def _nodes(
        self, element: _Element, nesting: int, listing: str | None, depth: int
    ) -> Iterator[Node | str]:
        tag, given = element.tag.rpartition("}")[2], _attributes(element)
        if tag in ("s", "tab"):
            yield " "
        elif tag == "note":
            inside = [
                node
                for part in element.iterfind("{*}note-body")
                for node in self.children(part, nesting, None, 0)
            ]
            mark, note = note_nodes(element.findtext("{*}note-citation") or "*", inside)
            self.after.append(note)
            yield mark
        elif tag == "text-box":
            self.after.insert(0, Node("div", self.children(element, nesting, None, 0)))
        elif tag not in _UNSEEN and given.get("display") != "none":
            node = self._styled(tag, given)
            if tag == "list":
                listing, depth = given.get("style-name", listing or ""), depth + 1
                if depth == 1 and given.get("continue-numbering") != "true" and "continue-list" not in given:
                    self._counts.pop(listing, None)
            elif tag == "list-item" and element.find("{*}*") is not element.find("{*}list"):
                node = labelled(self._label(listing or "", depth, given.get("start-value", "")))
            node.children += self.children(element, nesting, listing, depth)
            yield node

    def _styled(self, tag: str, given: dict[str, str]) -> Node:
        level = given.get("outline-level", "1")
        node = Node(f"h{level if level in tuple('12345') else 6}" if tag == "h" else _TAGS.get(tag, "span"))
        if tag == "a":
            return Node("a", [], {"href": given.get("href", "")})
        spans = {"colspan": "number-columns-spanned", "rowspan": "number-rows-spanned"}
        node.attributes = {name: given[own] for name, own in spans.items() if own in given}
        for name, style in self._inherited(given.get("style-name", "")):
            if tag == "p":
                node.tag = {"Title": "h1", "Quotations": "blockquote", "Quote": "blockquote"}.get(
                    name, node.tag
                )
            for properties in map(_attributes, style.iterfind("{*}text-properties")):
                node.style |= {
                    key: properties[key]
                    for key in ("font-weight", "font-style", "display")
                    if key in properties
                }
                if font := properties.get("font-name"):
                    node.style["font-family"] = self._fonts.get(font, font)
                if height := _height(properties.get("text-position", "0").partition(" ")[0]):
                    node.style["vertical-align"] = height
        return node

    def _inherited(self, name: str) -> list[tuple[str, _Element]]:
        """A style after those that it is based on."""
        line: dict[str, _Element] = {}
        while name in self._styles and name not in line and len(line) < 20:
            line[name] = self._styles[name]
            name = _attributes(line[name]).get("parent-style-name", "")
        return list(reversed(line.items()))

    def _label(self, listing: str, depth: int, restart: str) -> str:
        levels = {each.get("level"): each for each in map(_attributes, self._styles.get(listing, ()))}
        level, counts = levels.get(str(depth), {}), self._counts.setdefault(listing, [])
        del counts[depth:]
        counts += [1] * (depth - 1 - len(counts))
        if len(counts) < depth:
            counts.append(_whole(level.get("start-value", ""), 1) - 1)
        counts[-1] = _whole(restart, counts[-1] + 1)
        if not level.get("num-format"):
            return BULLET
        shown = range(max(depth - _whole(level.get("display-levels", ""), 1), 0), depth)
        kinds = (levels.get(str(at + 1), {}).get("num-format", "1") for at in shown)
        number = ".".join(numeral(counts[at], kind) for at, kind in zip(shown, kinds, strict=True))
        return level.get("num-prefix", "") + number + level.get("num-suffix", "")


def _height(position: str) -> str:
    if by := _RAISED_BY.match(position):
        return "super" if int(by[0]) > 0 else "sub" if int(by[0]) < 0 else ""
    return position


def _whole(written: str, otherwise: int) -> int:
    return int(written) if written.isdecimal() and len(written) < 10 else otherwise
