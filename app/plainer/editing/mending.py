"""Gathers small changes to a sentence into one edit."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from plainer.article.edits import Edit, merged
from plainer.editing.capitals import capitalised
from plainer.editing.indefinite import article_before, mended_article
from plainer.editing.syntax import Node


@dataclass(slots=True)
class Mending:
    """`words` go in place of the characters from `start` to `end`, and other words change to suit."""

    article: str
    start: int
    end: int
    words: str
    _others: dict[int, Edit] = field(default_factory=dict)
    _needs_capital: Node | None = None

    @property
    def keys(self) -> list[str]:
        return self.words.lower().split()

    def put(self, node: Node, text: str) -> None:
        if text != node.key:
            text = text.replace("'", "’") if "’" in node.text else text
            self._others[node.start] = Edit(node.start, node.end, cased_like(node.text, text))

    def put_before(self, node: Node, text: str) -> None:
        old = self._others.get(node.start, Edit(node.start, node.end, node.text))
        self._others[node.start] = Edit(old.start, old.end, f"{text} {old.text}")

    def drop(self, first: Node, last: Node | None = None) -> None:
        """With the space on one side."""
        last = last or first
        start, end, following = first.start, last.end, last.next
        if following and following.start > end and not (first.is_mark and first is last):
            end = following.start
        elif first.previous:
            start = first.previous.end
        self._others[first.start] = Edit(start, end, "")
        opens = first.previous is None or first.previous.is_mark
        if opens and first.text[0].isupper():
            self._needs_capital = following

    def has_dropped(self, node: Node) -> bool:
        return node.start in self._others and not self._others[node.start].text

    def changes(self) -> list[Edit]:
        """In text order."""
        edits = {**self._others, self.start: Edit(self.start, self.end, self.words)}
        if node := self._needs_capital:
            old = edits.get(node.start, Edit(node.start, node.end, node.text))
            edits[node.start] = Edit(old.start, old.end, capitalised(old.text))
        ordered: list[Edit] = []
        for _, edit in sorted(edits.items()):
            done = ordered[-1].end if ordered else 0
            if edit.end >= done:
                ordered.append(Edit(max(edit.start, done), edit.end, edit.text))
        return ordered

    def edit(self, *, in_capitals: bool) -> Edit:
        """It is no wider than it must be, and "a" or "an" suits what now follows it."""
        ordered = [replace(edit, text=edit.text.upper()) if in_capitals else edit for edit in self.changes()]
        run = [edit for edit in ordered if edit.end <= self.end]
        while len(run) > 1 and not _touch(run):
            run.pop(0)
        following = "".join(edit.text for edit in run)
        found = article_before(self.article, run[0].start) if run else None
        if found and all(edit.end <= found.start or edit.start >= found.end for edit in ordered):
            old_article = self.article[found.start : found.end]
            if (new := mended_article(old_article, following, in_capitals=in_capitals)) != old_article:
                ordered = sorted([*ordered, Edit(*found, new)], key=lambda edit: edit.start)
        return merged(self.article, ordered)


def _touch(edits: list[Edit]) -> bool:
    return all(first.end == second.start for first, second in pairwise(edits))


def cased_like(old: str, new: str) -> str:
    if len(old) > 1 and old.isupper():
        return new.upper()
    return capitalised(new) if old[0].isupper() else new
