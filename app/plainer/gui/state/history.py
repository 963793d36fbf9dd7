"""Undo and redo, for typing and decisions alike."""

from dataclasses import dataclass, replace

from plainer.article.edits import Edit
from plainer.article.work import Work


@dataclass(frozen=True, slots=True)
class Step:
    """`before` and `after` hold everything but the text, which the edits give."""

    edits: tuple[Edit, ...]
    backwards: tuple[Edit, ...]
    before: Work
    after: Work
    is_typing: bool

    def reversed(self) -> "Step":
        return Step(self.backwards, self.edits, self.after, self.before, is_typing=False)

    def joined(self, later: "Step") -> "Step | None":
        """One step for both, if `later` goes on typing the same word or goes on deleting."""
        if not (self.is_typing and later.is_typing):
            return None
        (edit,), (back,), (new,), (new_back,) = self.edits, self.backwards, later.edits, later.backwards
        if edit.text and new.start == new.end == back.end:
            if edit.text[-1].isspace() and not new.text.isspace():
                return None
            start, end, text, old = edit.start, edit.end, edit.text + new.text, back.text
        elif not edit.text and not new.text and new.end == edit.start:
            start, end, text, old = new.start, edit.end, "", new_back.text + back.text
        elif not edit.text and not new.text and new.start == edit.start:
            start, end, text, old = edit.start, edit.end + len(new_back.text), "", back.text + new_back.text
        else:
            return None
        edits, backwards = (Edit(start, end, text),), (Edit(start, start + len(text), old),)
        return replace(self, edits=edits, backwards=backwards, after=later.after)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def add(self, step: Step) -> None:
        joined = self.done[-1].joined(step) if self.done and not self.undone else None
        if joined:
            self.done[-1] = joined
        else:
            self.done.append(step)
        self.undone.clear()

    def undo(self) -> Step | None:
        return _move(self.done, self.undone)

    def redo(self) -> Step | None:
        return _move(self.undone, self.done)


def _move(source: list[Step], target: list[Step]) -> Step | None:
    if not source:
        return None
    target.append(source.pop().reversed())
    return target[-1]
