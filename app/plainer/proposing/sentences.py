"""Proposals about whole sentences: notes, splits and cuts."""

from collections import defaultdict

from plainer.advice.cuts import cut_chances
from plainer.advice.marks.results import SentenceReport
from plainer.advice.proposals import Option, Proposal
from plainer.advice.sentence_notes import SentenceNote, sentence_notes
from plainer.article.edits import Span
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.editing.cuts import cuts_at
from plainer.proposing.marks import Report, sentences_of
from plainer.proposing.options import option_for
from plainer.workbench import Workbench


def sentence_reports(bench: Workbench, prose: Prose, reader: Reader) -> tuple[SentenceReport, ...]:
    sentences = bench.parser.parse(prose.text)
    kinds: dict[int, dict[str, None]] = defaultdict(dict)
    for note in sentence_notes(prose.text, sentences, reader):
        kinds[note.start][note.kind] = None
    chances = cut_chances(prose.text, sentences, bench.norms)
    return tuple(
        SentenceReport(*prose.to_article(sentence), tuple(kinds[sentence.start]), chance)
        for sentence, chance in zip(sentences, chances, strict=True)
    )


def notes(bench: Workbench, prose: Prose, reader: Reader, progress: Report | None) -> list[Proposal]:
    found = sentence_notes(prose.text, sentences_of(bench, prose, progress), reader)
    return [_proposal(prose, note) for note in found]


def cuts(bench: Workbench, prose: Prose, span: Span) -> list[Proposal]:
    sentence = bench.parser.slot(prose.text, *span).sentence
    return [
        Proposal(*prose.to_article(cut), cut.kind, options=(option_for(prose, "cut", cut.edit),))
        for cut in cuts_at(prose.text, sentence, span.start)
    ]


def _proposal(prose: Prose, note: SentenceNote) -> Proposal:
    options: tuple[Option, ...] = ()
    if note.own_sentence:
        options += (option_for(prose, "rewrite", note.own_sentence),)
    if note.edit:
        options += (option_for(prose, "cut" if note.kind == "aside" else "rewrite", note.edit),)
    return Proposal(*prose.to_article(note), note.kind, (note.reason,), options, prose.to_article(note.focus))
