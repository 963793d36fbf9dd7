"""The changes that Plainer is sure enough of to make by itself."""

from collections.abc import Iterable
from dataclasses import replace

from plainer.advice.proposals import Proposal
from plainer.article.edits import Span
from plainer.article.mapper import Placed
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.house.lists import HouseLists
from plainer.proposing.marks import Report, prepare, rules_for
from plainer.proposing.options import option_for
from plainer.workbench import Workbench


def draft(
    bench: Workbench,
    prose: Prose,
    reader: Reader,
    house: HouseLists | None,
    decided: Iterable[Placed],
    progress: Report,
) -> list[Proposal]:
    prepare(bench, prose, lambda done, total: progress(0, 0))
    skip = [prose.from_article(span) for span in decided if span.start < span.end]
    skip += [Span(sense.start, sense.end) for sense in prose.senses]
    return [
        Proposal(
            *prose.to_article(change.span),
            "word",
            change.reasons,
            (replace(option_for(prose, "drafted", change.edit, change.substitute), fit=change.fit),),
        )
        for change in bench.drafter.draft(prose.text, reader, skip, rules_for(prose, house), progress)
    ]
