"""An article in progress: everything that a .plainer file holds."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TYPE_CHECKING

from plainer.article.decisions import Decision
from plainer.article.edits import apply_edits
from plainer.article.glossary import Definition
from plainer.article.readers import DEFAULT_READER, READERS, reader_named
from plainer.article.source import Source

if TYPE_CHECKING:
    from plainer.advice.draft import DraftChange


@dataclass(frozen=True, slots=True)
class Work:
    source: Source
    text: str
    decisions: tuple[Decision, ...] = ()
    glossary: tuple[Definition, ...] = ()
    reader: str = DEFAULT_READER
    target_length: int | None = None
    """In words."""
    fixed_breaks: tuple[int, ...] = ()
    """Where the source's fixed breaks now are in `text`. If unknown, they are found by comparing."""

    @property
    def original(self) -> str:
        return self.source.text

    @property
    def explained_words(self) -> frozenset[str]:
        """Those that the reader now knows, from the glossary or from a definition in line."""
        in_line = (each.lemma or each.original for each in self.decisions if each.kind == "explain")
        return frozenset(term.lower() for term in (*in_line, *(each.term for each in self.glossary)))

    @property
    def title(self) -> str:
        """The article's first words, for lists and reports."""
        line = " ".join(self.text.lstrip().partition("\n")[0][:400].lstrip("# ").split())
        return (line if len(line) <= 70 else f"{line[:69]}…") or self.source.name


def start_work(source: Source, reader: str = DEFAULT_READER) -> Work:
    return Work(source, source.text, reader=reader, fixed_breaks=fixed_breaks_of(source))


def fixed_breaks_of(source: Source) -> tuple[int, ...]:
    """The line ends in the original that the editor cannot delete."""
    breaks = []
    position = -1
    for line, paragraph in zip(source.text.split("\n")[:-1], source.paragraphs, strict=False):
        position += len(line) + 1
        if paragraph.fixed:
            breaks.append(position)
    return tuple(breaks)


def drafted_work(work: Work, changes: Sequence["DraftChange"]) -> Work:
    """The work with a draft applied. The changes are in text order, and overlap no other and no decision."""
    edits = [change.edit for change in changes]
    growth = [0, *accumulate(len(edit.text) - (edit.end - edit.start) for edit in edits)]

    def moved(position: int) -> int:
        return position + growth[bisect_right(edits, position, key=lambda edit: edit.end)]

    decisions = [replace(each, start=moved(each.start), end=moved(each.end)) for each in work.decisions]
    for change, edit in zip(changes, edits, strict=True):
        # The whole edit is recorded, a/an included, so that taking it back restores every letter.
        start, original = moved(edit.start), work.text[edit.start : edit.end]
        decisions.append(
            Decision("drafted", start, start + len(edit.text), original, edit.text, change.reasons)
        )
    return replace(
        work,
        text=apply_edits(work.text, edits),
        decisions=tuple(decisions),
        fixed_breaks=tuple(map(moved, work.fixed_breaks)),
    )


def easier_reader(name: str) -> str | None:
    """The next weaker reader of the same family, if there is one."""
    reader = reader_named(name)
    weaker = [each for each in READERS.values() if each.family == reader.family and each.knows < reader.knows]
    return max(weaker, key=lambda each: each.knows).name if weaker else None


def easier_version(work: Work, reader: str | None = None) -> Work:
    """The same text, decisions and glossary for a weaker reader, still compared with the first original.

    The target length is dropped, since it was set for the other reader.
    """
    chosen = reader_named(reader or easier_reader(work.reader) or work.reader)
    return replace(work, reader=chosen.name, target_length=None)
