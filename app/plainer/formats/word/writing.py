"""An article as a Word file: its own, edited, if it came from one."""

import io
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from plainer.article.alignment import changes_in, sections
from plainer.article.glossary import GLOSSARY_TITLE, Definition
from plainer.article.structure import Block
from plainer.article.work import Work
from plainer.formats.word.comments import add_comments
from plainer.formats.word.markup import PARAGRAPH, Element, make, make_run, value, w
from plainer.formats.word.package import Package, reading_word
from plainer.formats.word.reading import read_sections, source_of
from plainer.formats.word.revising import Anchor, revise
from plainer.formats.word.styles import Styles
from plainer.formats.word.tracking import Tracker


def as_word(work: Work, *, tracked: bool, comments: bool) -> bytes:
    name = work.source.name
    if work.source.document:
        with reading_word(f"The Word file that {name} came from"):
            package = Package(work.source.document, name)
    elif tracked:
        package = _new_document(work.original, work.source.article.blocks, work.title)
    else:
        package = _new_document(work.text, work.article.blocks, work.title)
    parts = (package.related(kind) for kind in ("footnotes", "endnotes", "comments"))
    tracker = Tracker([package.body, *(part for part in parts if part is not None)])
    anchors = _revise_all(package, tracker, work, comments)
    tracker.finish()
    if work.glossary:
        _add_glossary(package, tracker, work.glossary)
    if comments:
        add_comments(package, tracker, anchors, work.decisions)
    if not tracked:
        tracker.accept()
    return package.to_bytes()


def _revise_all(package: Package, tracker: Tracker, work: Work, comments: bool) -> list[Anchor]:
    found = read_sections(package, work.source.name)
    # Compare with the file itself, which a later version may read differently from the one that saved it.
    work = replace(work, source=source_of(found, work.source.name))
    edges = sorted(edge for each in work.decisions for edge in (each.start, each.end)) if comments else []
    anchors: list[Anchor] = []
    for pieces, section in zip(found, sections(work), strict=True):
        inside = edges[bisect_left(edges, section.new_start) : bisect_right(edges, section.new_end)]
        anchors += revise(tracker, pieces, section, changes_in(work, section), work.text, inside)
    return anchors


def _new_document(text: str, paragraphs: Sequence[Block], title: str) -> Package:
    import docx

    lines = text.split("\n")
    blank = docx.Document()
    about = blank.core_properties
    about.title, about.author, about.comments = "".join(filter(str.isprintable, title)), "", ""
    about.created = about.modified = datetime.now(UTC)
    if "\n\n" in text.strip():
        # Empty lines already keep the paragraphs apart.
        blank.styles["Normal"].paragraph_format.space_after = 0
    data = io.BytesIO()
    blank.save(data)
    package = Package(data.getvalue(), title)
    package.body[0:0] = [
        make(
            "p",
            _styled(f"Heading{paragraph.heading}") if paragraph.heading else None,
            make_run(line) if line else None,
        )
        for line, paragraph in zip(lines, paragraphs, strict=True)
    ]
    return package


def _add_glossary(package: Package, tracker: Tracker, glossary: Sequence[Definition]) -> None:
    bold = make("rPr", make("b"))
    styles = Styles(package.related("styles"))
    heading = styles.named("heading 2") or styles.named("heading 1")
    title = make_run(GLOSSARY_TITLE, None if heading else bold)
    added: list[tuple[Element | None, list[Element]]] = [
        (_styled(heading) if heading else None, [tracker.insertion(title)])
    ]
    for entry in glossary:
        added.append((None, [tracker.insertion(make_run(entry.term, bold), make_run(f": {entry.meaning}"))]))
    last = next(package.body.iterchildren(PARAGRAPH, w("tbl"), w("sdt"), reversed=True))
    if last.tag != PARAGRAPH or value(last, "pPr", "sectPr") is not None:
        # Word itself ends such a document with a paragraph when it opens it.
        last.addnext(make("p"))
        last = last.getnext()
    tracker.append_paragraphs(last, added)


def _styled(style: str) -> Element:
    return make("pPr", make("pStyle", val=style))
