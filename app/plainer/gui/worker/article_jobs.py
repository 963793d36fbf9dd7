"""Jobs about the whole article."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from plainer.advice.cautions import cautions
from plainer.advice.draft import DraftChange
from plainer.advice.house_lists import HouseLists
from plainer.advice.marks.results import Mark
from plainer.advice.progress import Progress, measure
from plainer.advice.sentence_notes import SentenceNote, sentence_notes
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Edit, Span, edit_between
from plainer.article.readers import Reader
from plainer.gui.worker.desk import Desk
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence

PIECE = 1500
"""Characters to tag before looking for something more urgent."""


@dataclass(frozen=True, slots=True)
class Marks:
    marks: tuple[Mark, ...]
    notice: str
    within: Span | None = None
    """The part that these cover, if it is not the whole article."""


@dataclass(frozen=True, slots=True)
class Survey:
    notes: list[SentenceNote]
    progress: Progress


def analyse(
    desk: Desk, text: str, reader: Reader, house: HouseLists, known: Collection[str], first: Span | None
) -> Survey | None:
    """Posts `Marks` for the part called `first`, if there is one, and then for the whole."""
    marker = desk.workbench.marker
    if first and len(text) > 2 * PIECE:
        analysis = marker.analyze(text, reader, within=first)
        desk.post(Marks(house.apply(text, analysis), "", first))
    _prepare(desk, text)
    analysis = marker.analyze(text, reader)
    desk.post(Marks(house.apply(text, analysis), analysis.notice))
    if analysis.notice:
        return None
    desk.pause()
    sentences = desk.workbench.parser.parse(text)
    desk.pause()
    progress = measure(sentences, desk.workbench.norms, reader, known)
    return Survey(sentence_notes(text, sentences, reader), progress)


def measure_original(desk: Desk, text: str, reader: Reader, known: Collection[str]) -> Progress:
    return measure(_parse(desk, text), desk.workbench.norms, reader, known)


def compare(desk: Desk, original: str, text: str) -> list[Difference]:
    return word_diff(original, text)


def draft(desk: Desk, text: str, reader: Reader, house: HouseLists, decided: list[Span]) -> list[DraftChange]:
    """The confident changes, under the house's rules. Posts how many words are done, and out of how many."""

    def report(done: int, total: int) -> None:
        desk.post((done, total))
        desk.pause()

    _prepare(desk, text)
    return desk.workbench.drafter.draft(text, reader, decided, house, report)


def cautions_for(desk: Desk, text: str, edits: Sequence[Edit]) -> list[str]:
    sentences = _parse(desk, text)
    found: dict[str, None] = {}
    for edit in edits:
        found |= dict.fromkeys(cautions(text, edit, sentences))
        desk.pause()
    return list(found)


def cautions_for_typing(desk: Desk, before: str, after: str, original: str) -> list[str]:
    """A quotation that the editor has written, or has changed already, is theirs to go on typing in."""
    edit = edit_between(before, after)
    around = [each for each in find_quotations(before) if each.start < edit.start and edit.end < each.end]
    if before == after or any(before[each.start : each.end] not in original for each in around):
        return []
    return cautions_for(desk, before, [edit])


def _prepare(desk: Desk, text: str) -> None:
    for start in range(0, len(text), PIECE):
        desk.workbench.marker.prepare(text, start, start + PIECE)
        desk.pause()


def _parse(desk: Desk, text: str) -> list[Sentence]:
    _prepare(desk, text)
    return desk.workbench.parser.parse(text)
