"""Gives the reason for each decision in a comment beside it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence

from plainer.article.decisions import DRAFTER, REWORDING, Decision
from plainer.formats.word.markup import BOX, RUN, Element, make, make_run, w
from plainer.formats.word.package import Package
from plainer.formats.word.revising import Anchor
from plainer.formats.word.tracking import Tracker

_INDEFINITE = re.compile(r"^an?\s+")


def add_comments(
    package: Package,
    tracker: Tracker,
    anchors: Sequence[Anchor],
    decisions: Sequence[Decision],
    marks: Mapping[Element, Element],
) -> None:
    """`marks` gives each note's reference. A comment that would be repeated is made once."""
    if not anchors or not decisions:
        return
    comments = package.related("comments")
    if comments is None:
        comments = make("comments")
        package.add_related("comments", comments)
    changes = [anchor for anchor in anchors if anchor.is_change]
    said: set[tuple[str, ...]] = set()
    tracker.author = DRAFTER
    for decision in sorted(decisions, key=lambda each: each.start):
        if _subject(decision) in said:
            continue
        said.add(_subject(decision))
        paragraphs = [make("p", make_run(line)) for line in (decision.summary, *decision.reasons)]
        paragraphs[0].insert(0, make("r", make("annotationRef")))
        comment = tracker.signed("comment", *paragraphs)
        comment.set(w("initials"), DRAFTER[0])
        comments.append(comment)
        first, last = (_element(tracker, anchor) for anchor in _range(anchors, changes, decision))
        hosts = [host for each in (first, last) if (host := _host(tracker, each, marks)) is not None]
        if hosts:
            first = last = hosts[0]
        key = comment.get(w("id"))
        end, reference = make("commentRangeEnd", id=key), make("r", make("commentReference", id=key))
        start = make("commentRangeStart", id=key)
        first.addprevious(start)
        last.addnext(end)
        end.addnext(reference)
        for each in (start, reference, end):
            tracker.lift(each)


def _subject(decision: Decision) -> tuple[str, ...]:
    """The same for each use of a word, whatever its capitals, its "a" or "an", or who decided."""
    kind = "replace" if decision.kind in REWORDING else decision.kind
    original, replacement = (_INDEFINITE.sub("", words.casefold()) for words in decision.words)
    return kind, decision.lemma or original if kind in ("keep", "explain") else original, replacement


def _element(tracker: Tracker, anchor: Anchor) -> Element:
    return anchor.element if anchor.is_change else tracker.own_run(anchor.element)


def _host(tracker: Tracker, element: Element, marks: Mapping[Element, Element]) -> Element | None:
    """The run with the shape or note mark that leads to `element`. Word ignores a comment inside either."""
    host = None
    for outer in element.iterancestors():
        if outer in marks:
            return tracker.own_run(marks[outer])
        if outer.tag == BOX:
            host = next(outer.iterancestors(RUN), host)
    return host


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
