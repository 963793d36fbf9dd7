"""Tells a web page's article from its banners, sidebars, comments and footers."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from plainer.formats.lines import Line
from plainer.formats.web.reading import PlacedLine, lines_of
from plainer.formats.web.tree import Node, parse_html

_TELLING_LINE = 40
"""Letters. A shorter line, such as "Share", may stand anywhere on a page."""
_TAGS = frozenset(("aside", "footer", "dialog"))
_ROLES = frozenset(
    ("banner", "complementary", "contentinfo", "dialog", "alertdialog", "navigation", "search")
)
_NAMES = re.compile(
    r"(?<![a-z])(?:ads?|advert\w*|banner|breadcrumbs?|comments?|consent|cookies?|footer|masthead|menu|nav\w*|"
    r"newsletter|popular|promo\w*|recommend\w*|related|share|sharing|sidebar|signup|skip|social|sponsor\w*|"
    r"subscribe|tags|trending)(?![a-z])",
    re.IGNORECASE,
)
_SMALL_PRINT = re.compile(r"©|Copyright (?:[©(\dA-Z])")
_TEASER = re.compile(r"(?:read (?:more|also|next)|related|see also|more)\b", re.IGNORECASE)


def article_lines(html: str, lines: Sequence[PlacedLine]) -> list[Line]:
    """Those of a page's lines that are its article.

    The extractor only says where that is, since it also drops lists, tables and headings that belong.
    """
    is_furniture = cache(_is_furniture)
    has_furniture = any(is_furniture(node) for _, within in lines for node in within)
    if not has_furniture and not any(_is_link(line) for line, _ in lines):
        return [line for line, _ in lines]
    chosen = {_letters(line) for line, _ in lines_of(parse_html(_extracted(html)))}
    core = [
        at
        for at, (line, _) in enumerate(lines)
        if len(key := _letters(line)) > _TELLING_LINE and key in chosen
    ]
    if not core:
        return [line for line, _ in lines]
    frame = _frame([lines[at].within for at in core])
    # A wrapper of most of the article is no furniture, whatever its name.
    spared = {*frame, *lines[core[len(core) // 2]].within}
    headlines = [
        at
        for at, (line, within) in enumerate(lines[: core[0] + 1])
        if line.block.heading == 1
        and not _is_link(line)
        and not any(is_furniture(node) for node in within if node not in spared)
    ][-1:]
    # An article in several parts has more of them beside its headline.
    for wider in (_frame([frame, lines[at].within]) for at in headlines):
        frame = wider if wider and wider[-1].tag not in ("html", "body") else frame
    inside = [at for at, (_, within) in enumerate(lines) if within[: len(frame)] == frame]
    first = min([inside[0], *headlines])
    while headlines and first < headlines[0] and _is_link(lines[first].line):
        first += 1
    is_plain_page = inside[-1] + 1 - first == len(lines) and not has_furniture

    def belongs(line: Line, within: tuple[Node, ...]) -> bool:
        if any(is_furniture(node) for node in within if node not in spared):
            return False
        if is_plain_page or line.block.heading or line.block.cell:
            return True
        if not _is_link(line):
            return not _SMALL_PRINT.match(line.text)
        return _letters(line) in chosen and not _TEASER.match(line.text)

    return [line for line, within in lines[first : inside[-1] + 1] if belongs(line, within)]


def _extracted(html: str) -> str:
    from readability import Document
    from readability.readability import Unparseable

    try:
        return str(Document(html).summary())
    except Unparseable:
        return ""


def _frame(paths: Sequence[tuple[Node, ...]]) -> tuple[Node, ...]:
    """The way down to the element that holds all these lines, or to the article that the page declares."""
    levels = takewhile(lambda nodes: len(set(nodes)) == 1, zip(*paths, strict=False))
    shared = tuple(nodes[0] for nodes in levels)
    for names in (("article",), ("main",)):
        for depth in range(len(shared), 0, -1):
            if shared[depth - 1].tag in names or shared[depth - 1].get("role") in names:
                return shared[:depth]
    boxes = [depth for depth, node in enumerate(shared, 1) if node.tag in ("html", "body", "div", "td")]
    return shared[: boxes[-1]] if boxes else ()


def _is_furniture(node: Node) -> bool:
    names = (
        f"{node.get('class')} {node.get('id')}" if node.tag in ("div", "section", "ul", "p", "form") else ""
    )
    is_note = "note" in node.get("role") or "footnote" in node.get("class")
    return not is_note and (node.tag in _TAGS or node.get("role") in _ROLES or bool(_NAMES.search(names)))


def _is_link(line: Line) -> bool:
    return sum(len(text) for text, looks in line.runs if "link" in looks) > 0.7 * len(line.text)


def _letters(line: Line) -> str:
    return "".join(filter(str.isalnum, line.text))
