"""A .docx as its parts. Those that Plainer does not ask for go back out byte for byte."""

import io
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from plainer.errors import InputError
from plainer.formats.stored import reporting_damage
from plainer.formats.word.markup import RELATION, Element, w

MAX_UNPACKED_BYTES = 200_000_000
MAX_XML_BYTES = 50_000_000

_CONTENT = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_MACROS = ("/vbaProject", "/keyMapCustomizations")
_ID = re.compile(rb""":id\s*=\s*["']([0-9]{1,12})["']""")
_CONTENT_TYPES = "[Content_Types].xml"
_EMPTY_RELATIONS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'


@contextmanager
def reading_word(name: str) -> Iterator[None]:
    message = f"{name} is damaged, or is not a Word file. Open it in Word, save it again as .docx, and retry."
    with reporting_damage(message):
        try:
            yield
        except etree.LxmlError as error:
            raise InputError(message) from error


class Package:
    def __init__(self, data: bytes, name: str) -> None:
        self._archive = ZipFile(io.BytesIO(data))
        self._parts: dict[str, Element] = {}
        members = self._archive.infolist()
        # Part names ignore letter case.
        self._names = {member.filename.lower(): member.filename for member in members}
        self._name = name
        self._dropped: set[str] = set()
        self._links: dict[str, str] = {}
        if any(member.flag_bits & 1 for member in members):
            raise InputError(f"{name} is protected by a password. Remove the password and open it again.")
        # zipfile never unpacks more than a member declares.
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise self._too_large(f"{MAX_UNPACKED_BYTES // 1_000_000} MB")
        self._xml_left = MAX_XML_BYTES
        self._main = self._target("", "officeDocument") or ""
        root = self._part(self._main)
        if "purl.oclc.org" in root.tag:
            raise InputError(
                f"{name} is a Strict Open XML document. Save it as a Word Document (.docx) and retry."
            )
        self.body = root.find(w("body"))
        if self.body is None:
            raise ValueError("no body")

    def related(self, kind: str) -> Element | None:
        """The document's styles, numbering, settings, footnotes, endnotes or comments, if it has them."""
        name = self._target(self._main, kind)
        return self._part(name) if name and self._has(name) else None

    def add_related(self, kind: str, root: Element) -> None:
        name = self._target(self._main, kind)
        if name is None:
            name = posixpath.join(posixpath.dirname(self._main), f"{kind}.xml")
            relations = self._relations(self._main)
            taken = {relation.get("Id") for relation in relations}
            free = next(f"rId{n}" for n in range(1, len(taken) + 2) if f"rId{n}" not in taken)
            _add(relations, "Relationship", Id=free, Type=f"{RELATION}/{kind}", Target=f"{kind}.xml")
        types = self._part(_CONTENT_TYPES)
        if all(each.get("PartName") != f"/{name}" for each in types):
            _add(types, "Override", PartName=f"/{name}", ContentType=_CONTENT.format(kind))
        self._parts[self._names.get(name.lower(), name)] = root

    def addresses(self, kind: str | None = None) -> dict[str, str]:
        """Where the links lead in the body, or in a related part, by their ids."""
        source = self._target(self._main, kind) if kind else self._main
        if not source or not self._has(_relations_name(source)):
            return {}
        return {each.get("Id"): each.get("Target", "") for each in self._relations(source)}

    def add_address(self, address: str) -> str:
        """The id for a link in the body of a new document."""
        relations = self._relations(self._main)
        key = f"link{len(self._links)}"
        if self._links.setdefault(address, key) == key:
            kind = f"{RELATION}/hyperlink"
            _add(relations, "Relationship", Id=key, Type=kind, Target=address, TargetMode="External")
        return self._links[address]

    def ids(self) -> set[int]:
        """Those of every revision, comment and bookmark, in headers, footers and styles too."""
        parts = (name for name in self._archive.namelist() if name.lower().endswith(".xml"))
        return {int(key) for name in parts for key in _ID.findall(self._archive.read(name))}

    def make_document(self) -> None:
        """Turn a template or a file with macros into a plain .docx, since Word refuses one in disguise."""
        content = _CONTENT.format("document.main")
        if content.encode() in self._archive.read(self._names[_CONTENT_TYPES.lower()]):
            return
        relations = self._relations(self._main)
        for relation in [each for each in relations if each.get("Type", "").endswith(_MACROS)]:
            relations.remove(relation)
            self._drop(_resolved(self._main, relation))
        for each in self._part(_CONTENT_TYPES).findall("*"):
            name = each.get("PartName", "").lower().lstrip("/")
            if name in self._dropped or "vbaProject" in each.get("ContentType", ""):
                each.getparent().remove(each)
            elif name == self._main.lower() or each.get("ContentType", "").endswith(".main+xml"):
                each.set("ContentType", content)

    def to_bytes(self) -> bytes:
        packed = io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for name in dict.fromkeys([*self._archive.namelist(), *self._parts]):
                if name.lower() in self._dropped:
                    continue
                if name in self._parts:
                    tree = self._parts[name].getroottree()
                    archive.writestr(name, etree.tostring(tree, encoding="UTF-8", standalone=True))
                else:
                    compression = self._archive.getinfo(name).compress_type
                    archive.writestr(name, self._archive.read(name), compression)
        return packed.getvalue()

    def check(self) -> None:
        """Find damage to pictures and the like now, not when the day's work is exported."""
        if not self._has(_CONTENT_TYPES) or self._archive.testzip():
            raise ValueError("a part is missing or damaged")

    def _drop(self, name: str) -> None:
        """Leave a part out, with those that hang from it."""
        self._dropped |= {name.lower(), _relations_name(name).lower()}
        self._dropped |= {_resolved(name, relation).lower() for relation in self._relations(name)}

    def _has(self, name: str) -> bool:
        return name in self._parts or name.lower() in self._names

    def _part(self, name: str) -> Element:
        name = self._names.get(name.lower(), name)
        if name not in self._parts:
            self._xml_left -= self._archive.getinfo(name).file_size
            if self._xml_left < 0:
                raise self._too_large(f"{MAX_XML_BYTES // 1_000_000} MB of text and formatting")
            parser = etree.XMLParser(resolve_entities=False, huge_tree=True, remove_comments=True)
            root = etree.fromstring(self._archive.read(name), parser)
            if root.getroottree().docinfo.doctype:
                raise ValueError("Word files have no DTD")
            self._parts[name] = root
        return self._parts[name]

    def _relations(self, source: str) -> Element:
        name = _relations_name(source)
        if not self._has(name):
            self._parts[name] = etree.fromstring(_EMPTY_RELATIONS)
        return self._part(name)

    def _target(self, source: str, kind: str) -> str | None:
        for relation in self._relations(source):
            if relation.get("Type", "").endswith(f"/relationships/{kind}"):
                return _resolved(source, relation)
        return None

    def _too_large(self, limit: str) -> InputError:
        return InputError(
            f"{self._name} unpacks to more than {limit}. Divide it into shorter articles, "
            "or copy its text and paste it in."
        )


def _relations_name(source: str) -> str:
    folder, file = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def _resolved(source: str, relation: Element) -> str:
    path = posixpath.join("/", posixpath.dirname(source), relation.get("Target", ""))
    return str(posixpath.normpath(path)).lstrip("/")


def _add(parent: Element, name: str, **attributes: str) -> None:
    etree.SubElement(parent, etree.QName(parent, name), attributes)
