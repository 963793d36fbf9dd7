"""An article as a Word file: its own, edited, if it came from one."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from plainer.article.alignment import changes_in, sections
from plainer.article.decisions import DRAFTER
from plainer.article.diff import Difference
from plainer.article.edits import Span
from plainer.article.glossary import GLOSSARY_TITLE, Definition
from plainer.article.work import Work
from plainer.formats.word.aftermath import clear_up, show_new_words
from plainer.formats.word.authors import Authors
from plainer.formats.word.changes import fitted
from plainer.formats.word.checking import Lines, check, lines_in, lines_of
from plainer.formats.word.comments import add_comments
from plainer.formats.word.emphasis import emphasise_runs
from plainer.formats.word.layouts import Layouts
from plainer.formats.word.markup import PARAGRAPH, TEXT, Element, make, make_run, value, w, writable
from plainer.formats.word.masks import Masks, masked_work
from plainer.formats.word.new_document import NewDocument
from plainer.formats.word.new_words import NewWords
from plainer.formats.word.package import Package, reading_word
from plainer.formats.word.pieces import Ending, Piece, Section
from plainer.formats.word.reading import Reading, read
from plainer.formats.word.rebasing import formatted_like, is_based_on, rebased
from plainer.formats.word.restyling import restyle_all, restyle_own
from plainer.formats.word.revising import Anchor, revise
from plainer.formats.word.styles import Styles
from plainer.formats.word.tracking import Tracker
from plainer.formats.word.typed_structure import with_real_structure


class WordFile(NamedTuple):
    data: bytes
    warning: str
    """What reading the file back found wrong with it, if anything."""


def as_word(work: Work, *, tracked: bool, comments: bool, author: str = "") -> WordFile:
    """`author` (or else the work's editor) signs each change whose decision names nobody else."""
    author = author.strip() or work.editor.strip() or DRAFTER
    name, new = work.source.name, None
    if work.source.document and work.source.format == "word":
        with reading_word(f"The Word file that {name} came from"):
            package = Package(work.source.document, name)
            package.make_document()
    else:
        work = with_real_structure(work)
        if not tracked:
            work = replace(work, source=replace(work.source, article=work.article))
        new = NewDocument(work.source.article, work.title)
        package = new.package
    reading, stored, on_screen = read(package, name), work.source.article, work.article
    if is_rebased := not is_based_on(work, reading.article):
        # Plainer 0.1 showed tables of contents, so the editor may have typed in one.
        reading = read(package, name, with_contents=True)
    if not new and stored != reading.article and on_screen != stored:
        # An older Plainer read less of the formatting, and the editor did not remove what it missed.
        on_screen, stored = formatted_like(work, reading.article), reading.article
    if is_rebased:
        work = rebased(work, reading.article)
    tracker = Tracker(package.ids(), author)
    revision = _Revision(work, reading, tracker, Authors(work, author))
    anchors = revision.make(comments)
    tracker.author = author
    clear_up(reading, tracker)
    if on_screen != stored:
        revised = read(package, name, with_contents=is_rebased)
        restyle, layouts = (restyle_all, new.layouts) if new else (restyle_own, Layouts(package))
        if restyle(revised, on_screen, layouts, tracker):
            revised = read(package, name, with_contents=is_rebased)
        emphasise_runs(revised, on_screen, tracker)
    glossary = _add_glossary(package, reading.styles, tracker, work.glossary)
    show_new_words(reading.styles, tracker)
    tracker.drop_fallbacks()
    if comments:
        marks = {note.content: note.reference for note in reading.notes.values()}
        add_comments(package, tracker, anchors, work.decisions, marks)
    ours = {change.get(w("id")) for change in tracker.changes()}
    if not tracked:
        tracker.accept()
        _remove_unmarked_notes(reading)
    data, original = package.to_bytes(), lines_of(reading.article) if tracked else None
    warning = check(data, revision.shown(glossary), original, ours, with_contents=is_rebased)
    return WordFile(data, warning or revision.lost_words() or _lost_formatting(tracker))


def _lost_formatting(tracker: Tracker) -> str:
    if not tracker.declined:
        return ""
    words = " ".join("".join(each.text or "" for each in tracker.declined[0].iter(TEXT)).split())[:60]
    return (
        f"Your formatting of “{words}” is left out, since the file already tracks a change to it. "
        "Accept or reject that change in Word, and format the words there."
    )


@dataclass(frozen=True, slots=True)
class _Stretch:
    """A section, where it is in both texts, and its differences."""

    pieces: Section
    whole: Difference
    changes: list[Difference]

    @property
    def ending(self) -> Ending:
        assert self.pieces[-1].ending
        return self.pieces[-1].ending


class _Revision:
    def __init__(self, work: Work, reading: Reading, tracker: Tracker, authors: Authors) -> None:
        self._work, self._reading, self._tracker, self._authors = work, reading, tracker, authors
        self._masks = Masks(reading.article)
        masked = masked_work(work, self._masks)
        self._masked = self._masks.objects(work.article)
        self._stretches = [
            _Stretch(pieces, whole, fitted(found, pieces, whole.old_start, masked.original, masked.text))
            for pieces, whole in zip(reading.sections, sections(masked), strict=False)
            for found in [[part for change in changes_in(masked, whole) for part in authors.divided(change)]]
        ]
        self._originals = self._objects()
        present = set(self._masked)
        self._unmarked = {
            pieces[0].kinds.get("note mark")
            for mask, pieces in self._originals.items()
            if mask not in present
        }

    def make(self, comments: bool) -> list[Anchor]:
        work = self._work
        new = NewWords(work.article, self._masked, self._originals, self._reading, self._tracker)
        edges = sorted(edge for each in work.decisions for edge in (each.start, each.end)) if comments else []
        anchors: list[Anchor] = []
        notes: defaultdict[str, list[_Stretch]] = defaultdict(list)
        for stretch in self._stretches:
            whole = stretch.whole
            notes[stretch.ending.note].append(stretch)
            if stretch.changes or comments:
                inside = edges[bisect_left(edges, whole.new_start) : bisect_right(edges, whole.new_end)]
                anchors += revise(
                    self._tracker, stretch.pieces, whole, stretch.changes, new, inside, self._authors.of
                )
        for note, key in new.moved_notes:
            parts = notes[note.key]
            text = Span(parts[0].whole.new_start, parts[-1].whole.new_end) if parts else Span(0, 0)
            new.copy_note(note, key, text, (parts or self._stretches)[-1].pieces[-1])
        return anchors

    def shown(self, glossary: Sequence[str]) -> Lines:
        """What the file should say. A note goes with its mark."""
        stretches = (
            (each.ending.block.place, writable(self._masked[each.whole.new_start : each.whole.new_end]))
            for each in self._stretches
            if each.ending.note not in self._unmarked
        )
        return lines_in([*stretches, *(("body", writable(line)) for line in glossary)])

    def lost_words(self) -> str:
        for stretch in self._stretches:
            if stretch.ending.note in self._unmarked and any(c < d for _, _, c, d in stretch.changes):
                label = self._reading.notes[stretch.ending.note].label
                return f"You edited note {label} but cut its mark, so it goes too. Undo the cut to keep it."
        return ""

    def _objects(self) -> dict[str, list[Piece]]:
        """The marks and pictures behind each mask. The first that is deleted comes last."""
        kept: defaultdict[str, list[Piece]] = defaultdict(list)
        cut: defaultdict[str, list[Piece]] = defaultdict(list)
        for stretch in self._stretches:
            for at, piece in _placed(stretch):
                if piece.is_object:
                    last = bisect_right(stretch.changes, at, key=lambda change: change.old_start) - 1
                    is_cut = last >= 0 and at < stretch.changes[last].old_end
                    (cut if is_cut else kept)[self._masks.of_piece(piece)].append(piece)
        return {mask: [*kept[mask][:1], *reversed(cut[mask])] for mask in {*kept, *cut}}


def _placed(stretch: _Stretch) -> Iterator[tuple[int, Piece]]:
    at = stretch.whole.old_start
    for piece in stretch.pieces:
        yield at, piece
        at += len(piece.text)


def _add_glossary(
    package: Package, styles: Styles, tracker: Tracker, glossary: Sequence[Definition]
) -> list[str]:
    """Returns its lines."""
    if not glossary:
        return []
    bold = make("rPr", make("b"))
    heading = styles.named("heading 2") or styles.named("heading 1")
    title = make_run(GLOSSARY_TITLE, None if heading else bold)
    added: list[tuple[Element | None, list[Element]]] = [
        (make("pPr", make("pStyle", val=heading)) if heading else None, [tracker.insertion(title)])
    ]
    for entry in glossary:
        added.append((None, [tracker.insertion(make_run(entry.term, bold), make_run(f": {entry.meaning}"))]))
    last = next(package.body.iterchildren(PARAGRAPH, w("tbl"), w("sdt"), w("customXml"), reversed=True))
    if last.tag != PARAGRAPH or value(last, "pPr", "sectPr") is not None:
        # Word itself ends such a document with a paragraph when it opens it.
        last.addnext(make("p"))
        last = last.getnext()
    tracker.append_paragraphs(last, added)
    return [GLOSSARY_TITLE, *(f"{entry.term}: {entry.meaning}" for entry in glossary)]


def _remove_unmarked_notes(reading: Reading) -> None:
    for note in reading.notes.values():
        if note.content is not None and not any(
            each is reading.stories[0] for each in note.reference.iterancestors()
        ):
            note.content.getparent().remove(note.content)
