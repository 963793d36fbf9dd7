"""Gives the reason for each decision in a comment beside it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from plainer.article.decisions import Decision
from plainer.formats.word.markup import Element, make, make_run, w
from plainer.formats.word.package import Package
from plainer.formats.word.revising import Anchor
from plainer.formats.word.tracking import AUTHOR, Tracker


def add_comments(
    package: Package, tracker: Tracker, anchors: Sequence[Anchor], decisions: Sequence[Decision]
) -> None:
    if not anchors or not decisions:
        return
    comments = package.related("comments")
    if comments is None:
        comments = make("comments")
        package.add_related("comments", comments)
    changes = [anchor for anchor in anchors if anchor.is_change]
    for decision in decisions:
        paragraphs = [make("p", make_run(line)) for line in (decision.summary, *decision.reasons)]
        paragraphs[0].insert(0, make("r", make("annotationRef")))
        comment = tracker.signed("comment", *paragraphs)
        comment.set(w("initials"), AUTHOR[0])
        comments.append(comment)
        first, last = (_element(tracker, anchor) for anchor in _range(anchors, changes, decision))
        key = comment.get(w("id"))
        end, reference = make("commentRangeEnd", id=key), make("r", make("commentReference", id=key))
        first.addprevious(make("commentRangeStart", id=key))
        last.addnext(end)
        end.addnext(reference)
        tracker.lift(reference)


def _element(tracker: Tracker, anchor: Anchor) -> Element:
    return anchor.element if anchor.is_change else tracker.own_run(anchor.element)


def _range(anchors: Sequence[Anchor], changes: Sequence[Anchor], decision: Decision) -> tuple[Anchor, Anchor]:
    start, end = decision.start, decision.end
    first = bisect_right(anchors, start, key=lambda anchor: anchor.end)
    last = bisect_left(anchors, end, key=lambda anchor: anchor.start) - 1
    if start < end and first <= last:
        return anchors[first], anchors[last]
    # The comparison may place a cut a few repeated words from where the editor made it.
    after = bisect_left(changes, start, key=lambda anchor: anchor.end)
    near = min(changes[max(after - 1, 0) : after + 1], key=lambda each: _distance(each, start), default=None)
    if near is None or _distance(near, start) > len(decision.original):
        beside = anchors[min(first, len(anchors) - 1)]
        return beside, beside
    first = bisect_left(changes, near[:2], key=lambda anchor: anchor[:2])
    return changes[first], changes[bisect_right(changes, near[:2], key=lambda anchor: anchor[:2]) - 1]


def _distance(anchor: Anchor, position: int) -> int:
    return max(anchor.start - position, position - anchor.end, 0)
