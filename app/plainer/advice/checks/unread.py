"""Rewrites that a draft made, and that the editor has yet to look at."""

from collections.abc import Iterator

from plainer.advice.checks.findings import Finding, putting
from plainer.advice.checks.versions import Versions


def unread_rewrites(versions: Versions) -> Iterator[Finding]:
    for decision in versions.decisions:
        if decision.unread and decision.start < decision.end:
            start, end, original = decision.start, decision.end, decision.words[0]
            reason = "Plainer drafted this, and you have not read it yet."
            # The words that a list shows for a change with markup reach past its span.
            mends = () if decision.quoted else (putting("Put the original back", start, end, original),)
            yield Finding(start, end, "unread", (reason,), mends, original)
