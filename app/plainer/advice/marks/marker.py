"""Finds an article's marks for a reader."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from plainer.advice.marks.change import ChangeModel
from plainer.advice.marks.findings import Finding, Judge
from plainer.advice.marks.reasons import grounds_for, reasons_for
from plainer.advice.marks.results import Analysis, Mark, Word
from plainer.advice.marks.rules import Advice, advise
from plainer.advice.marks.scored import ScoredArticle
from plainer.advice.marks.scorer import Scorer
from plainer.advice.marks.units import unit_of
from plainer.article.edits import Span
from plainer.article.limits import check_length
from plainer.article.readers import Reader
from plainer.article.structure import ChosenSense
from plainer.language.parser import Parser
from plainer.lexicon.norms import Norms

EMPTY = "There is no text to check."
NO_ENGLISH = "There are no English words in this text. Plainer checks English articles only."
NOT_ENGLISH = "Most of this text is not English, so nothing is marked. Plainer checks English articles only."


class Marker:
    def __init__(self, parser: Parser, norms: Norms, change: ChangeModel) -> None:
        self._parser, self._norms, self._change = parser, norms, change
        self._scorer = Scorer(parser, norms, change)
        self._score = lru_cache(maxsize=1)(self._score_within)

    def prepare(self, text: str, start: int, end: int) -> None:
        """Do the slow work on a range's sentences, so that a long article can be taken in pieces."""
        spans = self._spans(text, Span(start, end))
        if not self._scorer.tally(text, spans).is_foreign:
            self._scorer.prepare(text, spans)

    def analyze(
        self, text: str, reader: Reader, within: Span | None = None, chosen: Sequence[ChosenSense] = ()
    ) -> Analysis:
        """With `within`, that range is taken for the whole article, so its marks are a first guess."""
        check_length(text)
        if notice := self._notice(text, self._spans(text, within)):
            return Analysis((), (), notice)
        article = self._score(text, within)
        advice = advise(article, reader, self._change.threshold)
        judge = Judge(article, advice, reader, self._norms)
        corrected = {(each.start, each.end) for each in chosen}
        findings = []
        for offset, first, unit in article.units:
            if (span := (offset + unit.start, offset + unit.end)) in corrected:
                unit = unit_of(self._parser.slot(text, *span, chosen), self._parser.senses)
            if (finding := judge.find(offset, first, unit)).is_shown:
                findings.append(finding)
        return Analysis(_words(article, advice), self._marks(article, reader, findings))

    def describe(
        self, text: str, start: int, end: int, reader: Reader, chosen: Sequence[ChosenSense] = ()
    ) -> Mark | None:
        """What Plainer makes of any span that holds a content word, marked or not."""
        if not self._parser.spans(text):
            return None
        article, slot = self._score(text, None), self._parser.slot(text, start, end, chosen)
        offset = slot.sentence.start
        unit, first = unit_of(slot, self._parser.senses), bisect_left(article.offsets, offset)
        if not unit.words or first + unit.words[-1] >= len(article.words):
            return None
        judge = Judge(article, advise(article, reader, self._change.threshold), reader, self._norms)
        return self._marks(article, reader, [judge.find(offset, first, unit)])[0]

    def _spans(self, text: str, within: Span | None) -> list[Span]:
        spans = self._parser.spans(text)
        return (
            spans
            if within is None
            else [span for span in spans if span.end > within.start and span.start < within.end]
        )

    def _score_within(self, text: str, within: Span | None) -> ScoredArticle:
        return self._scorer.score(text, self._spans(text, within))

    def _notice(self, text: str, spans: Sequence[Span]) -> str:
        if not spans:
            return EMPTY
        tally = self._scorer.tally(text, spans)
        return NO_ENGLISH if not tally.english else NOT_ENGLISH if tally.is_foreign else ""

    def _marks(self, article: ScoredArticle, reader: Reader, findings: Sequence[Finding]) -> tuple[Mark, ...]:
        leads = [finding.lead for finding in findings if finding.lead is not None]
        drivers = dict(zip(leads, self._change.drivers(article.features[leads]), strict=True))
        marks = []
        for finding in findings:
            unit, start, end = (
                finding.unit,
                finding.offset + finding.unit.start,
                finding.offset + finding.unit.end,
            )
            grounds = grounds_for(
                finding, article, drivers.get(-1 if finding.lead is None else finding.lead, {})
            )
            marks.append(
                Mark(
                    start=start,
                    end=end,
                    text=article.text[start:end],
                    is_metaphor=finding.is_metaphor,
                    is_complex=finding.is_complex,
                    change=finding.chance,
                    label="change" if finding.change else "preserve",
                    quoted=grounds.quoted,
                    key_term=finding.key_term,
                    reasons=reasons_for(grounds, reader),
                    lemma=unit.lemma,
                    pos=unit.pos,
                    kind=unit.kind,
                )
            )
        return tuple(marks)


def _words(article: ScoredArticle, advice: Advice) -> tuple[Word, ...]:
    scores = (article.metaphor, article.complexity, advice.chance)
    columns = (*scores, advice.is_metaphor, advice.is_complex, advice.change)
    return tuple(
        Word(
            offset + word.start,
            offset + word.end,
            word.text,
            metaphor,
            complexity,
            chance,
            is_metaphor,
            is_complex,
            "change" if change else "preserve",
            word.lemma,
            word.pos,
        )
        for offset, word, metaphor, complexity, chance, is_metaphor, is_complex, change in zip(
            article.offsets, article.words, *(column.tolist() for column in columns), strict=True
        )
    )
