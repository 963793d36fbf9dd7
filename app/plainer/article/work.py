"""An article in progress: everything that a .plainer file holds."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from plainer.article.article import Article
from plainer.article.decisions import Decision, move_decision
from plainer.article.edits import Edit
from plainer.article.glossary import Definition
from plainer.article.mapper import EditMapper
from plainer.article.readers import DEFAULT_READER, READERS, Reader, reader_named
from plainer.article.source import Source

TARGET_RANGES = {"grade": (0, 20), "known_share": (0, 1), "longest_sentence": (5, 100)}


@dataclass(frozen=True, slots=True)
class Targets:
    """Those that the editor set, in place of the reader's usual ones."""

    grade: float | None = None
    known_share: float | None = None
    longest_sentence: int | None = None

    def __post_init__(self) -> None:
        for name, (least, most) in TARGET_RANGES.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise ValueError(f"The target {name} must be from {least} to {most}.")

    def over(self, reader: Reader) -> Reader:
        return replace(reader, **{name: value for name, value in asdict(self).items() if value is not None})


@dataclass(frozen=True, slots=True)
class Work:
    source: Source
    article: Article
    decisions: tuple[Decision, ...] = ()
    glossary: tuple[Definition, ...] = ()
    reader: str = DEFAULT_READER
    target_length: int | None = None
    """In words."""
    targets: Targets = Targets()
    editor: str = ""
    """The name that the editor's own changes carry."""

    @property
    def text(self) -> str:
        return self.article.text

    @property
    def original(self) -> str:
        return self.source.text

    @property
    def audience(self) -> Reader:
        """The reader, with the editor's targets in place of the usual ones."""
        return self.targets.over(READERS[self.reader])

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

    def edited(self, edits: Sequence[Edit]) -> "Work":
        """The work after edits that are in text order. A decision whose words are overwritten is gone."""
        decisions = EditMapper(edits).carry(self.decisions, move_decision)
        return replace(self, article=self.article.edited(edits), decisions=decisions)


def start_work(source: Source, reader: str = DEFAULT_READER) -> Work:
    return Work(source, source.article, reader=reader)


def easier_reader(name: str) -> str | None:
    """The next weaker reader of the same family, if there is one."""
    reader = reader_named(name)
    weaker = [each for each in READERS.values() if each.family == reader.family and each.knows < reader.knows]
    return max(weaker, key=lambda each: each.knows).name if weaker else None


def easier_version(work: Work, reader: str | None = None) -> Work:
    """The same text, decisions and glossary for a weaker reader, still compared with the first original.

    The targets are dropped, since they were set for the other reader.
    """
    chosen = reader_named(reader or easier_reader(work.reader) or work.reader)
    return replace(work, reader=chosen.name, target_length=None, targets=Targets())
