"""An article as plain text or Markdown."""

import re

from plainer.article.glossary import GLOSSARY_TITLE
from plainer.article.structure import Block
from plainer.article.work import Work

_MARKUP = re.compile(r"[\\`*_\[\]<>~|]|&(?=#?\w{1,32};)")
_LINE_MARKUP = re.compile(r"^(?:#|=|[-+](?! \S))")
_BULLET = "• "


def as_text(work: Work) -> str:
    text = work.text
    if work.source.format == "word":
        lines = zip(text.split("\n"), work.article.blocks, strict=True)
        text = "\n".join(_BULLET + line if paragraph.label and line else line for line, paragraph in lines)
    entries = [f"{entry.term}: {entry.meaning}" for entry in work.glossary]
    return _with_glossary(text, GLOSSARY_TITLE, entries)


def as_markdown(work: Work) -> str:
    """An article that came as Markdown keeps its markup. In any other, what looks like markup is escaped."""
    text = work.text
    if work.source.format != "markdown":
        lines = zip(text.split("\n"), work.article.blocks, strict=True)
        text = (
            "\n\n".join(_markdown_line(line, paragraph) for line, paragraph in lines if line.strip()) + "\n"
        )
    entries = [f"- **{_escaped(entry.term)}**: {_escaped(entry.meaning)}" for entry in work.glossary]
    return _with_glossary(text, f"## {GLOSSARY_TITLE}", entries)


def _markdown_line(line: str, paragraph: Block) -> str:
    line = line.strip(" \t")
    escaped = _LINE_MARKUP.sub(r"\\\g<0>", _escaped(line.removeprefix(_BULLET)))
    if paragraph.heading:
        return f"{'#' * min(paragraph.heading, 6)} {escaped}"
    return f"- {escaped}" if paragraph.label or line.startswith(_BULLET) else escaped


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _with_glossary(text: str, title: str, entries: list[str]) -> str:
    return "\n".join([text.rstrip("\n"), "", title, "", *entries, ""]) if entries else text
