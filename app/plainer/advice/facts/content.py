"""Clauses that are dropped or added, and words swapped for strangers, as opposed to reworded.

In a free rewrite, a logistic regression for each tells them from what a faithful one does.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np

from plainer import paths
from plainer.advice.facts.differences import missing_from
from plainer.advice.facts.likeness import Likeness
from plainer.advice.facts.sides import Side, clause_of, is_telling
from plainer.advice.facts.speakers import SAYING
from plainer.advice.proposals import Caution
from plainer.editing.syntax import Node
from plainer.errors import reading_bundled
from plainer.lexicon.arrays import FloatArray

WEIGHTS_FILE = "facts/facts.json"
Fault = Literal["lost", "added", "swapped"]
_UNRELATED, _RELATED = 0.15, 0.55
"""Cosines between word vectors."""
_LEAST_LOST, _LEAST_ADDED = 0.9, 1.5
"""Words in a run that nothing accounts for."""
_SHORTEST_ADDED = 3
_A_STRANGER = 0.6
_FEW = 3
_LIGHT = frozenset(
    """age aim amount be become case come course do fact get give go happen have include kind make manner
    matter mean number order part people per period person place point process purpose reason result
    take thing time type use way""".split()
)
"""These hold a sentence together, and come and go as it is rebuilt."""
_ARTICLES = ("a", "an", "the")


class Suspect(NamedTuple):
    fault: Fault
    old: Sequence[Node]
    new: Sequence[Node]
    signs: dict[str, float]


def changed_content(old: Side, new: Side, before: Side, likeness: Likeness) -> Iterator[Caution]:
    content = Content(old, new, before, likeness)
    guilty = [each for each in content.suspects() if _score(each) > 0]
    guilty = sorted(guilty, key=_score) or list(content.plain_faults())[:1]
    for fault, worst in {each.fault: each for each in guilty}.items():
        if fault == "swapped":
            (was,), (now,) = worst.old, worst.new
            message = f"Changes “{was.text}” to “{now.text}”, which may not mean the same."
            yield Caution("word", message, "changed", was.text, now.text)
        elif fault == "lost":
            written, shown = old.excerpt(worst.old)
            yield Caution("clause", f"Leaves out “{shown}”.", "lost", written)
        else:
            written, shown = new.excerpt(worst.new)
            yield Caution("clause", f"Adds “{shown}”.", "added", new=written)


def _score(suspect: Suspect) -> float:
    weights = _weights()[suspect.fault]
    return weights["bias"] + sum(weights[name] * value for name, value in suspect.signs.items())


@cache
def _weights() -> dict[Fault, dict[str, float]]:
    with reading_bundled(paths.model(WEIGHTS_FILE)) as path:
        stored: dict[Fault, dict[str, float]] = json.loads(path.read_text(encoding="utf-8"))["weights"]
        return stored


class Content:
    """The telling words that only one side has, and how well the other's account for each."""

    def __init__(self, old: Side, new: Side, before: Side, likeness: Likeness) -> None:
        self._old, self._new, self._likeness = old, new, likeness
        self._lost = [node for node in old.own if _carries_content(node, old)]
        self._gained = [node for node in new.own if _carries_content(node, new) and not before.like(node)]

    def plain_faults(self) -> Iterator[Suspect]:
        """Where little is reworded, even one word that nothing accounts for is a fault."""
        unmet = self._unmet
        lost, gained = (sum(unmet[node] for node in each) for each in (self._lost, self._gained))
        if len(self._gained) < min(len(self._lost), _FEW):
            runs = self._bare_runs(self._old, self._lost, _LEAST_LOST + gained)
            yield from (Suspect("lost", run, (), {}) for run in runs)
        if len(self._lost) < min(len(self._gained), _FEW):
            runs = self._bare_runs(self._new, self._gained, _LEAST_ADDED + lost)
            yield from (Suspect("added", (), run, {}) for run in runs)
        if max(len(self._lost), len(self._gained)) <= _FEW:
            for each in (each for each in self.suspects() if each.fault == "swapped"):
                was, now = each.old[0], each.new[0]
                if min(unmet[was], unmet[now]) >= _A_STRANGER and _stands_alone(was, self._old):
                    yield each

    def _bare_runs(self, side: Side, own: Sequence[Node], least: float) -> Iterator[list[Node]]:
        """A new name, adverb or fact on the other side may stand for one word, as "often" does for "tend"."""
        other = side.facing
        least += sum(node.token.pos in ("name", "adverb") and node not in self._unmet for node in other.own)
        least += len(missing_from([fact for fact in other.facts if fact.kind != "date"], side.facts))
        for run in _runs(side, own):
            if sum(self._unmet[node] for node in run if _stands_alone(node, side)) >= least:
                yield run

    @cached_property
    def _unmet(self) -> dict[Node, float]:
        found: dict[Node, float] = {}
        for nodes, axis in ((self._lost, 1), (self._gained, 0)):
            found |= dict(zip(nodes, (1 - self._matches.max(axis=axis, initial=0)).tolist(), strict=True))
        return found

    def suspects(self) -> Iterator[Suspect]:
        unmet = self._unmet
        for run in _runs(self._old, self._lost):
            # An idiom's plain meaning may share no word with its definition.
            literal = (node for node in run if not (self._gained and self._old.phrased.get(node)))
            if sum(unmet[node] for node in literal) >= _LEAST_LOST:
                yield Suspect("lost", run, (), self._run_signs(run, self._old, unmet))
        for run in _runs(self._new, self._gained):
            if len(run) >= _SHORTEST_ADDED and sum(unmet[node] for node in run) >= _LEAST_ADDED:
                yield Suspect("added", (), run, self._run_signs(run, self._new, unmet))
        for row, was in enumerate(self._lost):
            for column, now in enumerate(self._gained):
                is_a_swap = was.token.is_content and now.token.is_content and now.lemma not in ("be", "do")
                ties = is_a_swap and _ties(was, now)
                if ties and not self._links[row, column] and not self._likeness.are_opposed(was, now):
                    yield Suspect("swapped", [was], [now], self._swap_signs(row, column, ties, unmet))

    @cached_property
    def _links(self) -> FloatArray:
        old, new, likeness = self._old, self._new, self._likeness
        rows = [[likeness.are_linked(was, old, now, new) for now in self._gained] for was in self._lost]
        return np.array(rows, dtype=np.float32).reshape(len(self._lost), len(self._gained))

    @cached_property
    def _defined(self) -> FloatArray:
        likeness = self._likeness
        rows = [
            [
                likeness.is_defined_by(was, self._old, now) or likeness.is_defined_by(now, self._new, was)
                for now in self._gained
            ]
            for was in self._lost
        ]
        return np.array(rows, dtype=np.float32).reshape(self._links.shape)

    @cached_property
    def _cosines(self) -> FloatArray:
        if not self._links.size:
            return self._links
        was, now = (
            self._likeness.space.meaning.of([node.lemma.lower() for node in each])
            for each in (self._lost, self._gained)
        )
        return np.asarray(was @ now.T)

    @cached_property
    def _matches(self) -> FloatArray:
        """From 0 to 1, for each lost word and each gained one."""
        near = np.interp(self._cosines, (_UNRELATED, _RELATED), (0, 1))
        return np.asarray(np.maximum.reduce([self._links, 0.8 * self._defined, near]))

    def _run_signs(self, run: Sequence[Node], side: Side, unmet: dict[Node, float]) -> dict[str, float]:
        own, others = (self._lost, self._gained) if side is self._old else (self._gained, self._lost)
        size, other_size = (sum(map(is_telling, each.nodes)) for each in (side, side.facing))
        here, there = (sum(unmet[node] for node in each) for each in (own, others))
        plain = sum(unmet[node] for node in run if node not in side.phrased and not node.token.is_metaphor)
        has_a_verb = any(node.token.pos == "verb" and node.lemma not in SAYING for node in run)
        return {
            "words": np.log(len(run)),
            "unmet": np.log1p(sum(unmet[node] for node in run)),
            "unmet, and literal": np.log1p(plain),
            "unmet on its side": np.log1p(here),
            "unmet on the other": np.log1p(there),
            "words on the other": np.log1p(len(others)),
            "share unmet": here / max(size, 1),
            "longer by": np.log((size + 2) / (other_size + 2)),
            "longer in all by": np.log((len(side.nodes) + 8) / (len(side.facing.nodes) + 8)),
            "verb": has_a_verb,
            "subject and verb": has_a_verb and any(node.relation.startswith("nsubj") for node in run),
            "whole clause": any(clause_of(node) is node for node in run),
            "idiom": any(side.phrased.get(node) for node in run),
            "idiom on the other": any(side.facing.phrased.get(node) for node in others),
        }

    def _swap_signs(
        self, row: int, column: int, ties: dict[str, float], unmet: dict[Node, float]
    ) -> dict[str, float]:
        was, now, likeness = self._lost[row], self._gained[column], self._likeness
        words = [was.lemma.lower(), now.lemma.lower()]
        usage = likeness.space.usage.of(words)
        old_zipf, new_zipf = (likeness.norms.of(word).family_zipf for word in words)
        return ties | {
            "meaning": self._cosines[row, column],
            "usage": usage[0] @ usage[1],
            "agreement": likeness.opposites.agreement(words[0], words[1:])[0],
            "defined": self._defined[row, column],
            "siblings": likeness.are_siblings(was, now),
            "old unmet": unmet[was],
            "new unmet": unmet[now],
            "old frequency": old_zipf,
            "new frequency": new_zipf,
            "no commoner": new_zipf <= old_zipf,
            "metaphor": was.token.metaphor,
            "complexity": was.token.scores.change_elementary,
            "in a phrase": was in self._old.phrased or now in self._new.phrased,
            "verb": was.token.pos == "verb",
            "same tag": was.tag == now.tag,
            "others lost": np.log(len(self._lost)),
            "others gained": np.log(len(self._gained)),
        }


def _carries_content(node: Node, side: Side) -> bool:
    """Names, and words that state a fact, are checked as such."""
    is_adverb = node.token.pos == "adverb" and node.key.endswith("ly")
    is_stating = any(fact.start <= node.start < fact.start + len(fact.shown) for fact in side.facts)
    return (is_telling(node) or is_adverb) and not is_stating and node.token.pos != "name"


def _stands_alone(node: Node, side: Side) -> bool:
    """Whether it says something by itself, and means it literally."""
    is_light = node.lemma in _LIGHT | SAYING or node.token.pos == "adverb" or node.child("xcomp")
    return not (is_light or node in side.phrased or node.token.is_metaphor)


def _runs(side: Side, own: Sequence[Node]) -> Iterator[list[Node]]:
    """Its own words, where no telling word of both sides and no end of a sentence comes between."""
    wanted = set(own)
    words = (node for node in side.nodes if node in wanted or (is_telling(node) and side.facing.like(node)))
    for (is_own, _), run in groupby(words, key=lambda node: (node in wanted, node.line[0])):
        if is_own:
            yield list(run)


def _ties(was: Node, now: Node) -> dict[str, float]:
    """What shows that one word stands in the other's place. It is empty if nothing does."""
    left, right = (_neighbour(was, step) == _neighbour(now, step) for step in (-1, 1))
    is_same_part = was.relation == now.relation
    head = is_same_part and was.parent is not was and was.parent.lemma == now.parent.lemma
    shared = {(each.relation, each.lemma) for each in was.dependants if is_telling(each)}
    dependant = any((each.relation, each.lemma) in shared for each in now.dependants)
    if left + right + head + dependant < 2 and not (head or dependant):
        return {}
    return {
        "both neighbours": left and right,
        "a neighbour": left or right,
        "head": head,
        "dependant": dependant,
    }


def _neighbour(node: Node, step: int) -> str:
    at = node.at + step
    key = node.line[at].key if 0 <= at < len(node.line) else "."
    return "the" if key in _ARTICLES else "." if key in ",;:!?" else key
