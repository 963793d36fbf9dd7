"""The open article. Every change to its text, formatting or decisions is made here, as one undo step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from plainer import Article, Edit
from plainer.article.decisions import Decision
from plainer.article.glossary import Definition
from plainer.article.history import NO_RULING, History, Ruling
from plainer.article.limits import MAX_CHARACTERS, check_length
from plainer.article.mapper import EditMapper
from plainer.article.readers import Reader
from plainer.article.recording import Choice, Recorded, record, sparing_fixed_breaks, take_back
from plainer.article.source import Source, clean_text, plain_source
from plainer.article.work import Targets, Work, start_work


@dataclass(frozen=True, slots=True)
class Change:
    """What has just happened to the article."""

    before: Work
    mapper: EditMapper
    is_typing: bool
    """If so, the page already shows it."""
    is_undo: bool = False
    """True of Redo too."""
    ruling: Ruling = NO_RULING
    """Undo takes back what was made, and makes again what was taken back."""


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
    def now(self) -> Article:
        return self.work.article

    @property
    def reader(self) -> Reader:
        """With the editor's own targets. Give this to jobs, and not its name."""
        return self.work.audience

    def open(self, work: Work) -> None:
        self.work, self.history = work, History()
        self.opened.emit()

    def set_reader(self, name: str) -> None:
        self._become(replace(self.work, reader=name))

    def set_target_length(self, words: int | None) -> None:
        self.set_targets(words, self.work.targets)

    def set_targets(self, length: int | None, targets: Targets) -> None:
        self._become(replace(self.work, target_length=length, targets=targets))

    def set_editor(self, name: str) -> None:
        self.work = replace(self.work, editor=name)

    def set_glossary(self, glossary: tuple[Definition, ...]) -> None:
        self.change(replace(self.work, glossary=glossary))

    def takes_as_typed(self, edit: Edit) -> bool:
        fits = len(self.text) + len(edit.text) - (edit.end - edit.start) <= MAX_CHARACTERS
        return fits and not self.now.crosses_fixed_break(edit) and clean_text(edit.text) == edit.text

    def type(self, edit: Edit) -> None:
        """Record an edit that `takes_as_typed`, and that the page already shows."""
        self.change(self.work.edited([edit]), [edit], is_typing=True)

    def edit(self, edits: Sequence[Edit]) -> None:
        spared = sparing_fixed_breaks(self.now, edits)
        self.change(self.work.edited(spared), spared)

    def decide(self, choices: Iterable[Choice], keep: str = "") -> Recorded:
        recorded = record(self.work, choices, keep)
        self.change(recorded.work, recorded.edits, ruling=Ruling(made=tuple(recorded.decisions)))
        return recorded

    def take_back(self, decision: Decision) -> None:
        self.change(*take_back(self.work, decision)[:2], ruling=Ruling(taken_back=(decision,)))

    def mark_read(self, decision: Decision) -> None:
        """Looking at a drafted change is no step for Undo."""
        read = replace(decision, unread=False)
        decisions = (read if each.unread and each == decision else each for each in self.work.decisions)
        self._become(replace(self.work, decisions=tuple(decisions)))

    def start_from(self, source: Source, target_length: int | None) -> None:
        """Take pasted text as the whole article and as its original. Undo brings back what was there."""
        work = replace(self.work, source=source, article=source.article, decisions=(), glossary=())
        self.change_all(replace(work, target_length=target_length))

    def change_all(self, work: Work) -> None:
        self.change(work, [Edit(0, len(self.text), work.text)])

    def change(
        self, work: Work, edits: Sequence[Edit] = (), *, is_typing: bool = False, ruling: Ruling = NO_RULING
    ) -> None:
        """Go on to any other state of the work, whose text these edits give."""
        check_length(work.text)
        if work != self.work:
            self.history.add(self.work, work, edits, is_typing=is_typing, ruling=ruling)
            self._become(work, edits, is_typing=is_typing, ruling=ruling)

    def undo(self) -> None:
        if self.history.done:
            work, edits = self.history.undo(self.work)
            self._become(work, edits, is_undo=True, ruling=self.history.undone[-1].ruling)

    def redo(self) -> None:
        if self.history.undone:
            work, edits = self.history.redo(self.work)
            self._become(work, edits, is_undo=True, ruling=self.history.done[-1].ruling)

    def _become(
        self,
        work: Work,
        edits: Sequence[Edit] = (),
        *,
        is_typing: bool = False,
        is_undo: bool = False,
        ruling: Ruling = NO_RULING,
    ) -> None:
        before, self.work = self.work, work
        self.changed.emit(Change(before, EditMapper(edits), is_typing, is_undo, ruling))
