"""One sentence of an article, with all that its rewrites are held to."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from plainer.advice.proposals import Caution
from plainer.advice.rewrites.burden import Burden, burden_of
from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.choosing import chosen
from plainer.article.edits import Span
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.house.lists import HouseLists
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence
from plainer.proposing.options import compare_wordings
from plainer.workbench import Workbench

_quotations = lru_cache(maxsize=1)(find_quotations)


def quotations_in(text: str, span: Span) -> list[Span]:
    found = _quotations(text)
    first = bisect_right(found, span.start, key=lambda each: each.end)
    return found[first : bisect_left(found, span.end, key=lambda each: each.start)]


@dataclass(frozen=True)
class SentenceWork:
    bench: Workbench
    prose: Prose
    span: Span
    reader: Reader
    lists: HouseLists
    settled: Sequence[Span]
    """What the editor has decided on, in or near the sentence."""

    @property
    def original(self) -> str:
        return self.prose.text[self.span.start : self.span.end]

    @cached_property
    def sentence(self) -> Sentence:
        return self.bench.parser.read([self.original])[0].moved(self.span.start)

    @cached_property
    def before(self) -> str:
        spans = self.bench.parser.spans(self.prose.text)
        at = bisect_left(spans, self.span.start, key=lambda span: span.start)
        return self.prose.text[spans[at - 1].start : spans[at - 1].end] if at else ""

    @cached_property
    def quotations(self) -> list[Span]:
        return quotations_in(self.prose.text, self.span)

    @cached_property
    def kept(self) -> list[str]:
        """The house's terms, the article's, and the words that the editor has chosen in this sentence."""
        start, end = self.span
        inside = (each for each in self.settled if start <= each.start and each.end <= end)
        own = (self.prose.text[each.start : each.end] for each in inside if each != self.span)
        return [*self.lists.words_on("keep"), *own]

    def burden(self, words: str) -> Burden:
        return burden_of(words, self.bench.parser.parse(words), self.bench.norms, self.reader)

    def best(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        return chosen(self.original, candidates, self.burden, self._compare, self.reader.longest_sentence)

    def _compare(self, original: str, candidate: Candidate) -> list[Caution]:
        # Rules move words and no more, and must not wait for the entailment model.
        found = compare_wordings(
            self.bench, original, candidate.text, self.kept, self.before, doubts=candidate.is_written
        )
        # A rule's new words are the house's own, or substitutes that were checked as such.
        return [each for each in found if candidate.is_written or each.kind != "word"]
