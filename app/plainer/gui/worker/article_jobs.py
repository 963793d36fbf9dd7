"""Jobs about the whole article."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from plainer.advice.cautions import cautions
from plainer.advice.draft import DraftChange
from plainer.advice.house_rules import house_marks
from plainer.advice.marks.results import Mark
from plainer.advice.progress import measure
from plainer.advice.sentence_notes import SentenceNote, sentence_notes
from plainer.article.diff import Difference, word_diff
from plainer.article.edits import Edit, Span, edit_between
from plainer.article.figures import Progress
from plainer.article.readers import Reader
from plainer.gui.worker.runner import Runner
from plainer.house.lists import HouseLists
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
    runner: Runner, text: str, reader: Reader, house: HouseLists, known: Collection[str], first: Span | None
) -> Survey | None:
    """Posts `Marks` for the part called `first`, if there is one, and then for the whole."""
    marker = runner.workbench.marker
    if first and len(text) > 2 * PIECE:
        analysis = marker.analyze(text, reader, within=first)
        runner.post(Marks(house_marks(house, text, analysis), "", first))
    _prepare(runner, text)
    analysis = marker.analyze(text, reader)
    runner.post(Marks(house_marks(house, text, analysis), analysis.notice))
    if analysis.notice:
        return None
    runner.pause()
    sentences = runner.workbench.parser.parse(text)
    runner.pause()
    progress = measure(sentences, runner.workbench.norms, reader, known)
    return Survey(sentence_notes(text, sentences, reader), progress)


def measure_original(runner: Runner, text: str, reader: Reader, known: Collection[str]) -> Progress:
    return measure(_parse(runner, text), runner.workbench.norms, reader, known)


def compare(runner: Runner, original: str, text: str) -> list[Difference]:
    return word_diff(original, text)


def draft(
    runner: Runner, text: str, reader: Reader, house: HouseLists, decided: list[Span]
) -> list[DraftChange]:
    """The confident changes, under the house's rules. Posts how many words are done, and out of how many."""

    def report(done: int, total: int) -> None:
        runner.post((done, total))
        runner.pause()

    _prepare(runner, text)
    return runner.workbench.drafter.draft(text, reader, decided, house, report)


def cautions_for(runner: Runner, text: str, edits: Sequence[Edit]) -> list[str]:
    sentences = _parse(runner, text)
    found: dict[str, None] = {}
    for edit in edits:
        found |= dict.fromkeys(cautions(text, edit, sentences))
        runner.pause()
    return list(found)


def cautions_for_typing(runner: Runner, before: str, after: str, original: str) -> list[str]:
    """A quotation that the editor has written, or has changed already, is theirs to go on typing in."""
    edit = edit_between(before, after)
    around = [each for each in find_quotations(before) if each.start < edit.start and edit.end < each.end]
    if before == after or any(before[each.start : each.end] not in original for each in around):
        return []
    return cautions_for(runner, before, [edit])


def _prepare(runner: Runner, text: str) -> None:
    for start in range(0, len(text), PIECE):
        runner.workbench.marker.prepare(text, start, start + PIECE)
        runner.pause()


def _parse(runner: Runner, text: str) -> list[Sentence]:
    _prepare(runner, text)
    return runner.workbench.parser.parse(text)
