"""Makes single tracked changes in a document, and can accept those, and only those, afterwards."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from lxml import etree

from plainer.formats.word.markup import (
    FALLBACK,
    INSERTED,
    PARAGRAPH,
    PARAGRAPH_FORMAT,
    RUN_FORMAT,
    TEXT,
    Element,
    has_deleted_mark,
    has_picture,
    make,
    w,
    without_history,
)

AUTHOR = "Plainer"
_ID = w("id")
_DIVISIBLE = (*INSERTED, w("hyperlink"))
# The schema puts these last in a paragraph's formatting, in this order.
_AFTER_LAYOUT = (RUN_FORMAT, w("sectPr"), w("pPrChange"))


class Tracker:
    def __init__(self, roots: Iterable[Element]) -> None:
        taken = {
            each for root in roots for each in root.xpath("//@*[local-name() = 'id']", smart_strings=False)
        }
        self._ids = (str(number) for number in count(1) if str(number) not in taken)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._ours: list[Element] = []
        self._joined: dict[Element, Element] = {}

    def signed(self, name: str, *children: Element) -> Element:
        return make(name, *children, id=next(self._ids), author=AUTHOR, date=self._date)

    def own_run(self, node: Element) -> Element:
        """The run round `node`, divided first if it holds anything else."""
        run = node.getparent()
        content = [child for child in run if child.tag != RUN_FORMAT]
        for child in reversed(content[1:]):
            run.addnext(self.run_like(run, child))
        return node.getparent()

    def run_like(self, run: Element, content: Element) -> Element:
        look = deepcopy(run[0]) if run[0].tag == RUN_FORMAT else None
        copy = make("r", look, content)
        for change in copy.iter(w("rPrChange")):
            change.set(_ID, next(self._ids))
        return copy

    def insertion(self, *runs: Element) -> Element:
        return self._change("ins", *runs)

    def delete(self, node: Element, previous: Element | None) -> Element:
        """Delete a piece of text, as part of the `previous` deletion if that is next to it."""
        run = self.own_run(node)
        if previous is None or run.getprevious() is not previous:
            previous = self._change("del")
            run.addprevious(previous)
        previous.append(run)
        if node.tag == TEXT:
            node.tag = w("delText")
        return previous

    def lift(self, element: Element, out_of: Sequence[str] = INSERTED) -> None:
        """Move up out of others' insertions, dividing them, so that rejecting those leaves it alone."""
        while (parent := element.getparent()).tag in out_of:
            if element.getnext() is None:
                parent.addnext(element)
                continue
            if earlier := list(element.itersiblings(preceding=True)):
                half = parent.makeelement(parent.tag, parent.attrib)
                if _ID in half.attrib:
                    half.set(_ID, next(self._ids))
                parent.addprevious(half)
                half.extend(reversed(earlier))
            parent.addprevious(element)

    def break_at(self, marker: Element, line_break: Element) -> None:
        """End the paragraph at `marker`. In a content control or a field, only the line can end."""
        self.lift(marker, _DIVISIBLE)
        paragraph = marker.getparent()
        if paragraph.tag != PARAGRAPH:
            paragraph.replace(marker, self.insertion(line_break))
            return
        earlier = [each for each in marker.itersiblings(preceding=True) if each.tag != PARAGRAPH_FORMAT]
        paragraph.remove(marker)
        # The original mark stays last, so that rejecting gives the whole paragraph its own formatting back.
        self.add_paragraph(paragraph, paragraph.find(PARAGRAPH_FORMAT), reversed(earlier))

    def add_paragraph(self, before: Element, formatting: Element | None, content: Iterable[Element]) -> None:
        paragraph = make("p", without_history(formatting))
        before.addprevious(paragraph)
        paragraph.extend(content)
        _mark_format(paragraph).insert(0, self._change("ins"))

    def append_paragraphs(self, last: Element, added: Sequence[tuple[Element | None, list[Element]]]) -> None:
        """Add paragraphs, each as its formatting and content, where no paragraph need follow them."""
        content = [child for child in last if child.tag != PARAGRAPH_FORMAT]
        self.add_paragraph(last, last.find(PARAGRAPH_FORMAT), content)
        for formatting, content in added[:-1]:
            self.add_paragraph(last, formatting, content)
        self._restyle(last, added[-1][0])
        last.extend(added[-1][1])

    def join(self, paragraph: Element) -> None:
        """Delete the end of a paragraph."""
        mark, change = _mark_format(paragraph), self.signed("del")
        mark.insert(sum(child.tag == w("ins") for child in mark), change)
        self._joined[paragraph] = change

    def finish(self) -> None:
        self._restyle_joined()
        # Left in, the second copy of a changed text box would still hold the old words.
        for change in (*self._ours, *self._joined):
            for outer in change.iterancestors("{*}AlternateContent"):
                etree.strip_elements(outer, FALLBACK)

    def _restyle_joined(self) -> None:
        """Joined paragraphs take the last one's formatting. Make that the formatting of their first words."""
        lead = None
        for paragraph, change in list(self._joined.items()):
            before = next(paragraph.itersiblings(PARAGRAPH, preceding=True), None)
            if lead is None and _has_text(paragraph):
                lead = paragraph
            elif has_picture(paragraph) and (before is None or not has_deleted_mark(before)):
                # Its words are cut, but its picture stays where it was.
                change.getparent().remove(self._joined.pop(paragraph))
                continue
            following = next(paragraph.itersiblings(PARAGRAPH))
            while following not in self._joined and has_deleted_mark(following):
                further = next(following.itersiblings(PARAGRAPH), None)
                if further is None:
                    break
                following = further
            if following not in self._joined:
                if lead is not None:
                    self._restyle(following, lead.find(PARAGRAPH_FORMAT))
                lead = None

    def accept(self) -> None:
        for change in self._ours:
            parent = change.getparent()
            if change.tag == w("ins"):
                for run in list(change):
                    change.addprevious(run)
            parent.remove(change)
            while parent.tag in (*_DIVISIBLE, RUN_FORMAT, PARAGRAPH_FORMAT) and _is_empty(parent):
                parent, emptied = parent.getparent(), parent
                parent.remove(emptied)
        # From the end, so that each run moves once however many paragraphs are joined.
        for paragraph in reversed(self._joined):
            following = next(paragraph.itersiblings(PARAGRAPH))
            start = 0 if following.find(PARAGRAPH_FORMAT) is None else 1
            following[start:start] = [child for child in paragraph if child.tag != PARAGRAPH_FORMAT]
            paragraph.getparent().remove(paragraph)

    def _change(self, name: str, *children: Element) -> Element:
        self._ours.append(self.signed(name, *children))
        return self._ours[-1]

    def _restyle(self, paragraph: Element, like: Element | None) -> None:
        old, new = _layout(paragraph.find(PARAGRAPH_FORMAT)), _layout(like)
        if _canonical(old) == _canonical(new):
            return
        formatting = _child(paragraph, PARAGRAPH_FORMAT)
        # A paragraph has room for one change of formatting, and someone else's stays.
        if formatting.find(w("pPrChange")) is None:
            change = self._change("pPrChange", make("pPr", *old))
            formatting[0:0] = [deepcopy(each) for each in new]
            formatting.append(change)


def _child(parent: Element, tag: str, position: int = 0) -> Element:
    if parent.find(tag) is None:
        parent.insert(position, parent.makeelement(tag))
    return parent.find(tag)


def _mark_format(paragraph: Element) -> Element:
    formatting = _child(paragraph, PARAGRAPH_FORMAT)
    return _child(formatting, RUN_FORMAT, len(_layout(formatting)))


def _layout(formatting: Element | None) -> list[Element]:
    return [] if formatting is None else [each for each in formatting if each.tag not in _AFTER_LAYOUT]


def _canonical(elements: list[Element]) -> list[bytes]:
    return [etree.tostring(each, method="c14n", exclusive=True) for each in elements]


def _has_text(paragraph: Element) -> bool:
    return any(each.text for each in paragraph.iter(TEXT))


def _is_empty(element: Element) -> bool:
    return next(iter(element), None) is None
