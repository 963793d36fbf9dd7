"""The English Web Treebank's part-of-speech tags, on Plainer's own tokens."""

from pathlib import Path
from typing import Literal

from plainer.article.edits import Span
from plainer.language.tags import AUXILIARY
from plainer.language.words import find_words
from plainer_lab.corpora.annotated import Annotated


def read_tagged(corpora: Path, split: Literal["train", "dev", "test"]) -> list[Annotated[str]]:
    """Sentences in order. `source` names the paragraph."""
    sentences = []
    paragraph = ""
    for block in (
        (corpora / "ud_ewt" / f"en_ewt-ud-{split}.conllu").read_text(encoding="utf-8").strip().split("\n\n")
    ):
        lines = block.split("\n")
        notes = dict(line[2:].partition(" = ")[::2] for line in lines if line.startswith("# "))
        paragraph = notes.get("newpar id", notes.get("newdoc id", paragraph))
        rows = [row for row in (line.split("\t") for line in lines) if row[0].isdigit()]
        sentences.append(Annotated(paragraph, notes["text"], _tags(notes["text"], rows)))
    return sentences


def _tags(text: str, rows: list[list[str]]) -> dict[Span, str]:
    placed = []
    end = 0
    for row in rows:
        if (start := text.find(row[1], end)) >= 0:
            end = start + len(row[1])
            placed.append((start, end, row))
    tags = {}
    for span in find_words(text):
        if parts := [row for start, end, row in placed if span.start <= start and end <= span.end]:
            tags[span] = _tag_of_whole(parts)
    return tags


def _tag_of_whole(parts: list[list[str]]) -> str:
    """The treebank splits "long-term" in three. As one word it takes its head's tag, or is an adjective."""
    numbers = {row[0] for row in parts}
    _, _, _, universal, tag, _, _, relation, *_ = next(row for row in parts if row[6] not in numbers)
    if len(parts) > 1 and relation in ("amod", "compound") and universal != "PROPN":
        return "JJ"
    return tag + AUXILIARY if universal == "AUX" and tag != "MD" else tag
