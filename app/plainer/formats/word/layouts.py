"""The paragraph formatting that makes a heading, a list item or a quotation."""

from copy import deepcopy

from plainer.article.structure import Block
from plainer.formats.word.markup import Element, formatting_of, make, w
from plainer.formats.word.new_lists import DEEPEST, INDENT, Lists
from plainer.formats.word.package import Package
from plainer.formats.word.styles import Styles

_ROLE = tuple(map(w, ("pStyle", "numPr", "ind", "outlineLvl")))
# The schema fixes the order of a paragraph's formatting.
_ORDER = {
    w(name): place
    for place, name in enumerate(
        """pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd
        tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi
        adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection
        textAlignment textboxTightWrap outlineLvl""".split()
    )
}
_HEADING_HALF_POINTS = {1: "32", 2: "28", 3: "24"}


class Layouts:
    """Paragraph formatting in a document's own styles, where it has them."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._lists: Lists | None = None
        styles = self._read = Styles(package.related("styles"))
        names = ("quote", "list paragraph", *(f"heading {level + 1}" for level in range(DEEPEST)))
        self._styles = {name: styles.named(name) for name in names}

    def of(
        self, block: Block, style: str | None = None, among: tuple[str, int] | None = None
    ) -> Element | None:
        """In the usual style and a list of Plainer's, unless given a `style` or a list to be `among`."""
        level = min(block.heading, DEEPEST)
        name = (
            f"heading {level}" if level else "quote" if block.quoted else "list paragraph" * bool(block.depth)
        )
        if level and not self._styles[name]:
            self._styles[name] = self._add_heading(level)
        style = style or self._styles.get(name)
        parts = [make("pStyle", val=style)] if style else []
        if among:
            parts.append(make("numPr", make("ilvl", val=str(among[1])), make("numId", val=among[0])))
        elif block.label:
            parts.append(self._numbering().item(block.depth, block.label))
        elif block.depth or (block.quoted and not style):
            parts.append(make("ind", left=str(INDENT * min(block.depth or 1, DEEPEST))))
        return make("pPr", *parts) if parts else None

    def list_of(self, paragraph: Element) -> tuple[str, int]:
        """The id of its list, and its level there."""
        role = self._read.role(paragraph)
        return role.numbering, role.level or 0

    def unnumbered(self, layout: Element) -> Element:
        """Without the number that its style would give it."""
        if self._read.role(make("p", deepcopy(layout))).numbering == "0":
            return layout
        style = (each for each in layout if each.tag in _ROLE and each.tag != w("numPr"))
        return with_role(layout, make("pPr", *map(deepcopy, style), make("numPr", make("numId", val="0"))))

    def _add_heading(self, level: int) -> str:
        """Word leaves a style out of a file until it is used."""
        if self._package.related("styles") is None:
            self._package.add_related("styles", make("styles"))
        styles: Element = self._package.related("styles")
        key = f"Heading{level}"
        while any(each.get(w("styleId")) == key for each in styles):
            key += "a"
        normal = self._read.named("normal")
        layout = (
            make("keepNext"),
            make("spacing", before="240", after="80"),
            make("outlineLvl", val=str(level - 1)),
        )
        parts = (
            make("name", val=f"heading {level}"),
            *(make(name, val=normal) for name in ("basedOn", "next") if normal),
            make("qFormat"),
            make("pPr", *layout),
            make("rPr", make("b"), make("sz", val=_HEADING_HALF_POINTS.get(level, "22"))),
        )
        styles.append(make("style", *parts, type="paragraph", styleId=key))
        return key

    def _numbering(self) -> Lists:
        if self._lists is None:
            if self._package.related("numbering") is None:
                self._package.add_related("numbering", make("numbering"))
            self._lists = Lists(self._package.related("numbering"))
        return self._lists


def role_of(paragraph: Element) -> Element:
    """Only what makes it a heading, an item or a quotation."""
    formatting = formatting_of(paragraph)
    return make("pPr", *(deepcopy(each) for each in _children(formatting) if each.tag in _ROLE))


def with_role(formatting: Element | None, role: Element | None) -> Element:
    """A paragraph keeps its alignment, spacing and the like."""
    parts = [*(each for each in _children(formatting) if each.tag not in _ROLE), *_children(role)]
    return make("pPr", *map(deepcopy, sorted(parts, key=lambda each: _ORDER.get(each.tag, len(_ORDER)))))


def _children(element: Element | None) -> list[Element]:
    return [] if element is None else list(element)
