"""Makes single tracked changes in a document, and can accept those, and only those, afterwards."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import deepcopy
from datetime import datetime
from itertools import count, pairwise

from lxml import etree

from plainer.formats.word.fields import INSTRUCTION
from plainer.formats.word.markup import (
    ALTERNATIVES,
    DELETED,
    FALLBACK,
    INSERTED,
    LINK,
    PARAGRAPH,
    PARAGRAPH_FORMAT,
    RUN_FORMAT,
    TEXT,
    Element,
    child,
    has_deleted_mark,
    has_shape,
    is_on,
    make,
    make_text,
    restyle,
    set_text,
    unwrap,
    value,
    w,
    without_history,
    writable,
)
from plainer.formats.word.notes import CUSTOM_MARK

DELETED_AS = {TEXT: w("delText"), INSTRUCTION: w("delInstrText")}
_ID = w("id")
_CHANGES = (*INSERTED, *DELETED)
_DIVISIBLE = (*_CHANGES, LINK)
# The schema puts these last in a paragraph's formatting, in this order.
_AFTER_LAYOUT = (RUN_FORMAT, w("sectPr"), w("pPrChange"))


class Tracker:
    def __init__(self, taken: Collection[int], author: str) -> None:
        self.author = author
        """Of the changes from now on."""
        self._ids = (str(number) for number in count(1) if number not in taken)
        # Word writes and reads the clock's own time, in spite of the Z.
        self._date = datetime.now().strftime("%Y-%m-%dT%H:%M:%SZ")
        self._ours: dict[Element, None] = {}
        self._joined: dict[Element, Element] = {}
        self._removed: list[Element] = []
        self.declined: list[Element] = []
        """Runs and paragraphs that keep their formatting, since someone else's change to it is tracked."""

    def changes(self) -> list[Element]:
        return [*self._ours, *self._joined.values()]

    def made(self, element: Element) -> bool:
        return element in self._ours

    def is_joined(self, paragraph: Element) -> bool:
        return paragraph in self._joined

    def new_id(self) -> str:
        return next(self._ids)

    def signed(self, name: str, *children: Element) -> Element:
        return make(name, *children, id=self.new_id(), author=writable(self.author), date=self._date)

    def own_run(self, node: Element) -> Element:
        """The run round `node`, divided first if it holds anything else. A note's own sign stays with it."""
        run = node.getparent()
        groups: list[list[Element]] = []
        for each in run:
            if groups and is_on(groups[-1][-1].get(CUSTOM_MARK)):
                groups[-1].append(each)
            elif each.tag != RUN_FORMAT:
                groups.append([each])
        for group in reversed(groups[1:]):
            run.addnext(self.run_like(run, *group))
        return node.getparent()

    def run_like(self, run: Element, *content: Element) -> Element:
        look = deepcopy(run[0]) if run[0].tag == RUN_FORMAT else None
        for change in [] if look is None else look.iter(w("rPrChange")):
            change.set(_ID, self.new_id())
        return make("r", look, *content)

    def divide(self, node: Element, cuts: Sequence[int]) -> list[Element]:
        """A piece of text in parts, each in a run of its own."""
        stored, run, nodes = node.text, self.own_run(node), [node]
        for first, last in pairwise((*cuts, len(stored))):
            nodes.append(make_text(stored[first:last]))
            run.addnext(self.run_like(run, nodes[-1]))
            run = run.getnext()
        if cuts:
            set_text(node, stored[: cuts[0]])
        return nodes

    def reformat(self, run: Element, look: Element) -> None:
        """Give a run other formatting. That of new words is no change of its own."""
        old = run.find(RUN_FORMAT)
        if value(old, "rPrChange") is not None:
            self.declined.append(run)
            return
        if old is not None:
            run.remove(old)
        if not self.made(run.getparent()):
            look.append(self._change("rPrChange", make("rPr") if old is None else old))
        if len(look):
            run.insert(0, look)

    def insertion(self, *runs: Element) -> Element:
        return self._change("ins", *runs)

    def delete(self, node: Element, previous: Element | None) -> Element:
        """Delete a piece of text, as part of the `previous` deletion if that is next to it."""
        run = self.own_run(node)
        if previous is None or run.getprevious() is not previous:
            previous = self._change("del")
            run.addprevious(previous)
        previous.append(run)
        for text in list(run.iter(*DELETED_AS)):
            text.tag = DELETED_AS[text.tag]
        return previous

    def delete_control(self, control: Element, content: Element) -> None:
        """Delete a content control itself, whose start and end Word tracks one by one."""
        opening, closing = self._change("customXmlDelRangeStart"), self._change("customXmlDelRangeStart")
        ends = [make("customXmlDelRangeEnd", id=start.get(_ID)) for start in (opening, closing)]
        control.addprevious(opening)
        content.insert(0, ends[0])
        content.append(closing)
        control.addnext(ends[1])
        self._ours |= dict.fromkeys(ends)
        self._removed.append(control)

    def lift(self, element: Element, out_of: Sequence[str] = _CHANGES) -> None:
        """Move up out of insertions and deletions, dividing them, so that settling those leaves it alone."""
        while (parent := element.getparent()).tag in out_of:
            if element.getnext() is None:
                parent.addnext(element)
                continue
            if earlier := list(element.itersiblings(preceding=True)):
                half = parent.makeelement(parent.tag, parent.attrib)
                if _ID in half.attrib:
                    half.set(_ID, self.new_id())
                if parent in self._ours:
                    self._ours[half] = None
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
        content = [each for each in last if each.tag != PARAGRAPH_FORMAT]
        self.add_paragraph(last, last.find(PARAGRAPH_FORMAT), content)
        for formatting, content in added[:-1]:
            self.add_paragraph(last, formatting, content)
        self.restyle(last, added[-1][0])
        last.extend(added[-1][1])

    def join(self, paragraph: Element) -> None:
        """Delete the end of a paragraph."""
        mark, change = _mark_format(paragraph), self.signed("del")
        mark.insert(sum(each.tag == w("ins") for each in mark), change)
        self._joined[paragraph] = change

    def reveal(self, paragraph: Element) -> None:
        """Make the end of a hidden paragraph visible."""
        mark = _mark_format(paragraph)
        if mark.find(w("rPrChange")) is None and not any(map(self.made, mark)):
            before = [deepcopy(each) for each in mark if each.tag not in _CHANGES]
            mark.append(self._change("rPrChange", make("rPr", *before)))
        restyle(mark, "vanish", val="0")

    def drop_fallbacks(self) -> None:
        """Left in, the second copy of a changed text box would still hold the old words."""
        for change in self.changes():
            for outer in change.iterancestors(ALTERNATIVES):
                etree.strip_elements(outer, FALLBACK)

    def restyle_joined(self, shows_anything: Callable[[Element], bool]) -> Iterator[Element]:
        """Joined paragraphs take the last one's formatting. Make that the formatting of their first words.

        Yields each last one that gains words.
        """
        lead = None
        for paragraph, change in list(self._joined.items()):
            before = next(paragraph.itersiblings(PARAGRAPH, preceding=True), None)
            if lead is None and shows_anything(paragraph):
                lead = paragraph
            elif lead is None and has_shape(paragraph) and (before is None or not has_deleted_mark(before)):
                # Its words are cut, but the shape that the editor could not see stays where it was.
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
                    self.restyle(following, lead.find(PARAGRAPH_FORMAT))
                    yield following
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
        for control in self._removed:
            unwrap(control, control.find(w("sdtContent")))
        # From the end, so that each run moves once however many paragraphs are joined.
        for paragraph in reversed(self._joined):
            following = next(paragraph.itersiblings(PARAGRAPH))
            start = 0 if following.find(PARAGRAPH_FORMAT) is None else 1
            following[start:start] = [each for each in paragraph if each.tag != PARAGRAPH_FORMAT]
            paragraph.getparent().remove(paragraph)

    def restyle(self, paragraph: Element, like: Element | None) -> None:
        old, new = _layout(paragraph.find(PARAGRAPH_FORMAT)), _layout(like)
        if _canonical(old) == _canonical(new):
            return
        formatting = child(paragraph, PARAGRAPH_FORMAT)
        earlier = formatting.find(w("pPrChange"))
        # A paragraph has room for one change of formatting, and someone else's stays.
        if earlier is None or earlier in self._ours:
            copies = [deepcopy(each) for each in new]
            formatting[:] = [*copies, *(each for each in formatting if each.tag in _AFTER_LAYOUT)]
        else:
            self.declined.append(paragraph)
        if earlier is None and not any(map(self.made, formatting.iterfind(f"{RUN_FORMAT}/{w('ins')}"))):
            formatting.append(self._change("pPrChange", make("pPr", *old)))

    def _change(self, name: str, *children: Element) -> Element:
        change = self.signed(name, *children)
        self._ours[change] = None
        return change


def _mark_format(paragraph: Element) -> Element:
    formatting = child(paragraph, PARAGRAPH_FORMAT)
    return child(formatting, RUN_FORMAT, len(_layout(formatting)))


def _layout(formatting: Element | None) -> list[Element]:
    return [] if formatting is None else [each for each in formatting if each.tag not in _AFTER_LAYOUT]


def _canonical(elements: list[Element]) -> list[bytes]:
    return [etree.tostring(each, method="c14n", exclusive=True) for each in elements]


def _is_empty(element: Element) -> bool:
    return next(iter(element), None) is None
