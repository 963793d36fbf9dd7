"""The only way in: the window, the commands and scripts all ask `Engine`.

Each method imports what it needs. The window's own process then loads no model, and the first marks none
of what substitutes need.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Self

from plainer.article.article import Article
from plainer.article.edits import Edit, Span, merged
from plainer.article.readers import DEFAULT_READER, Reader, reader_named
from plainer.errors import InputError
from plainer.house.lists import HouseLists
from plainer.proposing import places
from plainer.proposing.entry import prose_at, prose_of

if TYPE_CHECKING:
    from plainer.advice.marks.results import Analysis
    from plainer.advice.marks.steady import SteadyMarks
    from plainer.advice.proposals import Action, Caution, HardSentence, Meaning, Proposal, Rewrite
    from plainer.advice.substitutes.suggestion import Suggestion
    from plainer.article.decisions import Decision
    from plainer.article.figures import Progress
    from plainer.article.mapper import Placed
    from plainer.house.habits import Habits
    from plainer.language.slot import Slot
    from plainer.networks.store import ModelStatus
    from plainer.proposing.marks import Report
    from plainer.workbench import Workbench

Text = str | Article
Audience = str | Reader
"""A reader's name, or a `Reader` with other targets."""


def _unheard(done: int, total: int) -> None:
    pass


class Engine:
    """Make one with `load` and keep it: it remembers the sentences that it has read. Threads take turns.

    Positions are Python indices into `text`. Bad input raises `InputError`, and a damaged model `ModelError`.
    `progress` hears how much is done, out of how much. It may use the engine, or raise to stop the work.
    """

    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench
        self._turn = RLock()

    @classmethod
    def load(cls, method: str = "plainer", language_model: bool = True) -> Self:
        """`method` is "plainer" or "published". The language model is used if on disk, and never fetched."""
        from plainer.workbench import Workbench

        return cls(Workbench(method, language_model))

    def analyze(
        self,
        text: Text,
        reader: Audience = DEFAULT_READER,
        *,
        house: HouseLists | None = None,
        within: tuple[int, int] | None = None,
        progress: Report | None = None,
        steady: SteadyMarks | None = None,
    ) -> Analysis:
        """Scores for every content word, and the marks for this reader. `within` gives a first guess.

        A sentence that `steady` has seen keeps the marks that it had.
        """
        from plainer.proposing.marks import analysis

        audience, part = reader_named(reader), Span(*within) if within else None
        with self._turn:
            return analysis(
                self._workbench, prose_of(text), audience, house, part, progress, self._turn, steady
            )

    def measure(
        self,
        text: Text,
        reader: Audience = DEFAULT_READER,
        *,
        known: Collection[str] = (),
        progress: Report | None = None,
    ) -> Progress:
        """Length, reading grade and words known. `known` holds words that this reader has been taught."""
        from plainer.proposing.marks import figures

        with self._turn:
            return figures(self._workbench, prose_of(text), reader_named(reader), known, progress)

    def suggest(
        self, text: Text, start: int, end: int, reader: Audience = DEFAULT_READER
    ) -> list[Suggestion]:
        """Up to ten substitutes for any span, best first, weak ones too."""
        audience = reader_named(reader)
        with self._turn:
            slot = self._slot(text, start, end)
            return self._workbench.suggester.suggest(slot, audience)

    def rank(self, text: Text, start: int, end: int, candidates: Sequence[str]) -> list[str]:
        """The same strings, simplest first."""
        with self._turn:
            slot = self._slot(text, start, end)
            return self._workbench.suggester.rank(slot, list(candidates))

    def replace(self, text: Text, start: int, end: int, substitute: str) -> Edit:
        """The edit that puts in a lemma or an inflected form, with inflection, capitals and a/an mended."""
        if not substitute.strip():
            raise InputError("The substitute is empty. Give a word or phrase.")
        edits = self.propose_action(text, start, end, "replace", substitute)[0].options[0].edits
        whole = prose_of(text).article.text
        return merged(whole, edits or [Edit(start, end, whole[start:end])])

    def meanings(self, text: Text, start: int, end: int, reader: Audience = "a2") -> list[Meaning]:
        """What any word or phrase may mean here, likeliest first. A name has none."""
        reader_named(reader)
        return list(self.describe(text, start, end).meanings)

    def rewrite(self, text: Text, start: int, end: int, reader: Audience = "a2") -> list[Rewrite]:
        """Up to three easier wordings of the sentence in a span, the most faithful first."""
        from plainer.proposing.rewrites import within

        return within(self.propose_rewrites(text, start, end, reader), _article(text).text, Span(start, end))

    def draft(
        self, text: Text, reader: Audience = "a2", rewrite: bool = False, length: int | None = None
    ) -> list[Edit]:
        """Cuts to `length` words, then confident rewrites and words. None overlaps another."""
        proposals = self.propose_draft(text, reader, rewrite=rewrite, length=length)
        return [edit for proposal in proposals for edit in proposal.options[0].edits]

    def compare(self, original: Text, rewritten: Text, before: Text = "") -> list[Caution]:
        """What a rewrite loses, changes or adds. There are no cautions if the facts are kept.

        `before` is the sentence before, whose names a rewrite may put in place of pronouns.
        """
        from plainer.proposing.options import comparison

        with self._turn:
            return comparison(self._workbench, *map(prose_of, (original, rewritten, before)))

    def describe(self, text: Text, start: int, end: int, reader: Audience | None = None) -> Proposal:
        """A word's lemma, part of speech and meanings. For a reader, also a mark, however easy it is."""
        from plainer.proposing.words import description

        audience = reader_named(reader) if reader else None
        with self._turn:
            return description(self._workbench, *prose_at(text, start, end), audience)

    def propose_word(
        self,
        text: Text,
        start: int,
        end: int,
        reader: Audience = DEFAULT_READER,
        *,
        house: HouseLists | None = None,
        habits: Habits | None = None,
    ) -> Proposal:
        """The substitutes as options: the house list's first, then any that `habits` has for this sense."""
        from plainer.proposing.words import substitutes

        audience, lists = reader_named(reader), house or HouseLists()
        with self._turn:
            return substitutes(self._workbench, *prose_at(text, start, end), audience, lists, habits)

    def propose_action(
        self,
        text: Text,
        start: int,
        end: int,
        action: Action,
        words: str = "",
        *,
        everywhere: bool = False,
        progress: Report = _unheard,
    ) -> list[Proposal]:
        """What the editor asks for, at this span and, with `everywhere`, at each other use of its sense."""
        from plainer.proposing.words import actions

        with self._turn:
            return actions(self._workbench, *prose_at(text, start, end), action, words, everywhere, progress)

    def propose_sentences(
        self, text: Text, reader: Audience = DEFAULT_READER, *, progress: Report | None = None
    ) -> list[Proposal]:
        """A note on each long sentence, passive and aside, with the split or cut if there is a safe one."""
        from plainer.proposing.sentences import notes

        with self._turn:
            return notes(self._workbench, prose_of(text), reader_named(reader), progress)

    def sentences_to_rewrite(
        self,
        text: Text,
        reader: Audience = DEFAULT_READER,
        *,
        house: HouseLists | None = None,
        decisions: Sequence[Decision] = (),
        decided: Sequence[Placed] = (),
        progress: Report | None = None,
    ) -> list[HardSentence]:
        """Each that is long, passive, has an aside or holds several marks, unless `decisions` settle it.

        Marks in the spans that are `decided` do not count.
        """
        from plainer.proposing.sentence_list import hard_sentences

        analysis, audience = self.analyze(text, reader, house=house, progress=progress), reader_named(reader)
        if analysis.notice:
            return []
        with self._turn:
            prose = prose_of(text)
            return hard_sentences(self._workbench, prose, audience, analysis.marks, decisions, decided)

    def propose_shortening(
        self, text: Text, length: int, *, decisions: Sequence[Decision] = (), progress: Report | None = None
    ) -> list[Proposal]:
        """The cuts that reach `length` words, sparing what was kept. Cautions say what would be lost."""
        from plainer.proposing.cut_list import cut_list

        with self._turn:
            return cut_list(self._workbench, prose_of(text), length, decisions, progress)

    def propose_rewrites(
        self,
        text: Text,
        start: int,
        end: int,
        reader: Audience = "a2",
        *,
        house: HouseLists | None = None,
        decided: Iterable[Placed] = (),
        words: bool = True,
        model: bool = True,
        attempt: int = 0,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> Proposal:
        """The rewrites as options. Without `words` they hold no substitutes, and come sooner.

        The sentence `model` takes seconds, in which other threads may use the engine. Each `attempt` gives
        another wording. Once `cancelled` is true, it raises `PlainerError`. If it fails, `reasons` say why.
        """
        from plainer.advice.proposals import Proposal
        from plainer.proposing.model_rewrites import writer
        from plainer.proposing.rewrites import proposal, sentence_at

        audience, bench = reader_named(reader), self._workbench
        with self._turn:
            work = sentence_at(bench, *prose_at(text, start, end), audience, house, decided)
            if work is None:
                return Proposal(start, end, "sentence")
            write = writer(bench, cancelled, self._turn) if model else None
            return proposal(work, words=words, write=write, attempt=attempt)

    def prepare_rewrites(
        self,
        text: Text,
        spans: Iterable[tuple[int, int]],
        reader: Audience = "a2",
        *,
        house: HouseLists | None = None,
        decided: Collection[Placed] = (),
    ) -> None:
        """Returns at once. The sentence model works on these when idle, in place of any given before."""
        from plainer.proposing.rewrites import prepare, sentence_at

        audience, bench = reader_named(reader), self._workbench
        with self._turn:
            prepare(
                bench,
                (sentence_at(bench, *prose_at(text, *span), audience, house, decided) for span in spans),
            )

    def propose_cuts(self, text: Text, start: int, end: int) -> list[Proposal]:
        """The aside at a span if there is one, then its sentence, then its paragraph."""
        from plainer.proposing.sentences import cuts

        with self._turn:
            return cuts(self._workbench, *prose_at(text, start, end))

    def propose_draft(
        self,
        text: Text,
        reader: Audience = "a2",
        *,
        house: HouseLists | None = None,
        decided: Iterable[Placed] = (),
        progress: Report = _unheard,
        rewrite: bool = False,
        length: int | None = None,
        so_far: Callable[[list[Proposal]], None] = lambda proposals: None,
        passages: Iterable[Decision] = (),
    ) -> list[Proposal]:
        """The changes of `draft` with their reasons, and none in the spans that are `decided`.

        `so_far` hears the cuts and rewrites that are ready, for a draft that may be stopped.
        `passages` are decisions on whole sentences. None is cut, and none is rewritten unless it was
        kept only from a cut.
        """
        from plainer.proposing.drafts import Scope, draft

        if length is not None and (not isinstance(length, int) or length < 1):
            raise InputError(f"The length {length!r} is not a number of words. Give a whole number above 0.")
        audience, scope = reader_named(reader), Scope(rewrite, length, list(passages))
        with self._turn:
            return draft(self._workbench, prose_of(text), audience, house, decided, scope, progress, so_far)

    def check(
        self,
        original: Text,
        current: Text,
        reader: Audience = "a2",
        *,
        house: HouseLists | None = None,
        decisions: Iterable[Decision] = (),
        known: Collection[str] = (),
        substitutes: bool = True,
        progress: Report = _unheard,
    ) -> list[Proposal]:
        """What a careful colleague would query in `current`, the gravest first. The last option is Keep.

        `decisions` say what was deliberate or is kept. Without `substitutes` it is much quicker.
        """
        from plainer.proposing.checks import Request, checks

        request = Request(reader_named(reader), house or HouseLists(), decisions, known, substitutes)
        with self._turn:
            return checks(self._workbench, prose_of(original), prose_of(current), request, progress)

    def misspellings(
        self,
        text: Text,
        house: HouseLists | None = None,
        within: tuple[int, int] | None = None,
        *,
        progress: Report | None = None,
    ) -> list[Span]:
        """In the article's own US or UK spelling. Names, kept terms and the house lists are left alone."""
        from plainer.proposing.spelling import misspellings

        with self._turn:
            prose = prose_of(text)
            spans = map(prose.to_article, misspellings(self._workbench, prose, house, progress))
            return [span for span in spans if not within or (within[0] < span.end and span.start < within[1])]

    def propose_corrections(self, text: Text, start: int, end: int) -> Proposal:
        """Up to five words that a misspelling may stand for, likeliest first."""
        from plainer.proposing.spelling import corrections_at

        with self._turn:
            return corrections_at(self._workbench, *prose_at(text, start, end))

    def check_edits(
        self,
        text: Text,
        edits: Sequence[Edit],
        *,
        original: Text | None = None,
        progress: Report | None = None,
    ) -> list[Caution]:
        """What these edits do to the whole article. With `original`, only its quotations are guarded."""
        from plainer.proposing.options import cautions_for

        with self._turn:
            first = None if original is None else prose_of(original)
            return cautions_for(self._workbench, prose_of(text), edits, first, progress)

    @staticmethod
    def words_at(text: Text, start: int, end: int) -> Span | None:
        """The whole words that a selection touches, or the word beside a caret. It needs no model."""
        return places.words_at(_article(text), Span(start, end))

    @staticmethod
    def sentences_at(text: Text, start: int, end: int) -> list[Span]:
        """The sentences that a span touches. It needs no model."""
        return places.sentences_at(_article(text), Span(start, end))

    @staticmethod
    def join_lines(text: Text) -> list[Edit]:
        """The edits that join the lines which a PDF or a mail program broke. It needs no model."""
        from plainer.editing.broken_lines import join_lines

        prose = prose_of(text)
        return [edit for joint in join_lines(prose.text) for edit in prose.article_edits(joint)]

    @staticmethod
    def model_status(name: str = "masked") -> ModelStatus:
        """Whether an optional model is on disk: "masked", for substitutes, or "sentences"."""
        from plainer.networks.catalogue import model_named

        return model_named(name).status()

    @staticmethod
    def install_model(
        folder: Path | None = None,
        progress: Report = _unheard,
        cancelled: Callable[[], bool] = lambda: False,
        name: str = "masked",
    ) -> ModelStatus:
        """Take a model from a folder or a pack, or else download it. Nothing else uses the network."""
        from plainer.networks.catalogue import install

        return install(name, folder, progress, cancelled)

    def sentence_model_use(self) -> tuple[bool, str]:
        """Whether rewrites come from the sentence model too, and if not, why. It loads nothing."""
        with self._turn:
            problem = self._workbench.sentence_model_problem()
            return not problem, problem

    def model_use(self) -> tuple[bool, str]:
        """Whether substitutes come from the language model, and if it is on disk but unfit, why."""
        with self._turn:
            suggester = self._workbench.suggester
            return suggester.uses_masked_model, suggester.masked_model_problem

    def reload_models(self) -> None:
        """Look for the optional models again, when they are next needed."""
        with self._turn:
            self._workbench.forget_optional_models()

    def _slot(self, text: Text, start: int, end: int) -> Slot:
        prose, span = prose_at(text, start, end)
        return self._workbench.parser.slot(prose.text, *span, prose.senses)


def _article(text: Text) -> Article:
    return prose_of(text).article if isinstance(text, str) else text
