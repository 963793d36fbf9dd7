"""`plainer check`: prints each file's marks and suggestions."""

import json
import shutil
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from plainer import Engine, Mark, Suggestion
from plainer.article.readers import READERS
from plainer.errors import InputError
from plainer.terminal.messages import BAD_INPUT, complain, tell
from plainer.terminal.reading import name_of, read_source

SHOWN_SUGGESTIONS = 4
_INDENT = " " * 10

Finding = tuple[Mark, list[Suggestion]]


def run(files: Sequence[str], reader: str, method: str, as_json: bool, whole_page: bool = False) -> int:
    """A bad file does not stop the rest, but it decides the exit status."""
    engine = Engine.load(method)
    status = 0
    for number, file in enumerate(files, 1):
        if len(files) > 1:
            tell(f"[{number}/{len(files)}] {name_of(file)}")
        try:
            article = read_source(file, whole_page).article
            analysis = engine.analyze(article, reader)
            if analysis.notice:
                raise InputError(f"{name_of(file)}: {analysis.notice}")
        except InputError as error:
            complain(str(error))
            status = BAD_INPUT
            continue
        findings = ((mark, engine.suggest(article, mark.start, mark.end, reader)) for mark in analysis.marks)
        if as_json:
            print(_as_json(file, findings), flush=True)
        else:
            print(_heading(file, analysis.marks, reader), end="\n\n")
            for block in _blocks(article.text, findings):
                print(block, end="\n\n", flush=True)
    return status


def _as_json(file: str, findings: Iterable[Finding]) -> str:
    marks = [
        asdict(mark) | {"suggestions": [{"text": each.text, "fit": each.fit} for each in suggestions]}
        for mark, suggestions in findings
    ]
    return json.dumps({"path": file, "marks": marks})


def _heading(file: str, marks: Sequence[Mark], reader: str) -> str:
    labels = Counter(mark.label for mark in marks)
    found = f"{labels['change']} to change, {labels['preserve']} to preserve" if marks else "nothing marked"
    return f"{name_of(file)}: {found}. Reader: {READERS[reader].title}."


def _blocks(text: str, findings: Iterable[Finding]) -> Iterator[str]:
    width = min(100, max(50, shutil.get_terminal_size().columns))
    line, line_start, read = 1, 0, 0
    for mark, suggestions in findings:
        if breaks := text.count("\n", read, mark.start):
            line, line_start = line + breaks, text.rindex("\n", read, mark.start) + 1
        read = mark.start
        place = f"{line}:{mark.start - line_start + 1}"
        flags = {
            "metaphor": mark.is_metaphor,
            "complex": mark.is_complex,
            "key term": mark.key_term,
            "quoted": mark.quoted,
        }
        kinds = ", ".join(kind for kind, is_so in flags.items() if is_so)
        head = f"{place:<9} {' '.join(mark.text.split())}  [{mark.label}; {kinds}; {mark.change:.0%} changed]"
        safe = [f"{each.text} ({each.fit:.0%})" for each in suggestions if not each.weak][:SHOWN_SUGGESTIONS]
        advice = f"Try: {', '.join(safe)}" if safe else "No safe substitute."
        body = (
            textwrap.fill(part, width, initial_indent=_INDENT, subsequent_indent=_INDENT)
            for part in (advice, " ".join(mark.reasons))
        )
        yield "\n".join((head, *body))
