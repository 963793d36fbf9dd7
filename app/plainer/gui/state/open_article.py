"""The open article. Every change to its text or decisions passes through here, as one undo step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from plainer.article.decisions import Decision
from plainer.article.edits import Edit
from plainer.article.glossary import Definition
from plainer.article.limits import MAX_CHARACTERS, check_length
from plainer.article.mapper import EditMapper
from plainer.article.readers import READERS, Reader
from plainer.article.source import Source, clean_text, plain_source
from plainer.article.work import Work, start_work
from plainer.errors import InputError
from plainer.gui.state.history import History, Step

FIXED_BREAK = (
    "These paragraphs cannot be joined: a table, picture or note lies between them in the Word file."
)


@dataclass(frozen=True, slots=True)
class Change:
    """What has just happened to the article."""

    before: Work
    mapper: EditMapper
    is_typing: bool
    """If so, the page already shows it."""
    is_undo: bool = False


class OpenArticle(QObject):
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
        self._become(replace(self.work, reader=name), EditMapper(()))

    def set_target_length(self, words: int | None) -> None:
        self._become(replace(self.work, target_length=words), EditMapper(()))

    def takes_as_typed(self, edit: Edit) -> bool:
        fits = len(self.text) + len(edit.text) - (edit.end - edit.start) <= MAX_CHARACTERS
        return fits and not self.work.article.crosses_fixed_break(edit) and clean_text(edit.text) == edit.text

    def type(self, edit: Edit) -> None:
        """Record an edit that `takes_as_typed`, and that the page already shows."""
        self._do(self._edited([edit]), EditMapper([edit]), is_typing=True)

    def edit(
        self,
        edits: Sequence[Edit] = (),
        *,
        made: Sequence[Decision] = (),
        withdrawn: Sequence[Decision] = (),
        glossary: tuple[Definition, ...] | None = None,
    ) -> None:
        """Make a batch of edits and record decisions. The spans in `made` are in the edited text."""
        spared = [part for edit in edits for part in self.work.article.around_fixed_breaks(edit)]
        if edits and not spared:
            raise InputError(FIXED_BREAK)
        work = self._edited(spared, withdrawn)
        covered = {(decision.start, decision.end) for decision in made if decision.start < decision.end}
        kept = [each for each in work.decisions if (each.start, each.end) not in covered]
        decisions = tuple(sorted((*kept, *made), key=lambda decision: decision.start))
        glossary = work.glossary if glossary is None else glossary
        self._do(replace(work, decisions=decisions, glossary=glossary), EditMapper(spared))

    def start_from(self, source: Source) -> None:
        """Take pasted text as the whole article and as its original. Undo brings back what was there."""
        check_length(source.text)
        work = replace(start_work(source, self.work.reader), target_length=self.work.target_length)
        self._do(work, EditMapper([Edit(0, len(self.text), source.text)]))

    def undo(self) -> None:
        self._replay(self.history.undo())

    def redo(self) -> None:
        self._replay(self.history.redo())

    def _edited(self, edits: Sequence[Edit], withdrawn: Sequence[Decision] = ()) -> Work:
        kept = tuple(each for each in self.work.decisions if each not in withdrawn) if withdrawn else None
        work = (self.work if kept is None else replace(self.work, decisions=kept)).edited(edits)
        check_length(work.text)
        return work

    def _do(self, work: Work, mapper: EditMapper, *, is_typing: bool = False) -> None:
        if work != self.work:
            before, after = self.work, work
            self.history.add(Step(tuple(mapper.edits), mapper.backwards(self.text), before, after, is_typing))
            self._become(work, mapper, is_typing=is_typing)

    def _replay(self, step: Step | None) -> None:
        if step:
            now = self.work
            work = replace(step.after, reader=now.reader, target_length=now.target_length)
            self._become(work, EditMapper(step.edits), is_undo=True)

    def _become(
        self, work: Work, mapper: EditMapper, *, is_typing: bool = False, is_undo: bool = False
    ) -> None:
        before, self.work = self.work, work
        self.changed.emit(Change(before, mapper, is_typing, is_undo))
