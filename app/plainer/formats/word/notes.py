"""A document's footnotes and endnotes, numbered in the order of their marks."""

from collections import Counter
from typing import NamedTuple

from lxml import etree

from plainer.formats.word.markup import Element, number, value, w
from plainer.formats.word.numbering import written
from plainer.formats.word.package import Package

KINDS = ("footnote", "endnote")
REFERENCES = (w("footnoteReference"), w("endnoteReference"))
NUMBERS = (w("footnoteRef"), w("endnoteRef"))
"""They show a note's number at its own start."""
CUSTOM_MARK = w("customMarkFollows")
_USUAL_FORM = {"footnote": "decimal", "endnote": "lowerRoman"}


class Note(NamedTuple):
    key: str
    """Such as "footnote 2", from its id in the file. It is the target of its mark's span."""
    label: str
    reference: Element
    content: Element | None

    @property
    def kind(self) -> str:
        return self.key.partition(" ")[0]


class Notes:
    def __init__(self, package: Package) -> None:
        self.marked: dict[str, Note] = {}
        self._counts: Counter[str] = Counter()
        self._contents: dict[str, Element] = {}
        self._counting: dict[str, tuple[str, int]] = {}
        for kind in KINDS:
            notes = package.related(f"{kind}s")
            if notes is not None:
                self._contents |= {f"{kind} {note.get(w('id'))}": note for note in notes}
            settings = (next(package.body.iter(w("sectPr")), None), package.related("settings"))
            form, start = (
                next(filter(None, (value(each, f"{kind}Pr", name) for each in settings)), None)
                for name in ("numFmt", "numStart")
            )
            self._counting[kind] = form or _USUAL_FORM[kind], number(start, 1)

    def mark(self, reference: Element, custom: str = "") -> Note:
        """The note of the next mark. One with a sign of its own takes no number."""
        kind = etree.QName(reference).localname.removesuffix("Reference")
        key = f"{kind} {reference.get(w('id'))}"
        if key not in self.marked:
            form, start = self._counting[kind]
            label = custom or written(start + self._counts[kind], form) or "*"
            self._counts[kind] += not custom
            self.marked[key] = Note(key, label, reference, self._contents.get(key))
        return self.marked[key]
