"""HTML as a tree of plain nodes. Other formats' readers build the same tree."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from plainer.article.source import clean_text

DEEPEST = 150
"""Elements inside more than this many others lose their tags and keep their text."""
_SIMPLE_SELECTOR = re.compile(r"\w*\.([\w-]+)")
# What a sheet hides may show at another width or on a click, so `display` is not taken from it.
_FROM_SHEETS = ("font-weight", "font-style", "vertical-align", "float", "list-style-type")


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    children: list["Node | str"] = field(default_factory=list)
    attributes: Mapping[str, str] = field(default_factory=dict)
    style: dict[str, str] = field(default_factory=dict)
    """In lower case, with what the page's style sheets give its classes."""

    def get(self, name: str) -> str:
        return self.attributes.get(name) or ""

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def elements(self) -> Iterator["Node"]:
        return (child for child in self.children if isinstance(child, Node))

    def descendants(self) -> Iterator["Node"]:
        waiting = list(self.elements())
        while waiting:
            yield (node := waiting.pop())
            waiting += node.elements()


def labelled(label: str) -> Node:
    """A list's item with a label of its own, as Word writes one."""
    return Node("div", [Node("span", [label], style={"mso-list": "ignore"})])


def note_nodes(label: str, content: list[Node | str]) -> tuple[Node, Node]:
    """A footnote's mark, and the note."""
    mark = Node("span", [label], {"role": "doc-noteref"})
    return mark, Node("div", [mark, *content], style={"mso-element": "footnote"})


def parse_html(html: str) -> Node:
    from lxml import etree

    growing = _Growing()
    parser = etree.HTMLParser(target=growing, encoding="utf-8", huge_tree=True)
    # The tag in front makes an empty string a document too.
    parser.feed(f"<html>{clean_text(html)}".encode())
    parser.close()
    return growing.root


def _declarations(style: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in style.lower().split(";"))
    return {name.strip(): value.removesuffix("!important").strip() for name, _, value in pairs if value}


class _Growing:
    """Takes events from lxml's parser, which closes the tags that a page leaves open."""

    def __init__(self) -> None:
        self.root = Node("")
        self._open = [self.root]
        self._words: list[str] = []
        self._classes: dict[str, dict[str, str]] = {}

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.close()
        node = Node(tag, [], dict(attributes))
        for name in node.get("class").split():
            node.style |= self._classes.get(name, {})
        node.style |= _declarations(node.get("style"))
        parent = self._open[-1]
        parent.children.append(node)
        self._open.append(node if len(self._open) < DEEPEST or tag in ("script", "style") else parent)

    def end(self, tag: str) -> None:
        self.close()
        node = self._open.pop()
        if tag == "style":
            self._read_sheet(node.text)

    def data(self, text: str) -> None:
        # Character references can spell out what was cleaned from the markup.
        self._words.append(clean_text(text))

    def close(self) -> None:
        """The parser gives one text in pieces, parted at each character reference."""
        if self._words:
            self._open[-1].children.append("".join(self._words))
            self._words = []

    def _read_sheet(self, sheet: str) -> None:
        for rule in sheet.replace("<!--", "").split("}"):
            selectors, _, body = rule.partition("{")
            wanted = {name: value for name, value in _declarations(body).items() if name in _FROM_SHEETS}
            for selector in selectors.rpartition("*/")[2].split(",") if wanted and "{" not in body else ():
                if simple := _SIMPLE_SELECTOR.fullmatch(selector.strip()):
                    self._classes.setdefault(simple[1], {}).update(wanted)
