"""Reads the article that a command names."""

import sys
from pathlib import Path

from plainer.article.limits import MAX_CHARACTERS
from plainer.article.source import Source, plain_source
from plainer.errors import InputError
from plainer.formats.opening import MAX_TEXT_BYTES, decode, open_document

STANDARD_INPUT = "-"


def name_of(file: str) -> str:
    return "Standard input" if file == STANDARD_INPUT else file


def mention_left_out(source: Source) -> None:
    if source.left_out:
        message = f"{source.left_out:,} words around the article are left out. Add --whole-page to take them."
        print(f"{source.name}: {message}", file=sys.stderr)
    if source.warning:
        print(f"{source.name}: {source.warning}", file=sys.stderr)


def read_source(file: str, whole_page: bool = False) -> Source:
    if file != STANDARD_INPUT:
        source = open_document(Path(file), whole_page=whole_page)
        mention_left_out(source)
        return source
    data = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES or len(text := decode(data, name_of(file))) > MAX_CHARACTERS:
        raise InputError(
            f"{name_of(file)} has more than {MAX_CHARACTERS:,} characters. Divide it into shorter articles."
        )
    return plain_source(text)
