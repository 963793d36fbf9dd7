"""Turns what was decided in several places into one batch of edits, with a decision for each."""

from collections.abc import Iterable
from dataclasses import replace

from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span


def record(
    text: str, places: Iterable[tuple[Decision, Span, Edit | None]]
) -> tuple[list[Edit], list[Decision]]:
    """Each place has a decision that lacks its words and span. A place that overlaps the last is left out."""
    edits: list[Edit] = []
    decisions: list[Decision] = []
    growth = reached = 0
    for decision, span, edit in places:
        start, end = (edit.start, edit.end) if edit else span
        if min(start, span.start) < reached:
            continue
        reached = max(end, span.end)
        decision = replace(decision, original=text[span.start : span.end])
        if edit and decision.kind in ("replace", "drafted"):
            # The whole edit is recorded, a/an included, so that taking it back restores every letter.
            decision = replace(decision, original=text[start:end], replacement=edit.text)
            span = Span(start, start + len(edit.text))
        elif edit and decision.kind in ("remove", "cut"):
            span = Span(start, start)
        decisions.append(replace(decision, start=span.start + growth, end=span.end + growth))
        if edit:
            edits.append(edit)
            growth += len(edit.text) - (end - start)
    return edits, decisions
