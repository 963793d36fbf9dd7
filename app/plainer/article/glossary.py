"""The definitions that go out with an article."""

from collections.abc import Iterable
from dataclasses import dataclass

GLOSSARY_TITLE = "Glossary"


@dataclass(frozen=True, slots=True)
class Definition:
    term: str
    meaning: str


def define(glossary: Iterable[Definition], term: str, meaning: str) -> tuple[Definition, ...]:
    """The glossary in alphabetical order, with `term` given this meaning, or dropped if it is empty."""
    term, meaning = " ".join(term.split()), " ".join(meaning.split())
    entries = [entry for entry in glossary if entry.term.casefold() != term.casefold()]
    if term and meaning:
        entries.append(Definition(term, meaning))
    return tuple(sorted(entries, key=lambda entry: entry.term.casefold()))
