"""`plainer draft`: applies the confident changes, and writes the result."""

from pathlib import Path

from plainer.document.export import check_exportable, export
from plainer.document.house_store import load_house_lists
from plainer.document.work import drafted_work
from plainer.errors import InputError
from plainer.marks.readers import reader_named
from plainer.terminal.reading import name_of, read_source
from plainer.workbench import Workbench


def run(file: str, output: Path, reader_name: str) -> int:
    check_exportable(output)
    source, reader, bench = read_source(file), reader_named(reader_name), Workbench()
    if output.exists() and Path(file).exists() and output.samefile(file):
        raise InputError(f"{output} is the article itself. Choose another name for the draft.")
    analysis = bench.marker.analyze(source.text, reader)
    if analysis.notice:
        raise InputError(f"{name_of(file)}: {analysis.notice}")
    changes = bench.drafter.draft(source.text, reader, house=load_house_lists())
    export(drafted_work(source, changes, reader.name), output)
    print(f"{output}: {len(changes)} confident change{'' if len(changes) == 1 else 's'}.")
    return 0
