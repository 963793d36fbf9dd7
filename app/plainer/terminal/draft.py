"""`plainer draft`: applies the confident changes, and writes the result."""

from dataclasses import replace
from pathlib import Path

from plainer.advice.progress import measure
from plainer.article.edits import Span
from plainer.article.readers import reader_named
from plainer.article.work import drafted_work, start_work
from plainer.errors import InputError
from plainer.formats.export import check_exportable, export
from plainer.formats.opening import open_work
from plainer.house.store import load_house_lists
from plainer.terminal.reading import STANDARD_INPUT, name_of, read_source
from plainer.workbench import Workbench


def run(file: str, output: Path, reader_name: str) -> int:
    check_exportable(output)
    work = start_work(read_source(file)) if file == STANDARD_INPUT else open_work(Path(file))[0]
    if output.exists() and Path(file).exists() and output.samefile(file):
        raise InputError(f"{output} is the article itself. Choose another name for the draft.")
    reader, house, bench = reader_named(reader_name), load_house_lists(), Workbench()
    if notice := bench.marker.analyze(work.text, reader).notice:
        raise InputError(f"{name_of(file)}: {notice}")
    decided = [Span(each.start, each.end) for each in work.decisions]
    changes = bench.drafter.draft(work.text, reader, decided, house)
    work = drafted_work(replace(work, reader=reader.name), changes)
    known = house.known_words
    before = measure(bench.parser.parse(work.original), bench.norms, reader, known)
    after = measure(bench.parser.parse(work.text), bench.norms, reader, known | work.explained_words)
    export(work, output, figures=(before, after))
    print(
        f"{output}: {len(changes)} confident change{'' if len(changes) == 1 else 's'}. "
        f"Words known: {after.known_share:.1%}, from {before.known_share:.1%} in the original."
    )
    return 0
