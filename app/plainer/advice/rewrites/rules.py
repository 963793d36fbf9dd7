"""Rewrites made by rule: one change to a sentence's build, and more while a part is still long."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from plainer.advice.progress import sentence_length
from plainer.advice.proposals import Caution
from plainer.advice.rewrites.candidate import Candidate
from plainer.advice.rewrites.recasts import recasts
from plainer.article.edits import Edit, Span
from plainer.article.readers import Reader
from plainer.editing.likely.reports import report_in
from plainer.editing.recast import Recast, RecastKind
from plainer.editing.reported_speech import Speech, reported, speech_in
from plainer.editing.second_mentions import with_short_names
from plainer.editing.splits import clause_splits
from plainer.language.parser import Parser
from plainer.language.quotations import find_quotations
from plainer.language.tokens import Sentence
from plainer.lexicon.wordnet import WordNet

CHANGES: dict[RecastKind, str] = {
    "split": "Split",
    "aside": "An aside made a sentence",
    "active": "Made active",
    "reported": "The quotation reported",
    "list": "Set out as a list",
}
_COMFORTABLE = 0.65
"""Of the reader's longest sentence. Teachers' sentences average about this much of it."""
_WORTH_A_GUESS = 0.9
"""Of the same. A shorter part is split again only by a sure rule."""
_SHORTEST_SPLIT = 12
_MOST_STARTS = 4
_MOST_STEPS = 4
_SHORTEST_SPEECH = 10
_POINTS_BACK = re.compile(
    r"\W*(?:He|Her|His|It|Its|She|Such|That|The aim|Their|There,|These|They|This|Those)\b"
)
_HOLDS_A_CLAUSE = re.compile(
    r"This (?:happened|(?:is|was) (?:\w+ly )?(?:because|so that|according))|The aim "
)
"""A second split would take its last words out from under the "because"."""
_WE = Caution("speaker", "Changes “we” to “they”. Check who is meant.")
_REPUNCTUATED = Caution("quotation", "Changes the punctuation of a direct quotation, but none of its words.")


def comfortable_length(reader: Reader) -> int:
    return max(round(_COMFORTABLE * reader.longest_sentence), _SHORTEST_SPLIT)


class RuleRewriter:
    """Its methods take the quotations that touch the sentence."""

    def __init__(self, parser: Parser, wordnet: WordNet, reader: Reader) -> None:
        self._parser, self._wordnet, self._longest = parser, wordnet, comfortable_length(reader)
        self._longest_guessed = max(round(_WORTH_A_GUESS * reader.longest_sentence), self._longest)

    def candidates(self, text: str, sentence: Sentence, quotations: list[Span]) -> Iterator[Candidate]:
        return (self._named(each, text, sentence) for each in self._candidates(text, sentence, quotations))

    def _candidates(self, text: str, sentence: Sentence, quotations: list[Span]) -> Iterator[Candidate]:
        whole = Candidate(text[sentence.start : sentence.end], (), True)
        for first in islice(self._recasts(text, sentence, quotations, only_sure=False), _MOST_STARTS):
            made = _after(whole, first, sentence.start, _following(text, sentence))
            if first.kind == "list":
                yield made
            else:
                yield (sure := self._carried_on(made, _following(text, sentence), only_sure=True))
                yield self._carried_on(sure, _following(text, sentence), only_sure=False)
        for quotation in quotations:
            if sentence.start <= quotation.start and quotation.end <= sentence.end:
                yield from self._reported(text, sentence, quotation)
            yield from self._repunctuated(text, sentence, quotation)

    def surest(self, text: str, sentence: Sentence, quotations: list[Span]) -> Candidate | None:
        """What a draft would make of it: only sure changes, and no split of a comfortable sentence."""
        whole, following = (
            Candidate(text[sentence.start : sentence.end], (), True),
            _following(text, sentence),
        )
        made = self._step(whole, text, sentence, quotations, following, only_sure=True, origin=sentence.start)
        return made and self._named(self._carried_on(made, following, only_sure=True), text, sentence)

    def split_further(self, words: str, following: str) -> str:
        """Another's wording, with the sure changes made to any part that is still long."""
        return self._carried_on(Candidate(words, (), True), following, only_sure=True).text

    def _named(self, made: Candidate, text: str, sentence: Sentence) -> Candidate:
        named = with_short_names(made.text, text, sentence, self._wordnet, may_guess=not made.is_sure)
        return replace(made, text=named)

    def _recasts(
        self, text: str, sentence: Sentence, quotations: list[Span], *, only_sure: bool
    ) -> Iterator[Recast]:
        yield from recasts(text, sentence, quotations, self._wordnet, only_sure=only_sure)
        is_quoted = any(start < sentence.end and sentence.start < end for start, end in quotations)
        # Each part names the source again, which only a long sentence is worth.
        is_worth_it = not (only_sure or is_quoted) and sentence_length(sentence) > self._longest_guessed
        if is_worth_it and (report := report_in(text, sentence, self._wordnet)):
            yield from self._retold(report, Span(sentence.start, sentence.end))

    def _retold(self, report: Speech, sentence: Span) -> Iterator[Recast]:
        inner = self._recasts(report.words, self._parser.read([report.words])[0], [], only_sure=False)
        if first := next((each for each in inner if each.kind in ("split", "aside")), None):
            begun = Candidate(first.edit.apply(report.words), (), False)
            said = self._carried_on(begun, "", only_sure=False).text
            # In "They said that they left", a second "they" of our making would be taken for the first.
            again = re.compile(rf"\b{re.escape(report.again)}\b", re.IGNORECASE)
            if len(again.findall(said)) == len(again.findall(report.words)):
                yield Recast(
                    "split", Edit(*sentence, reported(report, said, self._parser.parse(said))), False
                )

    def _carried_on(self, made: Candidate, following: str, *, only_sure: bool) -> Candidate:
        for _ in range(_MOST_STEPS):
            text, quotations = made.text, find_quotations(made.text)
            steps = (
                self._step(made, text, part, quotations, text[part.end :] + following, only_sure=only_sure)
                for part in self._parser.parse(text)
                if not _HOLDS_A_CLAUSE.match(text, part.start)
            )
            if (further := next(filter(None, steps), None)) is None:
                break
            made = further
        return made

    def _step(
        self,
        made: Candidate,
        text: str,
        part: Sentence,
        quotations: list[Span],
        following: str,
        *,
        only_sure: bool,
        origin: int = 0,
    ) -> Candidate | None:
        length = sentence_length(part)
        is_pointed_at = bool(text[part.end : origin + len(made.text)]) and _POINTS_BACK.match(following)
        for recast in self._recasts(text, part, quotations, only_sure=only_sure):
            is_long = length > (self._longest if recast.is_sure else self._longest_guessed)
            is_wanted = recast.kind == "active" or (is_long and recast.kind != "list")
            if is_wanted and not is_pointed_at:
                further = _after(replace(made, is_sure=True), recast, origin, following, part.end)
                if further.is_sure or not only_sure:
                    return replace(further, is_sure=made.is_sure and further.is_sure)
        return None

    def _reported(self, text: str, sentence: Sentence, quotation: Span) -> Iterator[Candidate]:
        speech = speech_in(text, sentence, quotation)
        if speech is None or sentence_length(sentence) < _SHORTEST_SPEECH:
            return
        said = self._carried_on(Candidate(speech.words, (), True), "", only_sure=True)
        words = reported(speech, said.text, self._parser.parse(said.text))
        changes = tuple(dict.fromkeys((CHANGES["reported"], *said.changes)))
        yield Candidate(words, changes, False, (_WE,) if speech.says_we else ())

    def _repunctuated(self, text: str, sentence: Sentence, quotation: Span) -> Iterator[Candidate]:
        """Where a speaker's sentence ends is the writer's choice, so a long one may be split."""
        start, end = max(quotation.start + 1, sentence.start), min(quotation.end - 1, sentence.end)
        words = text[start:end]
        if len(words.split()) <= self._longest or words[-1] not in ",.":
            return
        words = words[:-1] + "."
        for split in clause_splits(words, self._parser.read([words])[0]):
            edit, old = split.edit, re.findall(r"\w+", words[split.edit.start : split.edit.end])
            new = re.findall(r"\w+", edit.text.lower())
            if old[:1] == ["and"]:
                rest = words[edit.start : edit.end].partition("and")[2]
                edit, new = Edit(edit.start, edit.end, f". And{rest}"), ["and", *new]
            if [word.lower() for word in old] == new and edit.start:
                made = edit.moved(start - sentence.start).apply(text[sentence.start : sentence.end])
                yield Candidate(made, (CHANGES["split"],), False, (_REPUNCTUATED,))
                return


def _following(text: str, sentence: Sentence) -> str:
    return text[sentence.end : sentence.end + 20]


def _after(made: Candidate, recast: Recast, origin: int, following: str, end: int | None = None) -> Candidate:
    """An aside that moves to the end comes between a pronoun and what it stands for."""
    ends_anew = recast.kind == "aside" and recast.edit.end >= (end or origin + len(made.text))
    is_sure = made.is_sure and recast.is_sure and not (ends_anew and _POINTS_BACK.match(following))
    changes = tuple(dict.fromkeys((*made.changes, CHANGES[recast.kind])))
    return Candidate(recast.edit.moved(-origin).apply(made.text), changes, is_sure)
