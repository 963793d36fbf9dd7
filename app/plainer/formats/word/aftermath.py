"""Sees that Word will show what was typed, will not undo it, and keeps no debris from what was cut."""

from dataclasses import dataclass, field

from lxml import etree

from plainer.formats.symbols import is_symbolic
from plainer.formats.word.fields import FIELD_MARK, INSTRUCTION, STEP, is_link, make_field, paragraphs_in
from plainer.formats.word.markup import (
    CONTROL,
    DELETED,
    FALLBACK,
    PARAGRAPH,
    PARAGRAPH_FORMAT,
    RUN,
    RUN_FORMAT,
    SIMPLE_FIELD,
    Element,
    child,
    live_runs,
    restyle,
    unwrap,
    value,
    w,
)
from plainer.formats.word.pieces import is_drop_capital, shows_anything
from plainer.formats.word.reading import Reading
from plainer.formats.word.styles import Styles
from plainer.formats.word.tracking import Tracker

_COMMENT = w("commentReference")
_UNSEEN = (RUN_FORMAT, FIELD_MARK, INSTRUCTION, _COMMENT, w("lastRenderedPageBreak"))
_PLAIN_FONT = "Times New Roman"


def clear_up(reading: Reading, tracker: Tracker) -> None:
    styles = reading.styles
    _drop_empty_frames(reading, tracker)
    for paragraph in {each for change in tracker.changes() for each in change.iterancestors(PARAGRAPH)}:
        _keep_hidden(paragraph, styles, tracker)
    _release_controls(tracker)
    for story in reading.stories:
        _settle_fields(story, styles, tracker)
    for paragraph in list(tracker.restyle_joined(lambda each: shows_anything(each, styles))):
        _reveal(paragraph, styles, tracker)


def show_new_words(styles: Styles, tracker: Tracker) -> None:
    """They must not take on a look that hides them, greys them as a prompt or draws them as symbols."""
    placeholder = styles.named("placeholder text")
    paragraphs: dict[Element, bool] = {}
    for change in tracker.changes():
        if change.tag != w("ins"):
            continue
        paragraph = next(change.iterancestors(PARAGRAPH))
        for run in change.iterchildren(RUN):
            look = child(run, RUN_FORMAT)
            if placeholder and value(look, "rStyle") == placeholder:
                etree.strip_elements(look, w("rStyle"))
            _make_legible(look, paragraph, styles)
            if not len(look):
                run.remove(look)
        paragraphs[paragraph] = paragraphs.get(paragraph) or change.getparent().tag == RUN_FORMAT
    for paragraph, has_new_end in paragraphs.items():
        if has_new_end or _holds_only_new_words(paragraph, styles, tracker):
            _reveal(paragraph, styles, tracker)


def _make_legible(look: Element, paragraph: Element, styles: Styles) -> None:
    if styles.look(look, paragraph).hidden:
        etree.strip_elements(look, w("vanish"), w("specVanish"))
        if styles.look(look, paragraph).hidden:
            restyle(look, "vanish", val="0")
    if any(map(is_symbolic, styles.look(look, paragraph).fonts)):
        etree.strip_elements(look, w("rFonts"))
        if any(map(is_symbolic, styles.look(look, paragraph).fonts)):
            restyle(look, "rFonts", ascii=_PLAIN_FONT, hAnsi=_PLAIN_FONT)


def _ends_hidden(paragraph: Element, styles: Styles) -> bool:
    return styles.look(paragraph.find(f"{PARAGRAPH_FORMAT}/{RUN_FORMAT}"), paragraph).hidden


def _holds_only_new_words(paragraph: Element, styles: Styles, tracker: Tracker) -> bool:
    """A hidden end after the file's own words runs a heading into its paragraph, on purpose."""
    if not _ends_hidden(paragraph, styles):
        return False
    old = (run for run in live_runs(paragraph) if not tracker.made(run.getparent()))
    return all(styles.look(run.find(RUN_FORMAT), paragraph).hidden for run in old)


def _reveal(paragraph: Element, styles: Styles, tracker: Tracker) -> None:
    if _ends_hidden(paragraph, styles):
        tracker.reveal(paragraph)


def _keep_hidden(paragraph: Element, styles: Styles, tracker: Tracker) -> None:
    """Text that a paragraph's style hides would appear once it is joined to one of another style."""
    if not tracker.is_joined(paragraph):
        return
    for each in (paragraph, next(paragraph.itersiblings(PARAGRAPH))):
        for run in live_runs(each) if styles.look(None, each).hidden else ():
            if not tracker.made(run.getparent()) and styles.look(run.find(RUN_FORMAT), each).hidden:
                restyle(child(run, RUN_FORMAT), "vanish")


def _drop_empty_frames(reading: Reading, tracker: Tracker) -> None:
    for paragraph in (each for story in reading.stories for each in paragraphs_in(story)):
        is_changed = is_drop_capital(paragraph) and any(map(tracker.made, paragraph.iter()))
        is_last = paragraph.getnext() is None or paragraph.getnext().tag != PARAGRAPH
        if is_changed and not is_last and not shows_anything(paragraph, reading.styles):
            tracker.join(paragraph)


def _release_controls(tracker: Tracker) -> None:
    """Word fills a bound control from its store on opening, and an emptied one with its prompt."""
    for control in dict.fromkeys(
        each for change in tracker.changes() for each in change.iterancestors(CONTROL)
    ):
        for settings in control.iterchildren(w("sdtPr")):
            etree.strip_elements(settings, "{*}dataBinding", w("showingPlcHdr"))
        content = control.find(w("sdtContent"))
        if content is not None and not paragraphs_in(content) and not _has_content(content):
            tracker.delete_control(control, content)


def _has_content(element: Element) -> bool:
    return any(node.tag not in _UNSEEN for run in live_runs(element) for node in run)


@dataclass(slots=True)
class _Field:
    start: Element
    nodes: list[Element] = field(default_factory=list)
    instruction: str = ""
    in_result: bool = False
    has_content: bool = False
    is_changed: bool = False


def _settle_fields(story: Element, styles: Styles, tracker: Tracker) -> None:
    """Delete each field that has nothing left to show. Lock an edited one against updates."""
    opened: list[_Field] = []
    dead: dict[Element, None] = {}
    for paragraph in paragraphs_in(story):
        is_cut = tracker.is_joined(paragraph) and not shows_anything(paragraph, styles)
        for simple in list(paragraph.iter(SIMPLE_FIELD)):
            _settle_simple(simple, is_cut, tracker)
        for node, is_ours in _nodes(paragraph, tracker):
            if node.tag == FIELD_MARK and node.get(STEP) == "begin" and not is_ours:
                opened.append(_Field(node))
            if opened and _take(opened[-1], node, is_ours):
                closed = opened.pop()
                if not closed.has_content and (closed.is_changed or (is_cut and not opened)):
                    dead |= dict.fromkeys(closed.nodes)
                elif closed.is_changed and not is_link(closed.instruction):
                    closed.start.set(w("fldLock"), "1")
                for outer in opened[-1:]:
                    outer.nodes += closed.nodes
                    outer.has_content |= outer.in_result and closed.has_content
                    outer.is_changed |= closed.is_changed
    deletion = None
    for node in dead:
        deletion = tracker.delete(node, deletion)


def _nodes(parent: Element, tracker: Tracker) -> list[tuple[Element, bool]]:
    """What the live runs hold and whether it is new, with our deletions in their places."""
    nodes: list[tuple[Element, bool]] = []
    for each in parent:
        if each.tag == RUN:
            nodes += [(node, tracker.made(parent)) for node in each if node.tag not in (RUN_FORMAT, _COMMENT)]
        elif each.tag == w("del") and tracker.made(each):
            nodes.append((each, True))
        elif each.tag not in (*DELETED, FALLBACK, PARAGRAPH_FORMAT):
            nodes += _nodes(each, tracker)
    return nodes


def _take(inside: _Field, node: Element, is_ours: bool) -> bool:
    """Returns whether the node ends the field."""
    inside.is_changed |= is_ours
    if is_ours:
        inside.has_content |= node.tag != w("del")
        return False
    inside.nodes.append(node)
    inside.has_content |= inside.in_result and node.tag not in _UNSEEN
    if node.tag == INSTRUCTION and not inside.instruction.strip():
        inside.instruction = node.text or ""
    step = node.get(STEP) if node.tag == FIELD_MARK else "begin"
    inside.in_result |= step == "separate"
    return step not in ("begin", "separate")


def _settle_simple(simple: Element, is_cut: bool, tracker: Tracker) -> None:
    is_changed, code = any(map(tracker.made, simple.iter())), simple.get(w("instr"), "")
    if _has_content(simple):
        if is_changed and not is_link(code):
            simple.set(w("fldLock"), "1")
    elif is_changed or is_cut:
        # Only a field that is written out in runs can be deleted as a tracked change.
        simple[:] = make_field(code, list(simple))
        unwrap(simple)
