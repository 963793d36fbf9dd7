"""An article's marks, its sentences and its figures."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TypeVar

from plainer.advice.house_rules import house_marks
from plainer.advice.marks.results import Analysis, Mark, SentenceReport, Word
from plainer.advice.marks.steady import SteadyMarks
from plainer.article.edits import Span
from plainer.article.figures import Progress
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.house.lists import HouseEntry, HouseLists
from plainer.language.tokens import Sentence
from plainer.proposing.spelling import misspelt_words, without_misspellings
from plainer.workbench import Workbench

Report = Callable[[int, int], None]
Found = TypeVar("Found", Word, Mark)

_PIECE = 1500
"""Characters to read between reports."""


def analysis(
    bench: Workbench,
    prose: Prose,
    reader: Reader,
    house: HouseLists | None,
    within: Span | None,
    progress: Report | None,
    turn: AbstractContextManager[object],
    steady: SteadyMarks | None = None,
) -> Analysis:
    if within is None:
        prepare(bench, prose, progress)
    found = bench.marker.analyze(prose.text, reader, within and prose.from_article(within), prose.senses)
    if found.notice:
        return found
    if steady:
        spans, is_guess = bench.parser.spans(prose.text), within is not None
        held = steady.hold(prose.text, spans, prose.senses, reader.name, found.marks, is_guess=is_guess)
        found = replace(found, marks=held)

    def reports() -> tuple[SentenceReport, ...]:
        from plainer.proposing.sentences import sentence_reports

        with turn:
            return sentence_reports(bench, prose, reader)

    found = replace(found, marks=without_misspellings(bench, prose, found.marks))
    marks = house_marks(rules_for(prose, house), prose.text, found)
    words, marks = in_article(prose, found.words), in_article(prose, marks)
    return replace(found, words=words, marks=marks, sentences=reports)


def figures(
    bench: Workbench, prose: Prose, reader: Reader, known: Collection[str], progress: Report | None
) -> Progress:
    from plainer.advice.progress import measure

    sentences = sentences_of(bench, prose, progress)
    return measure(sentences, bench.norms, reader, {*known, *misspelt_words(bench, prose)})


def rules_for(prose: Prose, house: HouseLists | None) -> HouseLists:
    """The house lists, and the terms that this article keeps."""
    house, kept = house or HouseLists(), prose.article.kept
    return house.changed(add=[HouseEntry("keep", term) for term in kept]) if kept else house


def in_article(prose: Prose, found: tuple[Found, ...]) -> tuple[Found, ...]:
    if prose.is_whole:
        return found
    text, spans = prose.article.text, map(prose.to_article, found)
    return tuple(
        replace(each, start=start, end=end, text=text[start:end])
        for each, (start, end) in zip(found, spans, strict=True)
    )


def prepare(bench: Workbench, prose: Prose, progress: Report | None) -> None:
    """Read the article in pieces, if anyone is waiting to hear of each."""
    if progress:
        for start in range(0, len(prose.text), _PIECE):
            bench.marker.prepare(prose.text, start, start + _PIECE)
            progress(min(start + _PIECE, len(prose.text)), len(prose.text))


def sentences_of(bench: Workbench, prose: Prose, progress: Report | None) -> list[Sentence]:
    prepare(bench, prose, progress)
    return bench.parser.parse(prose.text)
