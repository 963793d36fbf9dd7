"""The open article. Every change to its text or decisions passes through here, as one undo step."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from PySide6.QtCore import QObject, Signal

from plainer.article.decisions import Decision
from plainer.article.edits import Edit, apply_edits
from plainer.article.glossary import Definition
from plainer.article.limits import MAX_CHARACTERS, check_length
from plainer.article.readers import READERS, Reader
from plainer.article.source import Source, clean_text, plain_source
from plainer.article.work import Work, start_work
from plainer.errors import InputError
from plainer.gui.state.history import History, Step
from plainer.gui.state.shifting import Shift

FIXED_BREAK = (
    "These paragraphs cannot be joined: a table, picture or note lies between them in the Word file."
)


@dataclass(frozen=True, slots=True)
class Change:
    """What has just happened to the article."""

    before: Work
    shift: Shift
    is_typing: bool
    """If so, the page already shows it."""
    is_undo: bool = False


class Article(QObject):
    opened = Signal()
    changed = Signal(object)
    """Carries a `Change`. A new reader or target is one too, with no edits."""

    def __init__(self, reader: str) -> None:
        super().__init__()
        self.work = start_work(plain_source(""), reader)
        self.history = History()

    @property
    def text(self) -> str:
        return self.work.text

    @property
    def reader(self) -> Reader:
        return READERS[self.work.reader]

    def open(self, work: Work) -> None:
        self.work, self.history = work, History()
        self.opened.emit()

    def set_reader(self, name: str) -> None:
        self._become(replace(self.work, reader=name), Shift(()))

    def set_target_length(self, words: int | None) -> None:
        self._become(replace(self.work, target_length=words), Shift(()))

    def takes_as_typed(self, edit: Edit) -> bool:
        fits = len(self.text) + len(edit.text) - (edit.end - edit.start) <= MAX_CHARACTERS
        return fits and not self._fixed_breaks_in(edit) and clean_text(edit.text) == edit.text

    def type(self, edit: Edit) -> None:
        """Record an edit that `takes_as_typed`, and that the page already shows."""
        self._do(self._edited([edit]), Shift([edit]), is_typing=True)

    def edit(
        self,
        edits: Sequence[Edit] = (),
        *,
        made: Sequence[Decision] = (),
        withdrawn: Sequence[Decision] = (),
        glossary: tuple[Definition, ...] | None = None,
    ) -> None:
        """Make a batch of edits and record decisions. The spans in `made` are in the edited text."""
        spared = [part for edit in edits for part in self._around_fixed_breaks(edit)]
        if edits and not spared:
            raise InputError(FIXED_BREAK)
        work = self._edited(spared, withdrawn)
        covered = {(decision.start, decision.end) for decision in made if decision.start < decision.end}
        kept = [each for each in work.decisions if (each.start, each.end) not in covered]
        decisions = tuple(sorted((*kept, *made), key=lambda decision: decision.start))
        glossary = work.glossary if glossary is None else glossary
        self._do(replace(work, decisions=decisions, glossary=glossary), Shift(spared))

    def start_from(self, source: Source) -> None:
        """Take pasted text as the whole article and as its original. Undo brings back what was there."""
        check_length(source.text)
        work = replace(start_work(source, self.work.reader), target_length=self.work.target_length)
        self._do(work, Shift([Edit(0, len(self.text), source.text)]))

    def undo(self) -> None:
        self._replay(self.history.undo())

    def redo(self) -> None:
        self._replay(self.history.redo())

    def _edited(self, edits: Sequence[Edit], withdrawn: Sequence[Decision] = ()) -> Work:
        work, shift = self.work, Shift(edits)
        text = apply_edits(work.text, edits)
        check_length(text)
        decisions = (
            [each for each in work.decisions if each not in withdrawn] if withdrawn else work.decisions
        )
        breaks = tuple(map(shift.index, work.fixed_breaks))
        return replace(work, text=text, decisions=tuple(shift.decisions(decisions)), fixed_breaks=breaks)

    def _do(self, work: Work, shift: Shift, *, is_typing: bool = False) -> None:
        if work != self.work:
            before, after = replace(self.work, text=""), replace(work, text="")
            self.history.add(Step(tuple(shift.edits), shift.backwards(self.text), before, after, is_typing))
            self._become(work, shift, is_typing=is_typing)

    def _replay(self, step: Step | None) -> None:
        if step:
            now = self.work
            text = apply_edits(now.text, step.edits)
            work = replace(step.after, text=text, reader=now.reader, target_length=now.target_length)
            self._become(work, Shift(step.edits), is_undo=True)

    def _become(self, work: Work, shift: Shift, *, is_typing: bool = False, is_undo: bool = False) -> None:
        before, self.work = self.work, work
        self.changed.emit(Change(before, shift, is_typing, is_undo))

    def _fixed_breaks_in(self, edit: Edit) -> tuple[int, ...]:
        breaks = self.work.fixed_breaks
        return breaks[bisect_left(breaks, edit.start) : bisect_left(breaks, edit.end)]

    def _around_fixed_breaks(self, edit: Edit) -> Iterator[Edit]:
        text = edit.text
        breaks = self._fixed_breaks_in(edit)
        for after, end in pairwise([edit.start - 1, *breaks, edit.end]):
            if text or after + 1 < end or not breaks:
                yield Edit(after + 1, end, text)
            text = ""
