"""Undo and redo. A step holds only what changed, so that it stays small however long the article is."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from plainer.article.article import Article
from plainer.article.decisions import Decision
from plainer.article.edits import Edit, apply_edits
from plainer.article.mapper import EditMapper, Movable, move_span
from plainer.article.structure import Block, ChosenSense, Inline
from plainer.article.work import Work

Value = TypeVar("Value", bound=Movable)

_UNDONE_WHOLE = ("source", "glossary")
"""The reader, the targets and the editor's name are settings, which Undo leaves alone.

Only the target length that a new article displaced comes back.
"""


class Ruling(NamedTuple):
    """The decisions that a step was for, as against those that it only overwrote or moved."""

    made: tuple[Decision, ...] = ()
    """Their spans are in the text after the step."""
    taken_back: tuple[Decision, ...] = ()
    """Their spans are in the text before it."""


NO_RULING = Ruling()


@dataclass(frozen=True, slots=True)
class _Swap(Generic[Value]):
    """The values that went and came, each with its index. All others only moved with the text."""

    gone: tuple[tuple[int, Value], ...]
    come: tuple[tuple[int, Value], ...]

    def reversed(self) -> "_Swap[Value]":
        return _Swap(self.come, self.gone)

    def apply(self, values: Sequence[Value], mapper: EditMapper) -> tuple[Value, ...]:
        gone = dict(self.gone)
        result = list(mapper.carry((each for at, each in enumerate(values) if at not in gone), move_span))
        for at, value in self.come:
            result.insert(at, value)
        return tuple(result)


def _swap(
    old: Sequence[Value],
    new: Sequence[Value],
    forwards: EditMapper,
    backwards: EditMapper,
    is_typing: bool,
    ruling: Ruling = NO_RULING,
) -> _Swap[Value]:
    gone, come = forwards.touched(old), backwards.touched(new)
    if not is_typing and (old is not new or forwards.edits):
        made, taken_back = ({each.start for each in decisions} for decisions in ruling)
        before, after = {*taken_back, *map(backwards.index, made)}, {*made, *map(forwards.index, taken_back)}
        gone.update(at for at, each in enumerate(old) if each.start in before)
        come.update(at for at, each in enumerate(new) if each.start in after)
        was = [at for at in range(len(old)) if at not in gone]
        now = [at for at in range(len(new)) if at not in come]
        ends, growth = forwards.ends, forwards.growth
        moved = [(start := old[at].start) + growth[bisect_left(ends, start)] for at in was]
        starts = [new[at].start for at in now]
        # A ruling alters no decision but those at its own places, so thousands need not be compared.
        if ruling == NO_RULING or moved != starts:
            lost, found = _differing(_stand_ins(old, was, moved), _stand_ins(new, now, starts))
            gone.update(was[at] for at in lost)
            come.update(now[at] for at in found)
    return _Swap(tuple((at, old[at]) for at in sorted(gone)), tuple((at, new[at]) for at in sorted(come)))


def _stand_ins(values: Sequence[Value], indices: Sequence[int], starts: Sequence[int]) -> list[Hashable]:
    """What these values would be equal to if they were moved, which is quicker than moving them."""
    if not indices:
        return []
    fields: tuple[str, ...] = vars(type(values[0]))["__match_args__"]
    rest = attrgetter(*(name for name in fields if name not in ("start", "end")))
    chosen = zip(starts, (values[at] for at in indices), strict=True)
    return [(start, each.end - each.start, rest(each)) for start, each in chosen]


def _differing(old: Sequence[Hashable], new: Sequence[Hashable]) -> tuple[set[int], set[int]]:
    """The indices to leave out of each, for the rest to be the same and in the same order."""
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    places = {new[at]: at for at in range(head, len(new) - tail)}
    lost, found, last = set[int](), set(range(head, len(new) - tail)), -1
    for at in range(head, len(old) - tail):
        if places.get(old[at], -1) > last:
            found.remove(last := places[old[at]])
        else:
            lost.add(at)
    return lost, found


class _Lines(NamedTuple):
    first: int
    old: tuple[Block, ...]
    new: tuple[Block, ...]


def _lines(old: tuple[Block, ...], new: tuple[Block, ...]) -> _Lines:
    if old is new:
        return _Lines(0, (), ())
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    return _Lines(head, old[head : len(old) - tail], new[head : len(new) - tail])


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b and a != b)
    return next(differing, min(len(old), len(new)))


@dataclass(frozen=True, slots=True)
class Step:
    """Any change of a work: of its text, its formatting, its decisions, or all at once."""

    edits: tuple[Edit, ...]
    backwards: tuple[Edit, ...]
    lines: _Lines
    spans: _Swap[Inline]
    senses: _Swap[ChosenSense]
    decisions: _Swap[Decision]
    kept: tuple[tuple[str, ...], tuple[str, ...]]
    fields: tuple[tuple[str, Any, Any], ...]
    ruling: Ruling

    @classmethod
    def between(
        cls,
        before: Work,
        after: Work,
        edits: Sequence[Edit],
        *,
        is_typing: bool = False,
        ruling: Ruling = NO_RULING,
    ) -> "Step":
        """`edits` lead from one text to the other. With `is_typing`, they are all that happened."""
        forwards = EditMapper(edits)
        backwards = forwards.backwards(before.text)
        how = forwards, EditMapper(backwards), is_typing
        old, new = before.article, after.article
        names = _UNDONE_WHOLE if before.source is after.source else (*_UNDONE_WHOLE, "target_length")
        fields = ((name, getattr(before, name), getattr(after, name)) for name in names)
        return cls(
            tuple(edits),
            backwards,
            _lines(old.blocks, new.blocks),
            _swap(old.spans, new.spans, *how),
            _swap(old.senses, new.senses, *how),
            _swap(before.decisions, after.decisions, *how, ruling),
            (old.kept, new.kept),
            tuple(field for field in fields if field[1] is not field[2]),
            ruling,
        )

    def reversed(self) -> "Step":
        return Step(
            self.backwards,
            self.edits,
            _Lines(self.lines.first, self.lines.new, self.lines.old),
            self.spans.reversed(),
            self.senses.reversed(),
            self.decisions.reversed(),
            self.kept[::-1],
            tuple((name, new, old) for name, old, new in self.fields),
            Ruling(self.ruling.taken_back, self.ruling.made),
        )

    def apply(self, work: Work) -> Work:
        mapper, article, (first, old, new) = EditMapper(self.edits), work.article, self.lines
        return replace(
            work,
            article=Article(
                apply_edits(article.text, self.edits),
                (*article.blocks[:first], *new, *article.blocks[first + len(old) :]),
                self.spans.apply(article.spans, mapper),
                self.kept[1],
                self.senses.apply(article.senses, mapper),
            ),
            decisions=self.decisions.apply(work.decisions, mapper),
            **{name: value for name, _, value in self.fields},
        )


def _joined(last: Edit, key: Edit) -> Edit | None:
    """One edit for both, if the key goes on typing the same word, or goes on deleting."""
    if last.text and key.start == key.end == last.start + len(last.text):
        is_same_word = key.text.isspace() or not last.text[-1].isspace()
        return Edit(last.start, last.end, last.text + key.text) if is_same_word else None
    if not last.text and not key.text and last.start in (key.start, key.end):
        return Edit(key.start, last.end + key.end - last.start, "")
    return None


class History:
    """Each step is what one Undo takes back: a decision, or the keys of one word."""

    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._before_word: Work | None = None
        """The work before the last step, while more keys may join that step."""

    def add(
        self,
        before: Work,
        after: Work,
        edits: Sequence[Edit],
        *,
        is_typing: bool = False,
        ruling: Ruling = NO_RULING,
    ) -> None:
        if is_typing and self._before_word and (joined := _joined(self.done[-1].edits[0], edits[0])):
            before, edits = self._before_word, [joined]
            self.done.pop()
        self.done.append(Step.between(before, after, edits, is_typing=is_typing, ruling=ruling))
        self.undone.clear()
        self._before_word = before if is_typing else None

    def undo(self, work: Work) -> tuple[Work, Sequence[Edit]]:
        """The work as it was, and the edits that take its text there."""
        return self._replay(work, self.done, self.undone)

    def redo(self, work: Work) -> tuple[Work, Sequence[Edit]]:
        return self._replay(work, self.undone, self.done)

    def before_emptied(self, work: Work) -> Work:
        """The work as it last was with any text."""
        for step in reversed(self.done):
            if work.text.strip():
                break
            work = step.reversed().apply(work)
        return work

    def _replay(self, work: Work, source: list[Step], target: list[Step]) -> tuple[Work, Sequence[Edit]]:
        if not source:
            return work, ()
        self._before_word = None
        target.append(step := source.pop().reversed())
        return step.apply(work), step.edits
