"""The original and the article as it stands, each read once for all the rules."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from plainer.advice.checks.passages import Passage, changed_passages
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.mapper import Placed
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence, Token


@dataclass(frozen=True)
class Version:
    text: str
    sentences: Sequence[Sentence]

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for sentence in self.sentences for token in sentence.tokens]

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(token.key for token in self.tokens)

    @cached_property
    def uses(self) -> dict[str, list[Token]]:
        """Those of each content word, by its lemma."""
        found: dict[str, list[Token]] = {}
        for token in self.tokens:
            if token.is_content:
                found.setdefault(token.lemma, []).append(token)
        return found

    @cached_property
    def quotations(self) -> list[Span]:
        return find_quotations(self.text)

    def quoted_parts(self, span: Placed) -> Iterator[Span]:
        first = bisect_right(self.quotations, span.start, key=lambda each: each.end)
        last = bisect_left(self.quotations, span.end, key=lambda each: each.start)
        return (Span(max(a, span.start), min(b, span.end)) for a, b in self.quotations[first:last])

    def is_quoted(self, span: Placed) -> bool:
        return any(self.quoted_parts(span))

    def words(self, span: Placed) -> str:
        return self.text[span.start : span.end]

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[max(0, bisect_right(self.sentences, position, key=lambda each: each.start) - 1)]

    def runs(self, numbers: Sequence[int]) -> list[Span]:
        """The stretches that these sentences make, where they follow one another."""
        runs: list[Span] = []
        for at, number in enumerate(numbers):
            start = runs.pop().start if at and numbers[at - 1] == number - 1 else self.sentences[number].start
            runs.append(Span(start, self.sentences[number].end))
        return runs

    def wording(self, numbers: Sequence[int]) -> str:
        return " ".join(map(self.words, self.runs(numbers)))

    def around(self, numbers: Sequence[int], reach: int) -> range:
        """These sentences' neighbours. If they lie far apart, those of the first."""
        last = min(numbers[-1], numbers[0] + 2 * len(numbers))
        return range(max(0, numbers[0] - reach), min(len(self.sentences), last + reach + 1))


@dataclass(frozen=True)
class Versions:
    old: Version
    new: Version
    decisions: Sequence[Decision]
    """In text order, at their places in the new prose."""
    misspelt: Collection[str]

    @cached_property
    def passages(self) -> list[Passage]:
        """Text that was written from nothing has no original to differ from."""
        return changed_passages(self.old.sentences, self.new.sentences) if self.old.sentences else []

    @cached_property
    def changed(self) -> frozenset[int]:
        """The numbers of the new sentences that are not as they were."""
        return frozenset(at for passage in self.passages for at in passage.new)

    def decisions_in(self, span: Placed) -> list[Decision]:
        """Those that overlap it, or took words out at its edge."""
        first = bisect_left(self._reach, span.start)
        last = bisect_right(self.decisions, span.end, key=lambda each: each.start)
        return [
            each
            for each in self.decisions[first:last]
            if (each.start < span.end and span.start < each.end) or span.start <= each.start == each.end
        ]

    @cached_property
    def _reach(self) -> list[int]:
        return list(accumulate((each.end for each in self.decisions), max))
