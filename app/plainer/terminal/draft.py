"""`plainer draft`: applies the confident changes, and writes the result."""

import sys
from dataclasses import replace
from pathlib import Path

from plainer import Engine
from plainer.article.readers import reader_named
from plainer.article.recording import record
from plainer.article.work import start_work
from plainer.errors import InputError
from plainer.formats.export import check_exportable, export
from plainer.formats.opening import open_work
from plainer.house.store import load_house_lists
from plainer.terminal.reading import STANDARD_INPUT, mention_left_out, name_of, read_source


def run(
    file: str,
    output: Path,
    reader_name: str,
    whole_page: bool = False,
    rewrite: bool = False,
    length: int | None = None,
) -> int:
    check_exportable(output)
    is_piped = file == STANDARD_INPUT
    work = start_work(read_source(file)) if is_piped else open_work(Path(file), whole_page=whole_page)[0]
    mention_left_out(work.source)
    if output.exists() and Path(file).exists() and output.samefile(file):
        raise InputError(f"{output} is the article itself. Choose another name for the draft.")
    reader, house, engine = reader_named(reader_name).name, load_house_lists(), Engine.load()
    if notice := engine.analyze(work.article, reader).notice:
        raise InputError(f"{name_of(file)}: {notice}")
    proposals = engine.propose_draft(
        work.article, reader, house=house, decided=work.decisions, rewrite=rewrite, length=length
    )
    choices = (proposal.choose(proposal.options[0]) for proposal in proposals)
    work, _, changes = record(replace(work, reader=reader), choices)
    before = engine.measure(work.source.article, reader, known=house.known_words)
    after = engine.measure(work.article, reader, known=house.known_words | work.explained_words)
    if warning := export(work, output, figures=(before, after)).warning:
        print(f"plainer: {output}: {warning}", file=sys.stderr)
    if length is not None and after.length > length:
        print(f"plainer: {output} has {after.length:,} words. No more could safely be cut.", file=sys.stderr)
    shortened = "" if length is None else f"Length: {after.length:,} words, from {before.length:,}. "
    print(
        f"{output}: {len(changes)} confident change{'' if len(changes) == 1 else 's'}. "
        f"{shortened}Words known: {after.known_share:.1%}, from {before.known_share:.1%} in the original."
    )
    return 0
