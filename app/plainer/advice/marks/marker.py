"""Finds an article's marks for a reader."""

from collections.abc import Sequence
from functools import lru_cache

from plainer.advice.marks.change import ChangeModel
from plainer.advice.marks.reasons import Evidence, reasons_for
from plainer.advice.marks.results import Analysis, Mark, Word
from plainer.advice.marks.rules import Advice, advise
from plainer.advice.marks.scored import ScoredArticle
from plainer.advice.marks.scorer import Scorer
from plainer.advice.marks.units import Unit
from plainer.article.edits import Span
from plainer.article.limits import check_length
from plainer.article.readers import Reader
from plainer.language.parser import Parser
from plainer.lexicon.norms import Norms

EMPTY = "There is no text to check."
NO_ENGLISH = "There are no English words in this text. Plainer checks English articles only."
NOT_ENGLISH = "Most of this text is not English, so nothing is marked. Plainer checks English articles only."


class Marker:
    def __init__(self, parser: Parser, norms: Norms, change: ChangeModel) -> None:
        self._parser, self._change = parser, change
        self._scorer = Scorer(parser, norms, change)
        self._score = lru_cache(maxsize=1)(self._score_within)

    def prepare(self, text: str, start: int, end: int) -> None:
        """Do the slow work on a range's sentences, so that a long article can be taken in pieces."""
        spans = self._spans(text, Span(start, end))
        if not self._scorer.tally(text, spans).is_foreign:
            self._scorer.prepare(text, spans)

    def analyze(self, text: str, reader: Reader, within: Span | None = None) -> Analysis:
        """With `within`, that range is taken for the whole article, so its marks are a first guess."""
        check_length(text)
        if notice := self._notice(text, self._spans(text, within)):
            return Analysis((), (), notice)
        article = self._score(text, within)
        advice = advise(article, reader, self._change.threshold)
        shown, idiom = (
            (advice.shown_complex | advice.shown_metaphor).tolist(),
            advice.figurative_idiom.tolist(),
        )
        units = [
            (first, unit)
            for first, unit in article.units
            if any(shown[first + word] or (unit.is_idiom and idiom[first + word]) for word in unit.words)
        ]
        return Analysis(_words(article, advice), self._marks(article, advice, reader, units))

    def describe(self, text: str, start: int, end: int, reader: Reader) -> Mark | None:
        """What Plainer makes of any span that holds a content word, marked or not."""
        if not self._parser.spans(text):
            return None
        article = self._score(text, None)
        rows = [
            row
            for row, (offset, word) in enumerate(zip(article.offsets, article.words, strict=True))
            if offset + word.start < end and offset + word.end > start
        ]
        if not rows:
            return None
        slot, offset = self._parser.slot(text, start, end), article.offsets[rows[0]]
        unit = Unit(
            slot.start - offset, slot.end - offset, slot.lemma, slot.head.pos, range(len(rows)), False
        )
        return self._marks(
            article, advise(article, reader, self._change.threshold), reader, [(rows[0], unit)]
        )[0]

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

    def _marks(
        self, article: ScoredArticle, advice: Advice, reader: Reader, units: Sequence[tuple[int, Unit]]
    ) -> tuple[Mark, ...]:
        groups = [[first + word for word in unit.words] for first, unit in units]
        shown = advice.shown_complex | advice.shown_metaphor
        # A phrase is judged by the word in it that most needs the editor.
        leads = [
            max(rows, key=lambda row: (shown[row], advice.change[row], advice.chance[row])) for rows in groups
        ]
        marks = []
        for (first, unit), rows, lead, drivers in zip(
            units, groups, leads, self._change.drivers(article.features[leads]), strict=True
        ):
            start, end = article.offsets[first] + unit.start, article.offsets[first] + unit.end
            hard = [row for row in rows if advice.shown_complex[row]]
            rated = lead if lead in hard or not hard else hard[0]
            figurative = (
                advice.shown_metaphor[row] or (unit.is_idiom and advice.figurative_idiom[row]) for row in rows
            )
            is_metaphor = any(figurative)
            evidence = Evidence(
                word=article.words[rated].lemma if " " in unit.lemma else "",
                norms=article.norms[rated],
                uses=int(article.column("uses")[lead]),
                is_metaphor=is_metaphor,
                is_complex=bool(hard),
                is_idiom=unit.is_idiom,
                quoted=bool(article.column("quoted")[lead]),
                key_term=bool(advice.key_term[lead] and not advice.change[lead]),
                change=bool(advice.change[lead]),
                drivers=drivers,
            )
            marks.append(
                Mark(
                    start=start,
                    end=end,
                    text=article.text[start:end],
                    is_metaphor=is_metaphor,
                    is_complex=evidence.is_complex,
                    change=float(advice.chance[lead]),
                    label="change" if evidence.change else "preserve",
                    quoted=evidence.quoted,
                    key_term=evidence.key_term,
                    reasons=reasons_for(evidence, reader),
                    lemma=unit.lemma,
                    pos=unit.pos,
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
